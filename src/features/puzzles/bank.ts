// The puzzles that ship with the bot. `npm run puzzles` makes and checks them.
import { readFileSync } from 'node:fs';
import type { Kind } from '../../kinds/index.js';
import { KIND_LIST } from '../../kinds/list.js';
import { type Puzzle, readPuzzle } from './puzzle.js';

let puzzles: ReadonlyMap<string, Puzzle> | undefined;
let days: readonly string[] | undefined;

function readList(file: URL | undefined): string[] {
  return file ? JSON.parse(readFileSync(file, 'utf8')) : [];
}

/** The puzzles of every kind, by id. It is read on first use, so a bot whose members only play games never holds it. */
export function bank(): ReadonlyMap<string, Puzzle> {
  puzzles ??= new Map(
    KIND_LIST.flatMap((kind) => readList(kind.puzzles?.bank).map((entry) => readPuzzle(kind, entry))).map((puzzle) => [
      puzzle.id,
      puzzle,
    ]),
  );
  return puzzles;
}

/** The kind that the daily puzzle is from. */
export const DAILY_KIND: Kind = KIND_LIST.find((kind) => kind.puzzles?.calendar) ?? KIND_LIST[0];

/** The ids of the daily puzzles, in the order in which they come round. */
export function calendar(): readonly string[] {
  days ??= readList(DAILY_KIND.puzzles?.calendar);
  return days;
}
