// An open challenge first looks for one that is waiting in the channel, so that two who want the same game get it.
import { isDeepStrictEqual } from 'node:util';
import type { Commit, Failure } from '../../../boards/committed.js';
import type { Exchange } from '../../../discord/exchange.js';
import type { Game, OpenGame } from '../../../game/game.js';
import type { Setup } from '../../../game/setup.js';
import { seatOf } from '../../../game/state.js';
import { pingSubscribers } from '../../subscriptions/index.js';
import type { PlayParts } from '../parts.js';
import { acceptanceOf } from './accept.js';

const OTHER_SIDE: Record<Setup['first'], Setup['first']> = { me: 'opponent', opponent: 'me', random: 'random' };

/** Nobody is put into a game on terms that they did not ask for. */
function fits(waiting: Game, { setup }: Game): boolean {
  return isDeepStrictEqual(waiting.setup, { ...setup, first: OTHER_SIDE[setup.first] });
}

/** A channel's open challenges are dealt with one at a time, or two that came together would miss each other. */
export async function matchOrPost(
  parts: PlayParts,
  exchange: Exchange,
  wanted: OpenGame,
  silentAbout: Failure[],
): Promise<Commit> {
  const { channelId, userId } = exchange.caller;
  const commit = await parts.channelQueues.run(
    channelId,
    userId,
    async () =>
      (await acceptFitting(parts, exchange, wanted, silentAbout)) ??
      parts.referee.start(wanted, exchange, { silentAbout }),
  );
  if (commit.type === 'created') await pingSubscribers(parts, exchange, wanted.id);
  return commit;
}

/** Null if there is none to accept. */
async function acceptFitting(
  { games, referee }: PlayParts,
  exchange: Exchange,
  wanted: OpenGame,
  silentAbout: Failure[],
): Promise<Commit | null> {
  const { channelId, userId } = exchange.caller;
  for (const { game } of await games.openChallengesIn(wanted.destination)) {
    if (seatOf(game, userId) !== null || !fits(game, wanted)) continue;
    const commit = await referee.act(game.id, await acceptanceOf(games, game, userId, wanted.locale), exchange, {
      silentAbout: [...silentAbout, 'challenge-gone', 'challenge-expired'],
    });
    if (commit.type !== 'refused') return commit;
  }
  // Another process may have matched this very command already.
  const isMatched = (await games.openGamesIn(userId, channelId)).some(({ view }) =>
    view.interactions.includes(exchange.id),
  );
  if (!isMatched) return null;
  exchange.leaveToOtherProcess();
  return { type: 'repeated' };
}
