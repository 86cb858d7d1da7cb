// What a crowd's stored votes have done to its game: they start its clock, and once that has run out they make its move.
import type { Db } from '../database/index.js';
import { apply } from '../game/apply.js';
import { crowdOf, isCrowdsTurn, isVoting, withVotingClock } from '../game/crowd.js';
import type { Game } from '../game/game.js';
import { isRefusal } from '../game/refusal.js';
import { closeVoting, loadTurnout } from '../store/votes.js';

export async function afterVotes(db: Db, game: Game, now: number): Promise<Game> {
  const crowd = crowdOf(game);
  if (!crowd || game.phase !== 'playing' || !isCrowdsTurn(game)) return game;
  const turnout = await loadTurnout(db, game.id, game.turn.number);
  const timed = withVotingClock(game, crowd, turnout, now);
  if (!turnout.isClosed && !(isVoting(timed) && now >= timed.clock.deadline)) return timed;

  const winner = await closeVoting(db, game.id, game.turn.number);
  if (!winner) return withVotingClock(game, crowd, { ...turnout, hasVotes: false }, now);
  // A voter for a banned point has been warned, as a lone player is.
  const played = apply(game, { ...winner, ...(winner.type === 'move' && { despiteBan: true }), by: crowd.id }, now);
  if (isRefusal(played)) throw new Error(`The winning vote in game ${game.id} was refused: ${played}`);
  return played;
}
