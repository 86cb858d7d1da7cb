// Tournaments with no Discord and no database.
import { join } from '../../../src/features/tournaments/actions.js';
import { undecidedLegs, withLeg } from '../../../src/features/tournaments/legs.js';
import { advance } from '../../../src/features/tournaments/progress.js';
import { start } from '../../../src/features/tournaments/starting.js';
import { chooseSetup } from '../../../src/game/setup.js';

export const idOf = (number) => String(10_000_000_000_000_000_000n + BigInt(number));
const RIGHTS = { mayThread: false, mayAttach: true };

export function started(count, { format = 'swiss', rounds = null, name = null, window = null, ...options } = {}) {
  const match = { againstComputer: false, inServer: true };
  const setup = chooseSetup('gomoku', { opening: 'swap2', ...options }, match, { pace: '5m', textByDefault: false });
  let tournament = {
    id: idOf(100),
    guildId: idOf(101),
    channelId: idOf(102),
    organiserId: idOf(0),
    rights: RIGHTS,
    others: [],
    barred: [],
    reserve: [],
    window: null,
    remindAt: null,
    terms: {
      name,
      format,
      rounds,
      games: null,
      break: 0,
      window,
      setup,
      locale: 'en-US',
      isLocaleFixed: false,
      marks: null,
    },
    createdAt: 0,
    hasStarted: false,
    entrants: [],
    rounds: [],
    nextRoundAt: null,
    pausedAt: null,
    ending: null,
    news: [],
  };
  for (let number = 0; number < count; number++) tournament = join(tournament, idOf(number), 'en-US');
  return start(tournament, { lackingRole: [], ratings: new Map() }, 1, 0);
}

let lastGame = 1000;
/** On to the next round that has a game, or to the end. */
export function paired(tournament) {
  return advance({ ...tournament, nextRoundAt: 0 }, 0, () => idOf(++lastGame));
}

export function decided(tournament, pointsOf, by = () => 'play') {
  return undecidedLegs(tournament).reduce(
    (next, place) => withLeg(next, place, { result: { points: pointsOf(), by: by() } }),
    tournament,
  );
}
