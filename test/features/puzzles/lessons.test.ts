import { describe, expect, test } from 'vitest';
import { faultOf } from '../../../scripts/puzzles/check.js';
import { afterMove } from '../../../src/computer/contract.js';
import { prove } from '../../../src/computer/proof.js';
import { tacticOf } from '../../../src/computer/tactics.js';
import { banAt, bannedPoints, createPosition } from '../../../src/engine/index.js';
import { LESSON_NAMES, LESSONS } from '../../../src/features/puzzles/lessons.js';
import { labelsOf, selectsOf, textOf } from '../../support/reading.js';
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
    const made = goal.line.map((move, index) =>
      tacticOf(createPosition(rules, [...moves, ...goal.line.slice(0, index)]), move),
    );
    expect(made.filter((_, index) => index % 2 === 0)).toEqual(shapes);
  });

  test.each(['open-three', 'split-three'])('%s is held by its answers alone', (name) => {
    expect(faultOf(LESSONS[name])).toBeNull();
  });

  test.each(['double-three', 'double-four', 'overline'])('%s is the one ban on its board', (name) => {
    expect(bannedPoints(startOf(name))).toEqual(LESSONS[name].goal.answers);
    expect(banAt(startOf(name), LESSONS[name].goal.answers[0])).toBe(name);
  });

  test('the false three is allowed only because White leaves it no room', () => {
    const position = startOf('false-three');
    const { answers, decoys } = LESSONS['false-three'].goal;
    expect([banAt(position, answers[0]), banAt(position, decoys[0])]).toEqual([null, 'double-three']);
    const cells = position.cells.map((cell) => (cell === 'o' ? null : cell));
    expect(banAt({ ...position, cells }, answers[0])).toBe('double-three');
  });

  test('the Swap2 position is lost for White', () => {
    const { goal } = LESSONS.swap2;
    expect([startOf('swap2').toMove, prove(startOf('swap2'), { nodes: 1_000_000 }).outcome]).toEqual(['o', 'loss']);
    expect(goal.line.reduce(afterMove, startOf('swap2')).result).toMatchObject({ winner: goal.answer, reason: 'line' });
  });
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
    const taps = Math.ceil((await behind(message)).attempt.line.length / 2);
    await table.solve(message);
    expect(table.discord.requestCount - requests, name).toBe(taps);
    expect(textOf(message)).toContain('Solved');
    await press(alice, 'Next lesson', message);
  }
  await press(alice, 'Play White', message);
  expect(textOf(message)).toContain('That is not it');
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
  const altText = () => message.components[0].items[0].description;
  expect(altText()).not.toContain('Banned');
  expect(JSON.stringify(message.components)).not.toContain('"style":4');
  expect(selectsOf(message)).toHaveLength(2);
  await press(alice, 'e4', message);
  expect(labelsOf(message)).toEqual(['Try again', 'Solution', 'Skip']);
  expect(altText()).not.toContain('Banned');
  await press(alice, 'Try again', message);
  await press(alice, 'd5', message);
  expect(altText()).toContain('Banned for Black: d5');
});

test('White is shown the ban that the lesson is about', async () => {
  const { open } = await openPuzzles();
  const message = await open('gomoku learn', { lesson: 'ban-trap' });
  expect(message.components[0].items[0].description).toContain('Banned for Black: d5');
});
