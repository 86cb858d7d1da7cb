// Draws up a kind's daily puzzles, which run from easy on Monday to hard on Sunday.
import { createRandom } from '../../src/computer/search/random.js';
import { ruleSetOf } from '../../src/engine/index.js';
import { isUnproved, type Puzzle } from '../../src/features/puzzles/puzzle.js';

/** The lowest rating of each day, from Monday. */
const FLOORS = [0, 900, 1050, 1200, 1350, 1550, 1750];
const MOST_WEEKS = 53;
/** The days on which a newcomer meets no banned moves. */
const DAYS_WITHOUT_BANS = 2;

/** A line of seven ids for each week, for as long as every day has a puzzle that has not come yet. */
export function weeksOf(puzzles: readonly Puzzle[], seed: number): string[] {
  const random = createRandom(seed);
  const shuffled = puzzles
    .filter((puzzle) => !isUnproved(puzzle))
    .map((puzzle) => ({ ...puzzle, lot: random() }))
    .sort((a, b) => a.lot - b.lot);
  const days = FLOORS.map((_, day) =>
    shuffled
      .filter(({ rating }) => FLOORS.findLastIndex((floor) => rating >= floor) === day)
      .filter(({ rules }) => day >= DAYS_WITHOUT_BANS || !ruleSetOf(rules).banAt),
  );
  const length = Math.min(MOST_WEEKS, ...days.map((day) => day.length));
  return Array.from({ length }, (_, week) => days.map((day) => day[week].id).join(' '));
}
