// Taking a finished game up again from one of its moves, against the computer.
import type { Exchange } from '../../../discord/exchange.js';
import type { Move } from '../../../engine/index.js';
import type { Over } from '../../../game/game.js';
import type { Player } from '../../../game/players.js';
import { retryPoint } from '../../../game/retry.js';
import { seriesAfter } from '../../../game/series.js';
import { kindOf, seatOf, sideOfSeat } from '../../../game/state.js';
import { matchLevel } from '../../ratings/index.js';
import { PLAY_IDS } from '../ids.js';
import type { PlayParts } from '../parts.js';
import { finishedGame } from './finished-game.js';
import { playFrom } from './play-from.js';
import type { GameToLeave } from './start-over.js';

export async function retry(
  parts: PlayParts,
  exchange: Exchange,
  { finishedId, played, suggested = null }: { finishedId: string; played: number; suggested?: Move | null },
  toLeave?: GameToLeave,
): Promise<void> {
  const { userId } = exchange.caller;
  const finished = await finishedGame(parts, exchange, finishedId);
  if (!finished) return;
  const seat = seatOf(finished, userId);
  if (seat === null) return exchange.say('refusal.not-your-game');
  const kept = retryPoint(finished, seat, played);
  if (kept === null) return exchange.say('refusal.nothing-to-undo');
  const [{ setup }, [, opponent]] = [finished, finished.players];
  const first = sideOfSeat(finished, seat) === 'x' ? 'me' : 'opponent';
  await playFrom(parts, exchange, {
    guest: opponent.type === 'computer' ? opponent : await standIn(parts, userId, finished),
    setupUnder: () => ({ ...setup, first, again: setup.again ?? { opening: setup.opening } }),
    series: opponent.type === 'computer' && finished.series ? seriesAfter(finished, seat) : undefined,
    moves: finished.moves.slice(0, kept),
    suggested,
    toLeave,
    startOverId: (current) => PLAY_IDS.leaveAndRetry.write({ ...current, finishedId, played, suggested }),
  });
}

/** The computer, in a member's place. A default level that is not matched to the member would make a poor opponent. */
async function standIn({ database, botId }: PlayParts, userId: string, game: Over): Promise<Player> {
  const usual = kindOf(game).computer?.defaultLevel;
  const level =
    usual === 'matched' ? await matchLevel(database.db, userId, game.setup.kind) : usual ? 'medium' : 'random';
  return { type: 'computer', id: botId(), level };
}
