// The checks that all formats share: the board's size, and that each stone has an empty point on it.
import { type Move, PASS, type Side, sideOfMove } from '../board.js';
import { formatMove } from '../notation.js';
import { RECORD_LIMITS, RECORD_SIZES, type Reading, type ReadRecord, type RecordFault, TOO_LONG } from './record.js';

type ChosenSize = Pick<ReadRecord, 'size' | 'isSizeAssumed'>;
export type StatedSize = readonly [width: number, height: number];

/** Counted from 0 at the top left. `label` is the point in the format's own notation. */
export interface WrittenPoint {
  column: number;
  row: number;
  label: string;
}

export interface WrittenMove {
  at: WrittenPoint | 'pass' | 'unreadable';
  /** Left out by formats in which colours simply alternate. */
  side?: Side;
}

export const UNREADABLE: WrittenMove = { at: 'unreadable' };
const USUAL_SIZE = 15;

export function chooseSize(stated: StatedSize | undefined, asked: number | undefined): ChosenSize | RecordFault {
  if (stated && stated[0] !== stated[1]) return { cause: 'not-square', width: stated[0], height: stated[1] };
  const size = stated?.[0] ?? asked ?? USUAL_SIZE;
  if (!Number.isInteger(size) || size < RECORD_SIZES.min || size > RECORD_SIZES.max) return { cause: 'bad-size', size };
  if (asked !== undefined && asked !== size) return { cause: 'other-size', size, asked };
  return { size, isSizeAssumed: !stated && asked === undefined };
}

export function isOnBoard(size: number, { column, row }: WrittenPoint): boolean {
  return column >= 0 && column < size && row >= 0 && row < size;
}

/** Adds the written moves to a record that holds only its set-up stones, if any. */
export function placeMoves(
  start: ChosenSize & Partial<Pick<ReadRecord, 'ruleSet' | 'moves' | 'remark'>>,
  written: readonly WrittenMove[],
): Reading {
  if (written.length > RECORD_LIMITS.moves) return TOO_LONG;
  const { size, isSizeAssumed, ruleSet = null, moves: setUp = [], remark } = start;
  const moves: Move[] = [...setUp];
  for (const [index, { at, side }] of written.entries()) {
    const number = index + 1;
    if (at === 'unreadable') return { cause: 'unreadable-move', number };
    if (at !== 'pass' && !isOnBoard(size, at))
      return { cause: 'off-board', number, point: at.label, size, isSizeAssumed };
    const move = at === 'pass' ? PASS : at.row * size + at.column;
    if (move !== PASS && moves.includes(move)) return { cause: 'taken', number, point: formatMove('club', size, move) };
    if (side && side !== sideOfMove(moves.length)) moves.push(PASS);
    moves.push(move);
  }
  if (moves.length > RECORD_LIMITS.moves) return TOO_LONG;
  if (moves.every((move) => move === PASS)) return { cause: 'no-moves' };
  return { size, isSizeAssumed, ruleSet, moves, setupStones: setUp.length, remark };
}
