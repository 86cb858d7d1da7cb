// What every search takes and gives, and the small steps that their callers share.
import { createPosition, type Move, type Position, play, type Rules } from '../../engine/index.js';

export { DECIDED, WIN } from './scores.js';

/** Stones and a side to move. It need not be reachable in play; `moves` only tells which stones came last. */
export type SearchPosition = Omit<Position, 'result'>;

export interface SearchLimits {
  nodes?: number;
  depth?: number;
  /** Asked every millisecond or so. A solver heeds it only if `nodes` is given, and its finding is then worthless. */
  outOfTime?: () => boolean;
  seed?: number;
  /** The most that a seeded error adds to or takes from an evaluation. */
  noise?: number;
  /** Try every legal defence before calling a position lost, so that a decided score is a proof. */
  rigorous?: boolean;
  /** Use what earlier searches learnt. Stronger, but the result then depends on them. */
  remember?: boolean;
  /** First moves to leave out. If no other may be played, the move found is one of these, with a lost score. */
  barred?: readonly Move[];
  /** Holds the transposition table to 2^tableBits entries. */
  tableBits?: number;
}

export interface Finding {
  move: Move;
  /** For the side to move. */
  score: number;
  depth: number;
  nodes: number;
  /** Every line was searched to the end of the game, so a score that is not decided is a draw. */
  isExhaustive?: boolean;
  /** The share of the points that the side to move can expect, if the search's scores can be read as one. */
  expected?: number;
}

/** Finds the best move in a game that is not over. */
export type Search = (position: SearchPosition, limits: SearchLimits) => Finding;

export function openPosition(rules: Rules, moves: readonly Move[]): Position {
  const position = createPosition(rules, moves);
  if (position.result.status !== 'playing') throw new RangeError('The game is over, so there is no move to make');
  return position;
}

export function afterMove(position: Position, move: Move): Position {
  const played = play(position, move);
  if (!played.ok) throw new Error(`The chosen move is refused: ${played.refusal}`);
  return played.position;
}

export function winsAtOnce(position: Position, move: Move): boolean {
  const played = play(position, move);
  return played.ok && played.position.result.status === 'win' && played.position.result.winner === position.toMove;
}

/** How many of a line's moves are the winner's, who makes the first. */
export function lengthOf(line: readonly Move[]): number {
  return Math.ceil(line.length / 2);
}
