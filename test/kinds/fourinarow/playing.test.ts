// Four in a Row as members meet it, through the real client.
import { expect, test } from 'vitest';
import { bank } from '../../../src/features/puzzles/bank.js';
import { lineOf } from '../../../src/kinds/index.js';
import { openHall } from '../../features/tournaments/support.js';
import { buttonOn, labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { MINUTE, openTable, SECOND } from '../../support/table.js';

const LETTERS = { '🔴': 'x', '🟨': 'o', '🎯': 'X', '⭐': 'O', '🔻': 'v', '🔶': 'w', '🔹': '.' };
const CELL = Object.keys(LETTERS).join('|');
const rowsOf = (text) =>
  text
    .match(new RegExp(`^(${CELL}){7}$`, 'gmu'))
    .map((row) => row.replace(new RegExp(CELL, 'gu'), (cell) => LETTERS[cell]));
const NUMBERS = '1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣';
const DRAWN = '455714637617614767242476316455122212535333';

test('a bare start shows an empty board, and the computer replies in the answer to a tap', async () => {
  const { alice, run, press, board, text } = await openTable();
  await run(alice, 'fourinarow start');
  expect([rowsOf(text()), labelsOf(board())]).toEqual([
    Array(6).fill('.......'),
    [...'1234567', 'Undo', 'Hint', 'More'],
  ]);
  expect(text()).toMatch(new RegExp(`Four in a Row.*${NUMBERS}.*Level Easy 2`, 'su'));
  await press(alice, '4');
  expect([rowsOf(text())[5][3], rowsOf(text()).join('').replaceAll('.', '')]).toEqual([
    'x',
    expect.stringMatching(/^(xO|Ox)$/),
  ]);
  await press(alice, 'Undo');
  expect(rowsOf(text())).toEqual(Array(6).fill('.......'));
});

test('a rated game goes on through a restart, shows its winning line, and is exported as solvers write it', async () => {
  const { alice, bob, run, pick, begin, play, type, actor, restart, text } = await openTable();
  await begin('fourinarow', { first: 'random' });
  const [opener, responder] = actor() === alice ? [alice, bob] : [bob, alice];
  await play('1 2 2 3 3 4');
  await restart();
  await type('3 ４ (4) 7️⃣ 4.');
  expect(rowsOf(text())).toEqual(['.......', '.......', '...X...', '..Xx...', '.Xxo...', 'Xooo..o']);
  expect(text()).toMatch(new RegExp(`<@${opener.id}> wins with 4 in a row.*<@${opener.id}> 1662\\?`, 's'));
  expect((await run(opener, 'fourinarow stats')).told).toContain('Four in a Row: **1662?**');
  expect(textOf((await run(alice, 'fourinarow leaderboard')).interaction.messages[0])).toContain(
    `\`1.\` <@${opener.id}>`,
  );
  const { reply: history } = await run(responder, 'game history');
  const [{ value: gameId }] = selectsOf(history)[0].options;
  expect((await pick(responder, [gameId], history, 1)).told).toContain('\n12233434474\n');
});

test('a full column is disabled, what is no column is refused, and a clock runs out', async () => {
  const { alice, run, begin, play, pass, board, text } = await openTable();
  await begin('fourinarow', { pace: '5+5' });
  await play('1 1 1 1 1 1');
  expect([buttonOn(board(), '1').disabled, buttonOn(board(), '2').disabled]).toEqual([true, undefined]);
  expect((await run(alice, 'move', { row: '1' })).told).toBe('That column is full. Pick another.');
  for (const values of [{ row: '0' }, { row: '8' }, { row: 'h8' }, { row: '2', col: '3' }, { row: '44' }]) {
    expect((await run(alice, 'move', values)).told).toBe('Type one column from 1 to 7: `/move 4`.');
  }
  expect((await run(alice, 'move', { row: 'pass' })).told).toBe('Only Renju allows a pass.');
  await pass(7 * MINUTE);
  expect(text()).toContain(`<@${alice.id}> ran out of time`);
});

test('a full board is a draw, and the rematch swaps the discs', async () => {
  const { alice, bob, press, begin, play, pass, actor, text } = await openTable();
  await begin('fourinarow');
  for (const column of DRAWN) {
    await play(column);
    await pass(SECOND);
  }
  expect(text()).toContain('the board is full');
  await press(alice, 'Rematch');
  await press(bob, 'Accept');
  expect(actor()).toBe(bob);
});

test('a member who confirms each move sees the column marked, and then plays it', async () => {
  const { press, begin, actor, text } = await openTable();
  await begin('fourinarow', { first: 'random' });
  const mover = actor();
  await press(mover, 'Confirm each move', (await press(mover, 'More')).reply);
  await press(mover, '5');
  expect([rowsOf(text())[5], text()]).toEqual(['.......', expect.stringContaining('4️⃣⬆️6️⃣')]);
  await press(mover, 'Place 5');
  expect(rowsOf(text())[5]).toBe('....X..');
});

test('a hint marks its column and says what the position is worth', async () => {
  const { alice, run, press, text } = await openTable();
  await run(alice, 'fourinarow start', { level: 'expert' });
  const { told, reply } = await press(alice, 'Hint');
  expect(told).toMatch(/3️⃣💡5️⃣.*Play \*\*4\*\*\. From there you can force a win\. The win takes 21 moves/su);
  await press(alice, 'Place 4', reply);
  await expect.poll(() => rowsOf(text()).join('').replaceAll('.', '')).toHaveLength(2);
});

test('a hint in a lost position says how long the opponent needs', async () => {
  const { alice, run, press, text } = await openTable();
  await run(alice, 'fourinarow start', { level: 'expert' });
  await press(alice, '1');
  await expect.poll(text).not.toContain('is thinking');
  // The second player then wins with their 20th disc, and has played one.
  expect((await press(alice, 'Hint')).told).toMatch(/This position is lost.*Your opponent can win within 19 moves\./);
});

test('a review draws the line that a move allowed, and leads to Retry and Explore', async () => {
  const { alice, run, press, board, text } = await openTable();
  await run(alice, 'fourinarow start', { level: 'expert' });
  while (!text().includes('wins with')) {
    await press(
      alice,
      [...'1727'].find((column) => !buttonOn(board(), column).disabled),
    );
    await expect.poll(text).not.toContain('is thinking');
  }
  const { reply: review } = await press(alice, 'Review');
  await expect.poll(() => textOf(review)).toContain('The analysis is exact');
  await press(alice, 'Show the answer', review);
  expect(textOf(review)).toContain('Move 1 (**🔴** 1) lost the game');
  expect([rowsOf(textOf(review)).join(''), textOf(review)]).toEqual([
    expect.stringContaining('w'),
    expect.stringContaining('the moves that would follow'),
  ]);

  const { reply: explored } = await press(alice, 'Explore', review);
  await press(alice, 'Best move', explored);
  expect(textOf(explored)).toMatch(/wins by force: \d/);
  await press(alice, 'Try a move', explored);
  await press(alice, '6', explored);
  expect(textOf(explored)).toContain('Tried: 6');

  await press(alice, /^Retry move/, review);
  expect(text()).toMatch(/💡 Suggested: \*\*\d\*\*/u);
});

test('a review says of each swing whose move it was, and what the better move achieves', async () => {
  const { alice, press, begin, play } = await openTable();
  await begin('fourinarow');
  await play('4 4 5 5 3 3 2');
  const { reply: review } = await press(alice, 'Review');
  await expect.poll(() => textOf(review)).toContain('Move 3 (**🔴** 5) gave the opponent a chance to win');
  const pages = [];
  for (let page = 0; page < 3; page++) {
    pages.push(textOf(review));
    await press(alice, 'Another mistake', review);
  }
  const pageOf = (move) => pages.find((text) => text.includes(`Move ${move} of 7`));
  expect([pageOf(3), pageOf(4)]).toEqual([
    expect.stringMatching(/gave the opponent a forced win.*Better is \*\*4\*\*\. It wins against the best defence/s),
    expect.stringMatching(/lost the game.*Better is \*\*3\*\*\. It blocks a double threat\. It wins against/s),
  ]);
});

test('a review does not blame the second player’s best move', async () => {
  const { alice, bob, run, press, begin, play } = await openTable();
  await begin('fourinarow');
  await play('4 4 4');
  await press(bob, 'Resign', (await run(bob, 'game resign')).reply);
  const { reply: review } = await press(alice, 'Review');
  await expect.poll(() => textOf(review)).toContain('the first player has a forced win, and they never let it go');
  expect(textOf(review)).not.toContain('It allows');
});

test('the computer says nothing about the position of a rated game that a member is playing', async () => {
  const { alice, run, press, pick, begin, play } = await openTable();
  await begin('fourinarow');
  await play('4 4 5 5 3 3 2');
  await begin('fourinarow', { first: 'random' });
  await play('4 4 3 3');
  const { reply: history } = await run(alice, 'game history');
  const { reply: review } = await pick(alice, [selectsOf(history)[0].options[0].value], history);
  expect(textOf(review)).toContain('has no analysis until that one is over');
  await press(alice, '◀️', review);
  const { reply: explored } = await press(alice, 'Explore', review);
  expect((await press(alice, 'Best move', explored)).told).toContain('the computer will not help');
});

test('a puzzle refutes a wrong column, is solved with the buttons, and is rated', async () => {
  const { alice, run, press, db } = await openTable();
  const { reply } = await run(alice, 'fourinarow puzzle', { theme: 'zugzwang' });
  const { slot } = await db.selectFrom('attempts').select('slot').executeTakeFirstOrThrow();
  const line = lineOf(bank().get(slot.split('.')[1]).goal.answers).map((column) => String(column + 1));
  expect(textOf(reply)).toMatch(/to move and win in \d moves\.$/);
  await press(
    alice,
    [...'1234567'].find((column) => column !== line[0] && !buttonOn(reply, column).disabled),
    reply,
  );
  expect(textOf(reply)).toMatch(/❌.*Your puzzle rating/s);
  await press(alice, 'Try again', reply);
  for (const column of line.filter((_, index) => index % 2 === 0)) await press(alice, column, reply);
  expect([textOf(reply), rowsOf(textOf(reply)).join('')]).toEqual([
    expect.stringMatching(/Solved.*Who must fill the column/s),
    expect.stringMatching(/(X.*){4}|(O.*){4}/),
  ]);
  expect((await run(alice, 'fourinarow stats')).told).toContain('Puzzle rating');
});

test('a tournament gives each pair two games, and finds a winner', async () => {
  const { open, live, playersOn, press, use, tick, standings, playOut } = await openHall(3);
  await open({ format: 'round-robin' }, 'fourinarow');
  const [board] = live();
  const both = playersOn(board);
  for (const [turn, column] of [...'4455332'].entries()) await press(both[turn % 2], column, board);
  await tick(2 * SECOND);
  expect(standings()).toMatch(new RegExp(`Four in a Row.*Two games a round.*<@${both[0].id}> \\*\\*1\\*\\*`, 's'));
  await playOut();
  expect(standings()).toContain('🥇');
  const [, games] = (await use(both[0], 'Export')).reply.attachments;
  expect(String(games.data).split('\n')[0]).toBe(`4455332 1-0 ${both[0].name} - ${both[1].name}`);
});
