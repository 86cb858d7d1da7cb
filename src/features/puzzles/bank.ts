// The puzzles that ship with the bot. `npm run puzzles` makes and checks them.
import { readFileSync } from 'node:fs';
import { KINDS, type KindName } from '../../kinds/index.js';
import { KIND_LIST } from '../../kinds/list.js';
import { type Puzzle, readPuzzle } from './puzzle.js';

let puzzles: ReadonlyMap<string, Puzzle> | undefined;
const calendars = new Map<KindName, readonly string[]>();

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

/** The kinds that have a daily puzzle. */
export const DAILY_KINDS: readonly KindName[] = KIND_LIST.flatMap(({ name, puzzles }) =>
  puzzles?.calendar ? name : [],
);
/** The one that is posted unless an admin chooses another. */
export const USUAL_DAILY: KindName = DAILY_KINDS.find((kind) => KINDS[kind].puzzles?.isUsualDaily) ?? DAILY_KINDS[0];

/** The ids of a kind's daily puzzles, in the order in which they come round, from a Monday. */
export function calendar(kind: KindName): readonly string[] {
  const days = calendars.get(kind) ?? readList(KINDS[kind].puzzles?.calendar).flatMap((week) => week.split(' '));
  calendars.set(kind, days);
  return days;
}
