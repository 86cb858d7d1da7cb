// A position for the search to change in place. X is side 0, and a play is `16 * board + cell`.
import type { SearchPosition } from '../../../computer/search/contract.js';
import { hashKeys } from '../../../computer/search/random.js';
import type { Point } from '../../../engine/index.js';
import { boardOf, cellOf, pointOf } from '../rules.js';
import { ALL, COMPLETING, DIGIT, FREE, HAS_LINE, lowestIn, MARKS, TAKING } from './patterns.js';

export type Play = number;
export const PLAYS = 16 * 9;

export const playAt = (point: Point): Play => 16 * boardOf(point) + cellOf(point);
export const pointPlayed = (play: Play): Point => pointOf(play >> 4, play & 15);

const HASHES = hashKeys(2 * PLAYS, 1);
const LOCKS = hashKeys(2 * PLAYS, 2);

export class UltimateBoard {
  readonly patterns = new Int32Array(9);
  /** For each side, a mask of the boards that it has won. */
  private readonly won = new Int32Array(2);
  /** A mask of the boards that are neither won nor full. */
  open = ALL;
  private hash = 0;
  private lock = 0;

  constructor({ cells }: Pick<SearchPosition, 'cells'>) {
    for (const [point, side] of cells.entries()) if (side) this.make(playAt(point), side === 'x' ? 0 : 1);
  }

  make(play: Play, side: number): void {
    const board = play >> 4;
    const pattern = this.patterns[board] + (DIGIT[play & 15] << side);
    this.patterns[board] = pattern;
    this.toggleKeys(play, side);
    if (FREE[pattern] !== 0) return;
    this.open &= ~(1 << board);
    this.won[side] |= HAS_LINE[MARKS[2 * pattern + side]] << board;
  }

  unmake(play: Play, side: number): void {
    const board = play >> 4;
    this.patterns[board] -= DIGIT[play & 15] << side;
    this.toggleKeys(play, side);
    this.open |= 1 << board;
    this.won[side] &= ~(1 << board);
  }

  /** A mask of the boards in which this play may be answered. */
  boardsAfter(play: Play): number {
    return this.open & (1 << (play & 15)) || this.open;
  }

  takesBoard(play: Play, side: number): boolean {
    return ((TAKING[2 * this.patterns[play >> 4] + side] >> (play & 15)) & 1) === 1;
  }

  hasWon(side: number): boolean {
    return HAS_LINE[this.won[side]] === 1;
  }

  /** Whether a play in one of these boards wins the game. */
  winsIn(side: number, boards: number): boolean {
    for (let left = boards & COMPLETING[this.won[side]]; left !== 0; left &= left - 1) {
      if (TAKING[2 * this.patterns[lowestIn(left)] + side] !== 0) return true;
    }
    return false;
  }

  /** Whether some line has only boards that are the side's or open. */
  mayWin(side: number): boolean {
    return HAS_LINE[this.won[side] | this.open] === 1;
  }

  /** The two keys of the position in which the next play must be in `boards`. */
  hashWith(boards: number): number {
    return this.hash ^ Math.imul(boards, 0x9e3779b1);
  }

  lockWith(boards: number): number {
    return this.lock ^ Math.imul(boards, 0x85ebca6b);
  }

  private toggleKeys(play: Play, side: number): void {
    this.hash ^= HASHES[2 * play + side];
    this.lock ^= LOCKS[2 * play + side];
  }
}
