// Where a /move goes when a member has more than one board in the channel.
import { expect, test } from 'vitest';
import { formatMove } from '../../../src/engine/index.js';
import { labelsOf, textOf } from '../../support/reading.js';
import { HOUR, MINUTE, SECOND } from '../../support/table.js';
import { openPuzzles } from '../puzzles/support.js';

/** Alice is to move in a rated game. A second passes before each of her commands. */
async function openScene(pace = '1d') {
  const table = await openPuzzles();
  const { alice, begin, type, elapse, behind } = table;
  const run = async (name, values, member = alice) => elapse(SECOND).then(() => table.run(member, name, values));
  return {
    ...table,
    run,
    move: (row, member) => run('move', { row }, member),
    async startGame() {
      await elapse(SECOND);
      await begin('gomoku', { pace, first: 'random', style: 'text' });
      await type(table.actor() === alice ? 'a1 a15' : 'a15');
    },
    async openDaily() {
      const { reply } = await run('gomoku daily');
      return { daily: reply, answer: formatMove('club', 15, (await behind(reply)).line[0]) };
    },
  };
}

test('just after a loss on time it says so, and uses up no attempt at the puzzle that was left open', async () => {
  const { alice, openDaily, startGame, pass, move, press, behind, standing } = await openScene('30s');
  const { daily, answer } = await openDaily();
  await startGame();
  await pass(MINUTE);
  const { reply, told } = await move(answer);
  expect(told).toMatch(/That game is over\..*ran out of time\.\nYour move has not been played/);
  expect([(await behind(daily)).attempt.step, await standing()]).toEqual([0, undefined]);
  await press(alice, `Daily puzzle · ${answer}`, reply);
  expect(textOf(reply)).toContain('is right');
});

test('with no other board it says that the game is over, for an hour', async () => {
  const { startGame, pass, move } = await openScene('30s');
  await startGame();
  await pass(MINUTE);
  expect((await move('h8')).told).toBe('That game is over.');
  await pass(HOUR);
  expect((await move('h8')).told).toContain('You have no game');
});

test('it goes to the puzzle or the exploration that was opened last, and back to the game once that is used', async () => {
  const { startGame, openDaily, run, move, text } = await openScene();
  await startGame();
  const before = text();
  expect((await move((await openDaily()).answer)).told).toContain('is right');
  await run('gomoku position');
  expect((await move('h8')).told).toContain('Tried: h8');
  expect(text()).toBe(before);
  await run('game board');
  expect((await move('h8')).told).toBe('');
  expect(text()).toMatch(/Last move: . h8/u);
});

test('it asks if the opponent has moved since the puzzle was touched, and only once', async () => {
  const { alice, bob, startGame, openDaily, move, press, elapse, text } = await openScene();
  await startGame();
  await move('c1');
  const { answer } = await openDaily();
  await move('c15', bob);
  const { reply } = await move(answer);
  expect(labelsOf(reply)).toEqual([`Daily puzzle · ${answer}`, `Game · ${answer}`]);
  await elapse(SECOND);
  await press(alice, `Game · ${answer}`, reply);
  expect(text()).toContain(` ${answer}\n`);
  await move('e15', bob);
  expect((await move('e1')).told).toBe('');
});

test('a move that is typed too early is refused, and one that fits only another board is not played unasked', async () => {
  const { startGame, openDaily, run, move, text } = await openScene();
  await openDaily();
  await startGame();
  await run('tictactoe puzzle');
  const { reply, told } = await move('h8');
  expect([told, labelsOf(reply)]).toEqual([expect.stringContaining('Which board'), ['Game · h8']]);
  expect(text()).not.toContain('h8');
  await run('game board');
  await move('h8');
  expect((await move('2 2')).told).toContain('not your turn');
});

test('a game that ended while the puzzle was open is mentioned before the puzzle takes a move', async () => {
  const { bob, startGame, openDaily, move, pass, standing } = await openScene('30s');
  await startGame();
  await move('c1');
  await openDaily();
  await move('c15', bob);
  await pass(MINUTE);
  const { reply, told } = await move('f9');
  expect([told, labelsOf(reply)]).toEqual([expect.stringContaining('That game is over.'), ['Daily puzzle · f9']]);
  expect(await standing()).toBeUndefined();
});

test.each([
  ['a solved puzzle', async ({ run, solve }) => solve((await run('gomoku puzzle')).reply)],
  ['a lesson that asks for a colour', ({ run }) => run('gomoku learn', { lesson: 'swap2' })],
])('after %s it is not played in the game unasked', async (_, use) => {
  const scene = await openScene();
  await use(scene);
  expect((await scene.move('e6')).told).toBe('The puzzle or lesson that you used last takes no move now.');
  await scene.startGame();
  await use(scene);
  expect(labelsOf((await scene.move('e6')).reply)).toEqual(['Game · e6']);
});

test('a click that only changes the view is a use of its board', async () => {
  const { alice, startGame, run, move, press, pickColumn, elapse, openDaily } = await openScene();
  const { reply: exploration } = await run('gomoku position');
  const { daily, answer } = await openDaily();
  await startGame();
  await elapse(SECOND);
  await press(alice, 'Done', exploration);
  expect((await move('g7')).told).toContain('Tried: g7');
  await elapse(SECOND);
  await pickColumn(alice, 'd', daily);
  expect((await move(answer)).told).toContain('is right');
});

test('so is every hint', async () => {
  const { run, move, openDaily, standing, text } = await openScene();
  await run('gomoku start', { style: 'text' });
  await run('game hint');
  await openDaily();
  await run('game hint');
  expect([(await move('a1')).told, await standing()]).toEqual(['', undefined]);
  expect(text()).toContain(' 1 X');
});
