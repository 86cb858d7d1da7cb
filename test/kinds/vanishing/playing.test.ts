// Vanishing tic-tac-toe as members meet it, through the real client.
import { expect, test } from 'vitest';
import { openHall } from '../../features/tournaments/support.js';
import { buttonsOf, labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { MINUTE, openTable, SECOND } from '../../support/table.js';
import { REPEATED } from './support.js';

const VANISHING = { rules: 'vanishing' };
const SIX = '1,1 2,1 1,2 2,2 3,3 3,1';
const RULE = 'your fourth removes your oldest';

test('the challenge and the first board state the rule, and the next marks to go have a sign', async () => {
  const { alice, bob, run, press, play, board, text } = await openTable();
  await run(alice, 'tictactoe start', { ...VANISHING, opponent: bob.id, first: 'me' });
  expect(text()).toContain(RULE);
  await press(bob, 'Accept');
  expect(text()).toMatch(new RegExp(`Vanishing tic-tac-toe.*${RULE}`, 's'));
  await play(SIX);
  expect(labelsOf(board()).slice(0, 9)).toEqual(['X⏳', 'X', '1,3', 'O⏳', 'O', '2,3', 'O', '3,2', 'X']);
  expect([text().includes(RULE), text()]).toEqual([false, expect.stringContaining('vanish: **X** 1,1 · **O** 2,1')]);
  expect((await press(alice, 'X⏳')).told).toContain('A mark vanishes only after its player has moved');
  await play('1,3');
  expect(labelsOf(board()).slice(0, 3)).toEqual(['1,1', 'X⏳', 'X']);
  await play('1,1 2,3');
  expect([text(), text().includes('⏳')]).toEqual([expect.stringContaining(`<@${alice.id}> wins with 3`), false]);
});

test('a board’s help is about its own game', async () => {
  const { alice, run, press } = await openTable();
  const { told } = await run(alice, 'tictactoe help', VANISHING);
  expect(told).toMatch(/three times is a draw.*`\/tictactoe start rules:vanishing`/s);
  await run(alice, 'tictactoe start', VANISHING);
  const { reply: menu } = await press(alice, 'More');
  await press(alice, 'Help', menu);
  expect(textOf(menu)).toBe(told);
});

test('a server’s marks are used on the buttons, and on a text board if they fit it', async () => {
  const { alice, run, begin, play, resign, board, text } = await openTable();
  await run(alice, 'game-admin marks', { x: '<:cat:123456789012345678>', o: '🐶' });
  await begin('tictactoe', VANISHING);
  await play(SIX);
  const [cat, , , dog] = buttonsOf(board());
  expect([cat, dog]).toMatchObject([{ emoji: { name: 'cat' }, label: '⏳' }, { label: '🐶⏳' }]);
  await resign(alice);
  await run(alice, 'game-admin marks', { x: 'A', o: 'B' });
  await begin('tictactoe', { ...VANISHING, style: 'text' });
  await play(SIX);
  expect(text()).toContain('1 ~A~| A |');
});

test('a rated game goes on through a restart to a draw by repetition, and has its own record', async () => {
  const { alice, run, pick, begin, type, pass, restart, board, text } = await openTable();
  await begin('tictactoe', { ...VANISHING, first: 'random' });
  for (const [index, move] of REPEATED.split(' ').entries()) {
    await type(move);
    expect(text().includes('has come up twice')).toBe(index >= 13 && index < 21);
    await (index === 15 ? restart() : pass(SECOND));
  }
  expect(text()).toMatch(/the same position came up three times.*Ratings: /s);
  expect(labelsOf(board())).not.toContain('Try vanishing marks');
  expect((await run(alice, 'tictactoe stats', VANISHING)).told).toContain('Vanishing tic-tac-toe: **1500?**');
  expect((await run(alice, 'tictactoe stats')).told).toMatch(/finished no game.*`rules:vanishing`/s);
  const tops = async (values) => textOf((await run(alice, 'tictactoe leaderboard', values)).interaction.messages[0]);
  expect([await tops(VANISHING), await tops()]).toEqual([
    expect.stringMatching(/Vanishing.*1500\?/s),
    expect.stringContaining('Nobody is on it yet'),
  ]);
  const { reply: history } = await run(alice, 'game history');
  expect((await pick(alice, [selectsOf(history)[0].options[0].value], history, 1)).told).toContain(REPEATED);
});

test('the level follows the member’s results in this game alone', async () => {
  const { alice, run, play, resign, pass, text } = await openTable();
  await run(alice, 'tictactoe start', VANISHING);
  expect(text()).toContain('Level Easy 2');
  await play('2,2');
  await resign(alice);
  await pass(SECOND);
  for (const [rules, level] of Object.entries({ vanishing: '(Easy)', ultimate: '(Easy 2)', classic: '(Random)' })) {
    await run(alice, 'tictactoe start', { rules });
    expect(text()).toContain(level);
    await resign(alice);
  }
});

test('a line is drawn only until it comes back to a cell, and is named in full', async () => {
  const { alice, bob, press, begin, play, resign } = await openTable();
  await begin('tictactoe', VANISHING);
  await play('1,2 2,2');
  await resign(bob);
  const { reply: review } = await press(alice, 'Review');
  await expect.poll(() => textOf(review)).toContain('The analysis is exact');
  const { reply: explored } = await press(alice, 'Explore', review);
  await press(alice, 'Best move', explored);
  const line = /wins by force: (.*)/.exec(textOf(explored))[1].split('\u00a0→ ');
  const fresh = line.findIndex((move, index) => ['1,2', '2,2', ...line.slice(0, index)].includes(move));
  expect(fresh).toBeGreaterThan(0);
  expect(textOf(explored).match(/\(\d\)/g)).toHaveLength(fresh);
});

test('a hint does not praise a move after which the opponent wins at once', async () => {
  const { alice, bob, press, begin, play, resign } = await openTable();
  await begin('tictactoe', VANISHING);
  await play('2,1 2,3 3,2 1,1 3,3 3,1');
  await resign(bob);
  const { reply: review } = await press(alice, 'Review');
  await press(alice, '⏭️', review);
  const { reply: explored } = await press(alice, 'Explore', review);
  await press(alice, 'Expert', (await press(alice, 'Play from here', explored)).reply);
  const { told } = await press(alice, 'Hint');
  expect([told, told.includes('It makes')]).toEqual([expect.stringContaining('win with their next move'), false]);
});

test('a tournament plays it on a clock', async () => {
  const { open, live, pass, allBoards } = await openHall(3);
  await open({ ...VANISHING, pace: '5+5' });
  expect(textOf(live()[0])).toMatch(new RegExp(`Vanishing tic-tac-toe.*Rated.*${RULE}.*⏱️`, 's'));
  await pass(20 * MINUTE);
  expect(textOf(allBoards()[0])).toContain('wins');
});

test.each([
  [{ ...VANISHING, size: 5 }, 'Vanishing tic-tac-toe is always played on the same board. Leave out `size` and `line`.'],
  [{ ...VANISHING, line: 4 }, 'always played on the same board'],
  [{ rules: 'ultimate', size: 3 }, 'Ultimate tic-tac-toe is always played on the same board'],
  [{ rules: 'ultimate', style: 'buttons' }, 'only up to 5×5'],
  [{ ...VANISHING, style: 'picture' }, 'Vanishing tic-tac-toe has no picture'],
  [{ size: 7, style: 'picture' }, 'Tic-tac-toe has no picture'],
  [{ rated: true, open: true }, 'has no ratings under these rules'],
  [{ ...VANISHING, rated: true }, 'with the first move drawn at random.'],
])('/tictactoe start %j is refused', async (values, words) => {
  const { alice, run, boards } = await openTable();
  expect([(await run(alice, 'tictactoe start', values)).told, boards()]).toEqual([expect.stringContaining(words), []]);
});
