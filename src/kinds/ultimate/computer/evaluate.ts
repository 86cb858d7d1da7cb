// An estimate of a position. A side's hold on a small board is 1 if it has won it, 0 if it never can, and otherwise
// between the two. A line of boards is worth the product of its three holds.
import type { UltimateBoard } from './board.js';
import { ALL, countOf, FREE, HAS_LINE, LINES, lowestIn, MARKS, PATTERNS, TAKING } from './patterns.js';

/** A score of this much means odds of e to 1. */
export const SCALE = 400;

/** Fitted to the results of the search's games against itself, by `npm run tune:ultimate`. */
export const WEIGHTS = {
  /** The log-odds of a hold: a constant, and then for each of `countsFor`, the side's own and the opponent's. */
  hold: [-1.325],
  own: [0.792, 0.725, 0.311, 0.059],
  theirs: [-0.254, -0.364, -0.091, 0.059],
  /** What a board is worth apart from its lines: if it is won, for each mark in it, and for each of `countsFor`. */
  board: [-0.007, 0.009],
  shape: [0.049, -0.077, -0.013, 0.007],
  line: [2.022],
  /** Having the move: in one board, in any, and in any while some board can be taken. */
  turn: [0.127, 0.408, 0.525],
};
export type Weights = typeof WEIGHTS;

/** What a side has in an open board: a cell that takes it, a second such cell, lines with one mark, and empty lines. */
function countsFor(index: number): number[] {
  const counts = [Number(TAKING[index] !== 0), Number(countOf(TAKING[index]) > 1), 0, 0];
  for (const line of LINES) {
    const marks = countOf(line & MARKS[index]);
    if (marks < 2 && (line & MARKS[index ^ 1]) === 0) counts[3 - marks]++;
  }
  return counts;
}

const dot = (counts: readonly number[], weights: readonly number[]): number =>
  counts.reduce((sum, count, index) => sum + count * weights[index], 0);

export class Evaluation {
  /** Both by `2 * pattern + side`. */
  private readonly holds = new Float32Array(2 * PATTERNS);
  private readonly worths = new Float32Array(2 * PATTERNS);

  constructor(private readonly weights: Weights = WEIGHTS) {
    const { hold, own, theirs, board, shape } = weights;
    for (let index = 0; index < 2 * PATTERNS; index++) {
      if (HAS_LINE[MARKS[index]]) {
        this.holds[index] = 1;
        this.worths[index] = board[0];
      } else if (FREE[index >> 1] !== 0 && HAS_LINE[ALL & ~MARKS[index ^ 1]]) {
        const counts = countsFor(index);
        this.holds[index] = 1 / (1 + Math.exp(-hold[0] - dot(counts, own) - dot(countsFor(index ^ 1), theirs)));
        this.worths[index] = board[1] * countOf(MARKS[index]) + dot(counts, shape);
      }
    }
  }

  /** For the side to move, which may play in `boards`. */
  of({ patterns }: UltimateBoard, side: number, boards: number): number {
    const isFree = (boards & (boards - 1)) !== 0;
    let turn = Number(isFree);
    for (let left = boards; turn === 1 && left !== 0; left &= left - 1) {
      if (TAKING[2 * patterns[lowestIn(left)] + side] !== 0) turn = 2;
    }
    return (
      (SCALE * (this.prospects(patterns, side) - this.prospects(patterns, 1 - side) + this.weights.turn[turn])) | 0
    );
  }

  private prospects(patterns: Int32Array, side: number): number {
    const { holds, worths } = this;
    let worth = 0;
    for (let board = 0; board < 9; board++) worth += worths[2 * patterns[board] + side];
    // The nine holds, row by row. This is where the search spends its time, so the eight lines are written out.
    const a = holds[2 * patterns[0] + side];
    const b = holds[2 * patterns[1] + side];
    const c = holds[2 * patterns[2] + side];
    const d = holds[2 * patterns[3] + side];
    const e = holds[2 * patterns[4] + side];
    const f = holds[2 * patterns[5] + side];
    const g = holds[2 * patterns[6] + side];
    const h = holds[2 * patterns[7] + side];
    const i = holds[2 * patterns[8] + side];
    const lines = a * (b * c + d * g) + i * (g * h + c * f) + e * (d * f + b * h + a * i + c * g);
    return worth + this.weights.line[0] * lines;
  }
}
