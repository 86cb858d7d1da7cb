// The whole game, solved. A position's code has a digit from 1 to 9 for each mark on the board, the oldest first.
import { type Move, THREES } from '../../../engine/index.js';
import { ON_BOARD, SIZE, timesSeenBefore } from '../rules.js';

const CODES = 10 ** ON_BOARD;
const LINES = THREES.map((three) => three.reduce((mask, cell) => mask | (2 << cell), 0));

const codeAfter = (code: number, cell: Move): number => (10 * code + cell + 1) % CODES;

/** A bit for each digit of a code, or with a `step` of 100 for those of the player who has just moved. */
function digitsIn(code: number, step: 10 | 100): number {
  return code === 0 ? 0 : (1 << (code % 10)) | digitsIn(Math.floor(code / step), step);
}

/** Numbers every position: `places` has the number for each code. Position n leads to those in `next` from `firsts[n]` on. */
function listPositions(): { places: Int32Array; firsts: Int32Array; next: Int32Array } {
  const [places, codes, firsts, next] = [new Int32Array(CODES), [0], [0], [] as number[]];
  for (const code of codes) {
    const isOver = LINES.includes(digitsIn(code, 100));
    for (let cell = 0; cell < SIZE * SIZE && !isOver; cell++) {
      if (digitsIn(code, 10) & (2 << cell)) continue;
      const after = codeAfter(code, cell);
      places[after] ||= codes.push(after) - 1;
      next.push(places[after]);
    }
    firsts.push(next.length);
  }
  return { places, firsts: Int32Array.from(firsts), next: Int32Array.from(next) };
}

const { places, firsts, next } = listPositions();

/** Repetition tells the two colours apart, so a state is twice a position's place, plus 1 if O is to move. */
function stateOf(moves: readonly Move[]): number {
  return 2 * places[moves.slice(-ON_BOARD).reduce(codeAfter, 0)] + (moves.length % 2);
}

export const DRAW = -1;

/**
 * For each state, how many moves the game lasts with best play, or `DRAW`. If that is odd, the side to move wins.
 * Coming to one of the `drawn` states ends the game in a draw.
 */
function solve(drawn: readonly number[]): Int16Array {
  const lengths = new Int16Array(2 * (firsts.length - 1)).fill(DRAW);
  const isSkipped = new Uint8Array(lengths.length);
  for (const state of drawn) isSkipped[state] = 1;
  for (let length = 0, hasGrown = true; hasGrown; length++) {
    hasGrown = false;
    for (let state = 0; state < lengths.length; state++) {
      if (isSkipped[state] || !isWon(lengths, state, length)) continue;
      lengths[state] = length;
      isSkipped[state] = 1;
      hasGrown = true;
    }
  }
  return lengths;
}

/** Whether either side wins in `length` moves, given all the shorter wins. */
function isWon(lengths: Int16Array, state: number, length: number): boolean {
  const isMoversWin = length % 2 === 1;
  for (let move = firsts[state >> 1]; move < firsts[(state >> 1) + 1]; move++) {
    const after = lengths[2 * next[move] + 1 - (state & 1)];
    if (isMoversWin ? after === length - 1 : after % 2 !== 1) return isMoversWin;
  }
  return !isMoversWin;
}

export const WITHOUT_REPETITION = solve([]);
let latest = { key: '', lengths: WITHOUT_REPETITION };

/**
 * How long the game lasts after each of `options`, as `solve` gives it. A win cannot pass through a position that has
 * come twice, so the game is solved again without those. A winner never needs to repeat one, so nothing else matters.
 */
export function lengthsAfter(moves: readonly Move[], options: readonly Move[]): number[] {
  const seenTwice = moves
    .map((_, index) => moves.slice(0, index + 1))
    .filter((line) => WITHOUT_REPETITION[stateOf(line)] !== DRAW && timesSeenBefore(line) === 1)
    .map(stateOf);
  const key = seenTwice.join();
  if (key !== latest.key) latest = { key, lengths: key === '' ? WITHOUT_REPETITION : solve(seenTwice) };
  return options.map((move) => latest.lengths[stateOf([...moves, move])]);
}
