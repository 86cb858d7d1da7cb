// Makes the opening book. Only its longest positions are searched, and the others follow from those.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Bitboard, drop, EMPTY, makesFour, openColumns } from '../../src/kinds/fourinarow/solver/bitboard.js';
import { BOOK_DISCS, BOOK_FILE, bookScore, codeOf, entryOf, readBook } from '../../src/kinds/fourinarow/solver/book.js';
import { Solver } from '../../src/kinds/fourinarow/solver/solver.js';

/** Neighbours in the list share much of their search, so each process takes a run of them. */
const RUN = 200;

/** For each number of discs, the positions that belong in the book, without their mirror images. */
export function bookPositions(mostDiscs: number = BOOK_DISCS): Bitboard[][] {
  const layers = [[EMPTY]];
  while (layers.length <= mostDiscs) {
    const next = layers[layers.length - 1].flatMap((board) =>
      openColumns(board).flatMap((column) => (makesFour(board, column) ? [] : drop(board, column))),
    );
    layers.push([...new Map(next.map((board) => [codeOf(board), board])).values()]);
  }
  return layers.map((layer) => layer.filter((board) => !openColumns(board).some((column) => makesFour(board, column))));
}

function addToBook(entries: readonly number[]): void {
  const file = fileURLToPath(BOOK_FILE);
  writeFileSync(`${file}.new`, Uint32Array.from(new Set([...readBook(), ...entries])).sort());
  renameSync(`${file}.new`, file);
}

/** Adds whatever the book lacks, and saves as it goes, so it can be stopped and run again. */
export async function makeBook(processes: number): Promise<void> {
  const [longest, ...shorter] = bookPositions().toReversed();
  const known = readBook();
  const waiting = longest.filter((board) => bookScore(known, board) === null);
  async function work(): Promise<void> {
    const child = fork(new URL('book-worker.ts', import.meta.url), { serialization: 'advanced' });
    while (waiting.length > 0) {
      child.send(waiting.splice(0, RUN));
      addToBook((await once(child, 'message'))[0]);
      console.log(`${waiting.length} of ${longest.length} positions are still to be handed out`);
    }
    child.disconnect();
  }
  await Promise.all(Array.from({ length: processes }, work));
  for (const layer of shorter) {
    const solver = new Solver(readBook());
    const best = (board: Bitboard): number =>
      Math.max(...openColumns(board).map((column) => solver.scoreOfMove(board, column)));
    addToBook(layer.map((board) => entryOf(board, best(board))));
  }
}
