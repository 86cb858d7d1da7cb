// The puzzles that ship with the bot. `npm run puzzles` makes and checks them.
import { readFileSync } from 'node:fs';
import { type Puzzle, readPuzzle } from './puzzle.js';

export const BANK_FILE = new URL('./bank.json', import.meta.url);

let puzzles: ReadonlyMap<string, Puzzle> | undefined;

/** By id. It is read on first use, so a bot whose members only play games never holds it. */
export function bank(): ReadonlyMap<string, Puzzle> {
  puzzles ??= new Map(
    (JSON.parse(readFileSync(BANK_FILE, 'utf8')) as string[]).map(readPuzzle).map((puzzle) => [puzzle.id, puzzle]),
  );
  return puzzles;
}

let days: readonly string[] | undefined;

/**
 * The ids of the daily puzzles, which come round in this order. It is a list of its own so that a change to the bank
 * moves no day's puzzle. A change to its length would move them all.
 */
export function calendar(): readonly string[] {
  days ??= JSON.parse(readFileSync(new URL('./calendar.json', import.meta.url), 'utf8')) as string[];
  return days;
}
