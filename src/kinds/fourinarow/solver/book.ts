// The opening book: the score of every position of a few discs, unless the side to move can win at once.
// The file is a sorted list of 32-bit words, each a position's code above its score. `npm run fourinarow -- book` makes it.
import { readFileSync } from 'node:fs';
import { type Bitboard, columnsOf } from './bitboard.js';

export const BOOK_FILE = new URL('book.bin', import.meta.url);
export const BOOK_DISCS = 7;
const SCORES = 64;

export type Book = Uint32Array;

/** In base 3: a 1 or a 2 for each disc, and a 0 after each column. A position and its mirror image share the lower code. */
export function codeOf(board: Bitboard): number {
  const columns = columnsOf(board);
  return Math.min(...[columns, columns.toReversed()].map((each) => Number.parseInt(each.join('0'), 3)));
}

export function entryOf(board: Bitboard, score: number): number {
  return codeOf(board) * SCORES + score + SCORES / 2;
}

export function readBook(): Book {
  return new Uint32Array(Uint8Array.from(readFileSync(BOOK_FILE)).buffer);
}

/** Null if the book lacks the position. */
export function bookScore(book: Book, board: Bitboard): number | null {
  if (board.discs > BOOK_DISCS) return null;
  const first = codeOf(board) * SCORES;
  let [low, high] = [0, book.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (book[middle] < first) low = middle + 1;
    else high = middle;
  }
  return book[low] < first + SCORES ? book[low] - first - SCORES / 2 : null;
}
