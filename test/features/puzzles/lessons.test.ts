import { describe, expect, test } from 'vitest';
import { search } from '../../../bench/computer/searcher.js';
import { faultOf } from '../../../scripts/puzzles/check.js';
import { prove } from '../../../src/computer/coach/proof.js';
import { afterMove } from '../../../src/computer/search/contract.js';
import { banAt, bannedPoints, createPosition, legalPoints } from '../../../src/engine/index.js';
import { afterPoint, answersOf, beginAttempt, positionOf } from '../../../src/features/puzzles/attempt.js';
import { LESSON_NAMES, LESSONS, lessonExercise } from '../../../src/features/puzzles/exercise.js';
import { exerciseScreen } from '../../../src/features/puzzles/messages/board.js';
import { translator } from '../../../src/i18n/index.js';
import { tacticOf } from '../../../src/kinds/gomoku/computer/tactics.js';
import { clubPoints, KINDS, lineOf } from '../../../src/kinds/index.js';
import { altOf, labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { openPuzzles } from './support.js';

const startOf = (name) => createPosition(LESSONS[name].rules, LESSONS[name].moves);

describe('each position is proved', () => {
  test.each([
    ['five', ['five']],
    ['fours', ['open-four', 'five']],
    ['four-three', ['four-three', 'open-four', 'five']],
    ['continuous-fours', ['four', 'four-three', 'open-four', 'five']],
    ['ban-trap', ['ban-trap', 'five']],
  ])('%s is won by the shapes that it teaches', (name, shapes) => {
    const { rules, moves, goal } = LESSONS[name];
    expect(faultOf(LESSONS[name])).toBeNull();
    const line = lineOf(goal.answers);
    const made = line.map((move, index) => tacticOf(createPosition(rules, [...moves, ...line.slice(0, index)]), move));
    expect(made.filter((_, index) => index % 2 === 0)).toEqual(shapes);
  });

  test.each(['open-three', 'split-three'])('%s is held by its answers alone', (name) => {
    expect(faultOf(LESSONS[name])).toBeNull();
  });

  test.each(['double-three', 'double-four', 'overline'])('%s is the one ban on its board', (name) => {
    expect(bannedPoints(startOf(name))).toEqual(lineOf(LESSONS[name].goal.answers));
    expect(banAt(startOf(name), LESSONS[name].goal.answers[0].move)).toBe(name);
  });

  test('the false three is allowed only because White leaves it no room', () => {
    const position = startOf('false-three');
    const { answers, decoys } = LESSONS['false-three'].goal;
    expect([banAt(position, answers[0].move), banAt(position, decoys[0])]).toEqual([null, 'double-three']);
    const cells = position.cells.map((cell) => (cell === 'o' ? null : cell));
    expect(banAt({ ...position, cells }, answers[0].move)).toBe('double-three');
  });

  test('the Swap2 position is lost for White', () => {
    const { goal } = LESSONS.swap2;
    expect([startOf('swap2').toMove, prove(search, startOf('swap2'), { nodes: 1_000_000 }).outcome]).toEqual([
      'o',
      'loss',
    ]);
    expect(lineOf(goal.answers).reduce(afterMove, startOf('swap2')).result).toMatchObject({
      winner: goal.side,
      reason: 'line',
    });
  });
});

const FOURS = ['four', 'four-three', 'open-four', 'double-four'];
const making = (position, tactic) =>
  position.cells.flatMap((_, point) => (tacticOf(position, point) === tactic ? point : []));

function winsByFours(position, point) {
  if (making(position, 'five').length > 0) return tacticOf(position, point) === 'five';
  if (!FOURS.includes(tacticOf(position, point))) return false;
  const after = afterMove(position, point);
  const blocked = afterMove(after, making({ ...after, toMove: position.toMove }, 'five')[0]);
  return making(after, 'five').length === 0 && legalPoints(blocked).some((next) => winsByFours(blocked, next));
}

const inTurn =
  (...shapes) =>
  (position, point, step) =>
    tacticOf(position, point) === shapes[step];
const stopsThree = (position, point) => making(afterMove(position, point), 'open-four').length === 0;
const isBanned = (position, point) => banAt(position, point) !== null;
const named =
  (...names) =>
  (_, point) =>
    clubPoints(9)(names.join()).includes(point);

/** What each lesson teaches, said without its answers, and how it words any other move. */
const TAUGHT = {
  five: [inTurn('five'), /does not make 5 in a row/],
  fours: [inTurn('open-four', 'five'), /does not make (an open four|5 in a row)/],
  'open-three': [stopsThree, /does not stop the three: White makes an open four at \*\*[cg]6/],
  'split-three': [stopsThree, /does not stop the three: White makes an open four at \*\*e6/],
  'four-three': [
    inTurn('four-three', 'open-four', 'five'),
    /does not make (a four and a three|an open four|5 in a row)/,
  ],
  'continuous-fours': [winsByFours, /does not make (a four|5 in a row)|your fours run out/],
  'double-three': [isBanned, /is not banned/],
  'double-four': [isBanned, /is not banned/],
  overline: [isBanned, /is not banned/],
  'false-three': [named('d5'), /\*\*d8\*\* is banned|not one of the two points/],
  'ban-trap': [inTurn('ban-trap', 'five'), /does not make (a four that Black may not block|5 in a row)/],
};

test.each(LESSON_NAMES.slice(0, -1))(
  '%s accepts what it teaches and explains the rest, on every empty point',
  (name) => {
    const [exercise, [isTaught, explanation]] = [lessonExercise(name), TAUGHT[name]];
    const look = KINDS.gomoku.lookOf(exercise.rules);
    function tryEvery(attempt) {
      const position = positionOf(exercise, attempt);
      expect(answersOf(exercise, attempt)).not.toEqual([]);
      for (const point of position.cells.flatMap((cell, each) => (cell ? [] : each))) {
        const next = afterPoint(exercise, attempt, point);
        const { state } = exerciseScreen(translator('en-US'), { exercise, attempt: next, look });
        expect(next.phase.type !== 'missed', `point ${point}`).toBe(
          isTaught(position, point, attempt.played.length / 2),
        );
        expect(state.find(Boolean)).toMatch(next.phase.type === 'missed' ? explanation : /✅/);
        if (next.phase.type === 'solving') tryEvery(next);
      }
    }
    tryEvery(beginAttempt(exercise, {}));
  },
);

test('the plain block is no four-three, and no lesson needs the computer', async () => {
  const prove = () => Promise.reject(new Error('A lesson asked for a search'));
  const { alice, open, run, logged } = await openPuzzles({ computer: { prove } });
  await open('gomoku learn', { lesson: 'four-three' });
  expect((await run(alice, 'move', { row: 'f7' })).told).toContain(
    '❌ **f7** does not make a four and a three. It blocks an open three.',
  );
  expect(logged.join()).not.toContain('search');
});

test('the false three’s lesson ends by naming the line that has no room', async () => {
  const { open, solve } = await openPuzzles();
  const message = await open('gomoku learn', { lesson: 'false-three' });
  await solve(message);
  expect(textOf(message)).toContain('Row 5 has no room: between White’s b5 and h5');
  expect(clubPoints(9)('b5 h5').map((point) => startOf('false-three').cells[point])).toEqual(['o', 'o']);
});

test('help leads through every lesson, each answer one tap away, to a first game', async () => {
  const table = await openPuzzles();
  const { alice, press, behind, run, text } = table;
  const { reply: message } = await run(alice, 'gomoku help');
  await press(alice, 'Lessons', message);
  for (const [index, name] of LESSON_NAMES.slice(0, -1).entries()) {
    expect(textOf(message)).toContain(`Lesson ${index + 1} of 12`);
    expect((await behind(message)).exercise.name).toBe(name);
    const requests = table.discord.requestCount;
    const taps = Math.ceil((await behind(message)).line.length / 2);
    await table.solve(message);
    expect(table.discord.requestCount - requests, name).toBe(taps);
    expect(textOf(message)).toContain('Solved');
    await press(alice, 'Next lesson', message);
  }
  await press(alice, 'Play White', message);
  expect(textOf(message)).toContain('too far away');
  await press(alice, 'Try again', message);
  await press(alice, 'Play Black', message);
  expect(textOf(message)).toContain('That was the last lesson');
  expect((await run(alice, 'gomoku stats')).told).toContain('Lessons: 12 of 12');
  expect(await table.standing()).toBeUndefined();
  await press(alice, 'Play a first game', message);
  expect(text()).toMatch(/Gomoku 15×15.*\(Easy\).*to move/s);
});

test('/gomoku learn goes on from the first unsolved lesson, and a ban is hidden until it is found', async () => {
  const { alice, open, solve, press } = await openPuzzles();
  await solve(await open('gomoku learn'));
  expect(textOf(await open('gomoku learn'))).toContain('Lesson 2 of 12');

  const message = await open('gomoku learn', { lesson: 'double-three' });
  const altText = () => altOf(message);
  expect(altText()).not.toContain('Banned');
  expect(JSON.stringify(message.components)).not.toContain('"style":4');
  expect(selectsOf(message)).toHaveLength(1);
  await press(alice, 'e4', message);
  expect(labelsOf(message)).toEqual(['Try again', 'Solution', 'Skip']);
  expect(altText()).not.toContain('Banned');
  await press(alice, 'Try again', message);
  await press(alice, 'd5', message);
  expect(altText()).toContain('Banned for Black: d5');
});

test('White is shown the ban that the lesson is about, until it has won by it', async () => {
  const { alice, open, press } = await openPuzzles();
  const message = await open('gomoku learn', { lesson: 'ban-trap' });
  expect(altOf(message)).toContain('Banned for Black: d5');
  await press(alice, 'e6', message);
  expect(altOf(message)).toContain('Banned for Black: d5');
  expect(textOf(message)).toContain('Black may not block at **d5**');
});
