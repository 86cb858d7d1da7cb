import { describe, expect, onTestFinished, test } from 'vitest';
import { seededChoices } from '../../../bench/computer/choices.js';
import { faultOf, isOnPoints } from '../../../scripts/puzzles/check.js';
import { BATCHES, makePuzzles } from '../../../scripts/puzzles/make.js';
import { shapeKey } from '../../../scripts/puzzles/symmetry.js';
import { writePuzzle } from '../../../scripts/puzzles/write.js';
import { weighByDistance } from '../../../src/computer/grid/likely.js';
import { lengthOf } from '../../../src/computer/search/contract.js';
import { createRandom } from '../../../src/computer/search/random.js';
import { windowOf } from '../../../src/diagram/window.js';
import { createPosition, legalPoints } from '../../../src/engine/index.js';
import { beginAttempt } from '../../../src/features/puzzles/attempt.js';
import { bank, calendar, DAILY_KINDS } from '../../../src/features/puzzles/bank.js';
import { puzzleExercise } from '../../../src/features/puzzles/exercise.js';
import { exerciseScreen } from '../../../src/features/puzzles/messages/board.js';
import { ANY, dailyPuzzle, pickPuzzle } from '../../../src/features/puzzles/pick.js';
import { difficultyOf, readPuzzle, THEMES } from '../../../src/features/puzzles/puzzle.js';
import { translator } from '../../../src/i18n/index.js';
import { KINDS, lineOf } from '../../../src/kinds/index.js';
import { firstPuzzle } from './support.js';

const ALL = [...bank().values()].filter(isOnPoints);
const GOMOKU = ALL.filter(({ kind }) => kind === 'gomoku');
const startOf = ({ rules, moves }) => createPosition(rules, moves);
const valuesOf = (puzzles, read) => [...new Set(puzzles.map(read))].sort();

describe('the bank', () => {
  test('has at least 1,500 on 15×15, under both rules, for both colours, and mostly easy', () => {
    expect(GOMOKU.length).toBeGreaterThanOrEqual(1500);
    expect(valuesOf(GOMOKU, ({ rules, moves }) => `${rules.size} ${rules.ruleSet} ${moves.length % 2}`)).toEqual([
      '15 freestyle 0',
      '15 freestyle 1',
      '15 renju 0',
      '15 renju 1',
    ]);
    const lengths = GOMOKU.map(({ goal }) => lengthOf(lineOf(goal.answers)));
    expect(new Set(lengths)).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
    expect(GOMOKU.filter((puzzle) => difficultyOf(puzzle) === 'easy').length).toBeGreaterThan(GOMOKU.length / 2);
    expect(valuesOf(GOMOKU, difficultyOf)).toEqual(['easy', 'expert', 'hard', 'medium']);
    expect(valuesOf([...bank().values()], ({ theme }) => theme)).toEqual(THEMES.toSorted());
  });

  test('holds no position twice, however it is turned', () => {
    expect(new Set(ALL.map((puzzle) => shapeKey(startOf(puzzle)))).size).toBe(ALL.length);
    const { rules, moves } = GOMOKU[0];
    const mirrored = moves.map((point) => (point % 15) * 15 + 14 - Math.floor(point / 15));
    expect(shapeKey(createPosition(rules, mirrored))).toBe(shapeKey(startOf(GOMOKU[0])));
  });

  test.each(valuesOf(ALL, ({ theme }) => theme))('proves a seeded sample of %s', (theme) => {
    const { oneOf } = seededChoices(14);
    const puzzles = ALL.filter((puzzle) => puzzle.theme === theme);
    for (let count = 0; count < (theme === 'defence' ? 2 : 6); count++) {
      const puzzle = oneOf(puzzles);
      expect(faultOf(puzzle), writePuzzle(puzzle)).toBeNull();
      expect(readPuzzle(KINDS[puzzle.kind], writePuzzle(puzzle))).toEqual(puzzle);
    }
  });

  test('its check finds a false puzzle', () => {
    const win = readPuzzle(KINDS.gomoku, 'freestyle 15 5 five 0 h8a1i8a3j8a5 k8g8(l8),g8f8(k8)');
    expect(faultOf(win)).toBeNull();
    expect(faultOf(readPuzzle(KINDS.gomoku, 'freestyle 15 5 five 0 h8a1i8a3j8a5 k8g8(a9)'))).toContain(
      'does not end in a win',
    );
    expect(faultOf(readPuzzle(KINDS.gomoku, 'freestyle 15 5 five 0 h8g8i8g7j8g9 k8a1(l8)'))).toContain('not proved');
    expect(faultOf(readPuzzle(KINDS.gomoku, 'freestyle 15 5 five 0 h8a1i8a3j8a5 k8g8(l8)'))).toContain(
      'not all the moves',
    );
    expect(faultOf(readPuzzle(KINDS.tictactoe, 'freestyle 3 3 block 0 a3b2c1 a2'))).toContain('does not lose');
    const defence = firstPuzzle(({ theme }) => theme === 'defence');
    const answers = [{ move: legalPoints(startOf(defence))[0], reply: null, next: [] }];
    expect(faultOf({ ...defence, goal: { type: 'defend', answers } })).toContain('not proved to lose');
  });

  test('its script makes the same puzzles from the same seed', () => {
    const make = () => makePuzzles({ ...BATCHES[0], plan: { five: [4, 4] }, games: 12 }, 1, new Set()).map(writePuzzle);
    expect(make()).not.toEqual([]);
    expect(make()).toEqual(make());
  });
});

test('the keys are the same whoever owns the stones, so they cannot point to the answer', () => {
  for (const puzzle of GOMOKU.filter((_, index) => index % 20 === 0)) {
    const position = startOf(puzzle);
    const allBlack = { ...position, cells: position.cells.map((cell) => cell && 'x') };
    expect(weighByDistance(allBlack)).toEqual(weighByDistance(position));
    const exercise = puzzleExercise(puzzle);
    const screen = exerciseScreen(translator('en-US'), {
      exercise,
      attempt: beginAttempt(exercise, {}),
      look: { size: 15, notation: 'club', marks: null },
    });
    expect(windowOf({ ...screen, position: allBlack }, screen.keypad)).toEqual(windowOf(screen, screen.keypad));
  }
});

describe('picking', () => {
  const pick = (rating, seenAt = new Map(), filter = ANY, seed = 1) =>
    pickPuzzle('gomoku', filter, { rating, seenAt }, 0, createRandom(seed));

  test.each([700, 1100, 1500, 1900])('gives a win near a rating of %i', (rating) => {
    for (let seed = 0; seed < 10; seed++) {
      const puzzle = pick(rating, new Map(), ANY, seed);
      expect(puzzle.goal.type).toBe('win');
      expect(Math.abs(puzzle.rating - rating)).toBeLessThan(200);
    }
  });

  test('gives a newcomer no Renju, until they have seen a dozen', () => {
    const dozen = new Map(GOMOKU.slice(0, 12).map(({ id }) => [id, 1.7e12]));
    const rulesOf = (seenAt) =>
      new Set(Array.from({ length: 20 }, (_, seed) => pick(900, seenAt, ANY, seed).rules.ruleSet));
    expect([rulesOf(new Map()), rulesOf(dozen)]).toEqual([new Set(['freestyle']), new Set(['freestyle', 'renju'])]);
  });

  test('repeats nothing until all are seen, and then the oldest', () => {
    const filter = { theme: 'fours', difficulty: 'hard' };
    const count = GOMOKU.filter((puzzle) => puzzle.theme === 'fours' && difficultyOf(puzzle) === 'hard').length;
    const seenAt = new Map();
    for (let time = 0; time < count; time++) seenAt.set(pick(1000, seenAt, filter).id, 1.7e12 + time);
    expect(seenAt.size).toBe(count);
    expect(pick(1000, seenAt, filter).id).toBe([...seenAt.keys()][0]);
  });

  test('the daily puzzles keep their days, whatever else changes in the bank', () => {
    const released = { 20817: 'A4pfntbT', 20818: 'hbTDMYk4', 21000: 'EUSNQARZ' };
    expect(Object.keys(released).map((day) => dailyPuzzle('gomoku', Number(day)).id)).toEqual(Object.values(released));
    expect(DAILY_KINDS.flatMap(calendar).filter((id) => !bank().has(id))).toEqual([]);
    const gone = ALL.filter(({ id }) => id < released[20817]);
    for (const { id } of gone) bank().delete(id);
    onTestFinished(() => {
      for (const puzzle of gone) bank().set(puzzle.id, puzzle);
    });
    expect(dailyPuzzle('gomoku', 20817).id).toBe(released[20817]);
  });

  test.each(DAILY_KINDS)('each week of %s’s daily puzzles runs from easy on Monday to hard on Sunday', (kind) => {
    const monday = Date.UTC(2027, 0, 4) / 86_400_000;
    for (let week = 0; week < 60; week++) {
      const days = Array.from({ length: 7 }, (_, day) => dailyPuzzle(kind, monday + 7 * week + day));
      expect(days.filter((puzzle, day) => puzzle.kind !== kind || puzzle.rating <= days[day - 1]?.rating)).toEqual([]);
      expect([days[0], days[6]].map(difficultyOf)).toEqual(['easy', expect.stringMatching(/hard|expert/)]);
    }
  });

  test('a year of daily puzzles has no repeat, and the day’s own is never picked', () => {
    expect(new Set(Array.from({ length: 366 }, (_, day) => dailyPuzzle('gomoku', 20_000 + day))).size).toBe(366);
    const others = new Map(
      GOMOKU.filter((puzzle) => puzzle !== dailyPuzzle('gomoku', 0)).map(({ id }) => [id, 1.7e12]),
    );
    expect(pick(1200, others)).not.toBe(dailyPuzzle('gomoku', 0));
  });
});
