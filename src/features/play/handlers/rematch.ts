// The first player to ask for a rematch sends a challenge, and the second accepts it.

import type { Commit } from '../../../boards/committed.js';
import type { Level } from '../../../computer/levels/levels.js';
import type { Exchange } from '../../../discord/exchange.js';
import { type Game, isOpen, type Over } from '../../../game/game.js';
import { otherSeat, type Player, type Seat } from '../../../game/players.js';
import { rematchSetup } from '../../../game/setup.js';
import { localeOf, seatOf } from '../../../game/state.js';
import { admit } from '../../settings/index.js';
import { PLAY_IDS } from '../ids.js';
import type { PlayParts } from '../parts.js';
import { accept } from './accept.js';
import { playFrom } from './play-from.js';
import { computerFor, launch, type WantedGame } from './start.js';
import type { GameToLeave } from './start-over.js';

export async function rematch(
  parts: PlayParts,
  exchange: Exchange,
  { finishedId, level }: { finishedId: string; level: Level | null },
  toLeave?: GameToLeave,
): Promise<void> {
  const finished = (await parts.games.load(finishedId))?.game;
  if (!finished) return exchange.say('refusal.unknown-game');
  const seat = seatOf(finished, exchange.caller.userId);
  if (seat === null) return exchange.say('refusal.not-your-game');
  if (isOpen(finished)) return exchange.say('refusal.not-over');
  const guest = finished.players[otherSeat(seat)];
  if (guest?.type === 'erased') return exchange.say('refusal.opponent-gone');
  if (await joinRematch(parts, exchange, finishedId, toLeave)) return;

  const wanted = {
    guest:
      guest?.type === 'computer'
        ? await computerFor(parts, exchange.caller.userId, finished.setup.kind, level ?? levelToKeep(guest))
        : guest,
    rematchOf: finishedId,
    toLeave,
    startOverId: (current: GameToLeave) => PLAY_IDS.leaveAndRematch.write({ ...current, finishedId, level }),
  } as const;
  const { setup } = finished;
  const commit =
    setup.again && 'moves' in setup.again && wanted.guest
      ? await playFrom(parts, exchange, {
          ...wanted,
          moves: setup.again.moves,
          setupUnder: () => setup,
        })
      : await fromEmptyBoard(parts, exchange, finished, seat, wanted);
  const wasOvertaken = commit?.type === 'failed' && commit.refusal === 'rematch-exists';
  if (wasOvertaken && !(await joinRematch(parts, exchange, finishedId))) exchange.leaveToOtherProcess();
}

/** None if the level followed the member's results, since it then does so again. */
function levelToKeep({ level, isMatched }: Player & { type: 'computer' }): Level | undefined {
  return isMatched ? undefined : level;
}

async function fromEmptyBoard(
  parts: PlayParts,
  exchange: Exchange,
  finished: Game,
  seat: Seat,
  wanted: Omit<WantedGame, 'setup'>,
): Promise<Commit | null> {
  const settings = await admit(parts.database.db, exchange);
  if (!settings) return null;
  const [{ guest }, { rules, again, rated }] = [wanted, finished.setup];
  if (guest?.type === 'computer') {
    const { size, line, ruleSet } = rules;
    const setup = {
      ...finished.setup,
      ...again,
      rules: { size, line, ruleSet },
      setupStones: undefined,
      again: undefined,
    };
    return launch(parts, exchange, settings, { ...wanted, setup });
  }
  const isOwed = rated && (await isSwapOwed(parts, finished, exchange.caller.userId));
  const setup = rematchSetup(finished.setup, finished.opener !== seat, isOwed);
  const guestLocale = guest ? localeOf(finished, otherSeat(seat)) : undefined;
  return launch(parts, exchange, settings, { ...wanted, setup, guestLocale });
}

function wasRated(game: Game): game is Over {
  return game.phase === 'over' && game.ratingChanges !== null;
}

async function isSwapOwed({ games }: PlayParts, finished: Game, userId: string): Promise<boolean> {
  return wasRated(finished) && !(await games.pastRematchesOf(finished, userId)).some(wasRated);
}

/** False if there is no rematch to join. */
async function joinRematch(
  parts: PlayParts,
  exchange: Exchange,
  finishedId: string,
  toLeave?: GameToLeave,
): Promise<boolean> {
  const existing = await parts.games.openRematchOf(finishedId);
  if (!existing) return false;
  if (existing.id === exchange.id) {
    exchange.leaveToOtherProcess();
  } else if (existing.phase === 'playing' || seatOf(existing, exchange.caller.userId) === 0) {
    await exchange.say('refusal.rematch-exists');
  } else {
    await accept(parts, exchange, existing.id, { toLeave, fromElsewhere: true });
  }
  return true;
}
