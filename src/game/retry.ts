import { sideOfMove } from '../engine/index.js';
import type { Over } from './game.js';
import type { Seat } from './players.js';
import { positionOf, sideOfSeat } from './state.js';

/**
 * How many of a game's moves to keep, so that it is the seat's turn and the game is still going: its latest turn up to
 * `played`, or else its first. Null if the seat never had a turn.
 */
export function retryPoint(game: Over, seat: Seat, played: number): number | null {
  const most = game.moves.length - Number(positionOf(game).result.status !== 'playing');
  const isTheirs = (count: number): boolean => sideOfMove(count) === sideOfSeat(game, seat);
  const [given, latest] = [game.setup.rules.given ?? 0, Math.min(played, most)];
  const kept = Math.max(isTheirs(latest) ? latest : latest - 1, isTheirs(given) ? given : given + 1);
  return kept <= most ? kept : null;
}
