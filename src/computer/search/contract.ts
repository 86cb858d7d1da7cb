// What the two searches, `five` and `grid`, have in common.
import { createPosition, type Move, type Position, play, type Rules } from '../../engine/index.js';

/** Stones and a side to move. It need not be reachable in play; `moves` only tells which stones came last. */
export type SearchPosition = Omit<Position, 'result'>;

export interface Limits {
  nodes?: number;
  depth?: number;
  /** Asked every millisecond or so. */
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
}

/** A win on the nth move from now, counting both sides' moves, scores `WIN - n`. */
export const WIN = 30_000;
/** Scores beyond this, either way, are forced results rather than estimates. */
export const DECIDED = 29_000;
/** In five in a row, a score of this many points means that a win is e times as likely as a loss. */
export const SCORE_SCALE = 200;
/** A row and its margins have to fit in 32 bits. */
export const MAX_SIZE = 22;

/** Whether the whole game tree is searched, so that a score of 0 is a proved draw. */
export function isSolvable(rules: Rules): boolean {
  return rules.size <= 4;
}

/** Replays a game, and throws a RangeError if the computer cannot play by its rules. */
export function supportedPosition(rules: Rules, moves: readonly Move[]): Position {
  if (rules.size > MAX_SIZE) throw new RangeError(`The computer plays on boards up to ${MAX_SIZE}×${MAX_SIZE}`);
  if (rules.line !== 5 && rules.ruleSet !== 'freestyle') {
    throw new RangeError(`The computer plays ${rules.ruleSet} rules only with five in a row`);
  }
  return createPosition(rules, moves);
}

export function openPosition(rules: Rules, moves: readonly Move[]): Position {
  const position = supportedPosition(rules, moves);
  if (position.result.status !== 'playing') throw new RangeError('The game is over, so there is no move to make');
  return position;
}

export function afterMove(position: Position, move: Move): Position {
  const played = play(position, move);
  if (!played.ok) throw new Error(`The chosen move is refused: ${played.refusal}`);
  return played.position;
}

/** How many of a line's moves are the winner's, who makes the first. */
export function lengthOf(line: readonly Move[]): number {
  return Math.ceil(line.length / 2);
}
