// Positions as the solver takes them: sets of cells as bits, seven to a column from the bottom up.
import { COLUMNS, HEIGHT, WIDTH } from '../rules.js';
import { COLUMN_BITS } from './layout.js';

export const CELLS = WIDTH * HEIGHT;

export interface Bitboard {
  /** The discs of the side to move. */
  readonly own: bigint;
  readonly all: bigint;
  readonly discs: number;
}

export const EMPTY: Bitboard = { own: 0n, all: 0n, discs: 0 };

const SHIFTS = COLUMNS.map((column) => BigInt(column * COLUMN_BITS));
const LINE_STEPS = [1, COLUMN_BITS - 1, COLUMN_BITS, COLUMN_BITS + 1].map(BigInt);

/** The cell that a disc would fall to, or 0 if the column is full. */
export function landing({ all }: Bitboard, column: number): bigint {
  return (all + (1n << SHIFTS[column])) & (63n << SHIFTS[column]);
}

export function openColumns(board: Bitboard): number[] {
  return COLUMNS.filter((column) => landing(board, column) !== 0n);
}

export function drop(board: Bitboard, column: number): Bitboard {
  return { own: board.own ^ board.all, all: board.all | landing(board, column), discs: board.discs + 1 };
}

export function makesFour(board: Bitboard, column: number): boolean {
  const discs = board.own | landing(board, column);
  return LINE_STEPS.some((step) => {
    const pairs = discs & (discs >> step);
    return (pairs & (pairs >> (2n * step))) !== 0n;
  });
}

export function mirrored({ own, all, discs }: Bitboard): Bitboard {
  const mirror = (cells: bigint): bigint =>
    SHIFTS.reduce((result, shift, column) => result | (((cells >> shift) & 63n) << SHIFTS[6 - column]), 0n);
  return { own: mirror(own), all: mirror(all), discs };
}

/** The score of a win that is completed by this disc of the game, counted from 1. */
export function scoreOfWinAt(disc: number): number {
  return (CELLS + 2 - disc) >> 1;
}

/** Which disc of the game completes the win or the loss that this score promises the side to move. */
export function lastDiscOf({ discs }: Bitboard, score: number): number {
  const firstPlayerWins = score > 0 === (discs % 2 === 0);
  return CELLS + 2 - 2 * Math.abs(score) - Number(firstPlayerWins);
}

/** Each column's discs from the bottom up: 1 for the side to move, and 2 for the other. */
export function columnsOf({ own, all }: Bitboard): string[] {
  return SHIFTS.map((shift) => {
    let discs = '';
    for (let cell = 1n << shift; all & cell; cell <<= 1n) discs += own & cell ? '1' : '2';
    return discs;
  });
}
