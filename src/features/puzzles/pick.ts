// Which puzzle a member gets, and which a day.
import type { Random } from '../../computer/search/random.js';
import { ruleSetOf } from '../../engine/index.js';
import type { KindName } from '../../kinds/index.js';
import { DAY } from '../../time.js';
import type { Filter } from './attempt.js';
import { bank, calendar, DAILY_KINDS } from './bank.js';
import { LESSON_NAMES } from './exercise.js';
import { difficultyOf, isUnproved, type Puzzle } from './puzzle.js';

export const ANY: Filter = { theme: null, difficulty: null };

/** How far from the nearest rating a puzzle may be, so that themes mix. */
const SPREAD = 150;
/** A newcomer gets no puzzle with banned moves until they have seen this many exercises, enough for all the lessons. */
const SEEN_BEFORE_BANS = LESSON_NAMES.length;
/** The first day of 1970, counted from Monday. */
const THURSDAY = 3;

/** Counted in UTC from 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function dailyPuzzle(kind: KindName, day: number): Puzzle {
  const id = calendar(kind)[(day + THURSDAY) % calendar(kind).length];
  const puzzle = bank().get(id);
  if (!puzzle) throw new Error(`The daily puzzle ${id} is not in the bank`);
  return puzzle;
}

/** Defences that are not proved come only when they are asked for. */
function matching(kind: KindName, { theme, difficulty }: Filter): Puzzle[] {
  return [...bank().values()].filter(
    (puzzle) =>
      puzzle.kind === kind &&
      (theme ? puzzle.theme === theme : !isUnproved(puzzle)) &&
      (!difficulty || difficultyOf(puzzle) === difficulty),
  );
}

interface Solver {
  readonly rating: number;
  /** When they last touched each puzzle that they have seen. */
  readonly seenAt: ReadonlyMap<string, number>;
}

/** An unseen puzzle near the member's rating, or else the one seen longest ago. It is never today's daily puzzle. */
export function pickPuzzle(
  kind: KindName,
  filter: Filter,
  { rating, seenAt }: Solver,
  today: number,
  random: Random,
): Puzzle | null {
  const daily = DAILY_KINDS.includes(kind) && dailyPuzzle(kind, today);
  let best: { puzzle: Puzzle | null; cost: number } = { puzzle: null, cost: Number.POSITIVE_INFINITY };
  const isNewcomer = seenAt.size < SEEN_BEFORE_BANS && !filter.theme && !filter.difficulty;
  for (const puzzle of matching(kind, filter)) {
    if (isNewcomer && ruleSetOf(puzzle.rules).banAt) continue;
    // A seen puzzle costs its timestamp, which is larger than any gap in rating, so every unseen one comes first.
    const cost = seenAt.get(puzzle.id) ?? Math.abs(puzzle.rating - rating + (2 * random() - 1) * SPREAD);
    if (puzzle !== daily && cost < best.cost) best = { puzzle, cost };
  }
  return best.puzzle;
}
