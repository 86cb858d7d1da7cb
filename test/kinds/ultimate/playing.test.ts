// Ultimate tic-tac-toe as members meet it, through the real client.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { createPosition } from '../../../src/engine/index.js';
import { translator } from '../../../src/i18n/index.js';
import { ultimateLook } from '../../../src/kinds/ultimate/drawing.js';
import { RULES } from '../../../src/kinds/ultimate/rules.js';
import { openHall } from '../../features/tournaments/support.js';
import { altOf, buttonOn, buttonsOf, labelsOf, textOf } from '../../support/reading.js';
import { openTable, SECOND } from '../../support/table.js';
import { GAMES, nameOf } from './support.js';

const ULTIMATE = { rules: 'ultimate' };
const BOARDS = ['↖️', '⬆️', '↗️', '⬅️', '⏺️', '➡️', '↙️', '⬇️', '↘️'];
/** O wins the centre board, and X sends O back to it. */
const TO_FREE_CHOICE = '5,5 4,4 2,2 4,5 2,5 4,6 2,8';
const keysOf = (message) => labelsOf(message).slice(0, 9).join(' ');

test('the first move is two taps, with a way back, and the next is one', async () => {
  const { alice, bob, press, begin, board, text } = await openTable();
  await begin('tictactoe', ULTIMATE);
  expect([keysOf(board()), text()]).toEqual([
    BOARDS.join(' '),
    expect.stringMatching(/three boards in a row.*Tap any open board/s),
  ]);
  expect((await press(bob, '↖️')).told).toContain('turn');
  await press(alice, '↖️');
  await press(alice, 'Back');
  await press(alice, '↗️');
  expect(keysOf(board())).toBe('1,7 1,8 1,9 2,7 2,8 2,9 3,7 3,8 3,9');
  expect(text()).toContain('Picked board: ↗️ **top right**');
  await press(alice, '3,7');
  expect([keysOf(board()), labelsOf(board()).includes('Back')]).toEqual(['7,1 7,2 7,3 8,1 8,2 8,3 9,1 9,2 9,3', false]);
  expect([text(), altOf(board())]).toEqual([
    expect.stringContaining('Board to play in: ↙️ **bottom left**'),
    'Ultimate tic-tac-toe 9×9. Board to play in: bottom left. Last move: 3,7. X: 3,7.',
  ]);
});

test('a refusal says which board must be played', async () => {
  const { alice, bob, run, begin, type, board, text } = await openTable();
  const told = async (member, row, col) => (await run(member, 'move', col ? { row, col } : { row })).told;
  await begin('tictactoe', ULTIMATE);
  expect(await told(alice, '5', '5')).toBe('');
  const centre = 'You must play in this board: ⏺️ **centre**, which is rows 4–6 and columns 4–6.';
  expect(await told(bob, '1 1')).toBe(`The last move sent you to another board.\n${centre}`);
  expect(await told(bob, '5 5')).toBe(`That spot is already taken. Pick a free one.\n${centre}`);
  expect(await told(bob, '10 1')).toContain('from 1 to 9');
  await type(TO_FREE_CHOICE.slice(4));
  expect(await told(bob, '6 6')).toContain('already won or full');
  expect(text()).toContain('The last cell points to a won or full board.');
  expect([keysOf(board()), buttonOn(board(), 'O').disabled]).toEqual([BOARDS.with(4, 'O').join(' '), true]);
});

test('the text form shows the won boards, the last move and where to play', async () => {
  const { bob, press, begin, type, text } = await openTable();
  await begin('tictactoe', { ...ULTIMATE, style: 'text' });
  await type(TO_FREE_CHOICE);
  await press(bob, '↘️');
  expect(text()).toContain(
    [
      '   1 2 3   4 5 6   7 8 9',
      '1  . . . | . . . | . . .',
      '2  . X . | . X . | .(X).',
      '3  . . . | . . . | . . .',
      '  -------|-------|-------',
      '4  . . . | / - \\ | . . .',
      '5  . . . | | O | | . . .',
      '6  . . . | \\ - / | . . .',
      '  -------|-------|-------',
      '7  . . . | . . . | + + +',
    ].join('\n'),
  );
});

test('a server’s emoji go on the buttons with a key, since the picture cannot show them', async () => {
  const { alice, run, begin, type, board, text } = await openTable();
  await run(alice, 'game-admin marks', { x: '🐱', o: '🐶' });
  await begin('tictactoe', ULTIMATE);
  await type('5,5');
  expect([labelsOf(board())[4], text()]).toEqual(['🐱', expect.stringContaining('**🐱** = X · **🐶** = O')]);
});

test.each([
  [{ x: 'A', o: 'b' }, '5  . . . | +(A)+ |', false],
  [{ x: '+', o: '.' }, '5  . . . | +(X)+ |', true],
])('the text form draws the marks %j only if they are letters', async (marks, line, hasKey) => {
  const { alice, run, begin, type, text } = await openTable();
  await run(alice, 'game-admin marks', marks);
  await begin('tictactoe', { ...ULTIMATE, style: 'text' });
  await type('5,5');
  expect([text(), text().includes(' = X')]).toEqual([expect.stringContaining(line), hasKey]);
});

test('a member who confirms each move keeps the picked board until they have', async () => {
  const { press, begin, actor, text, board } = await openTable();
  await begin('tictactoe', { ...ULTIMATE, first: 'random' });
  const mover = actor();
  await press(mover, 'Confirm each move', (await press(mover, 'More')).reply);
  for (const label of ['↖️', '1,1', 'Back', '⏺️', '4,4']) await press(mover, label);
  expect(text()).not.toContain('Last move');
  await press(mover, 'Place 4,4');
  expect([text(), labelsOf(board())[0]]).toEqual([expect.stringContaining('Last move: **X** 4,4'), '1,1']);
});

test.each([
  ['x', 'wins with three boards in a row'],
  ['draw', 'no small board is left'],
])('a rated game that ends in %s is played by taps through a restart, and reviewed', async (ending, words) => {
  const { alice, run, press, begin, actor, pass, restart, board, text } = await openTable();
  await begin('tictactoe', { ...ULTIMATE, first: 'random' });
  const [shortest] = GAMES.filter(({ result }) => result === ending).sort((a, b) => a.moves.length - b.moves.length);
  for (const [index, point] of shortest.moves.entries()) {
    const arrow = BOARDS[3 * Math.floor(point / 27) + Math.floor((point % 9) / 3)];
    if (labelsOf(board()).includes(arrow)) await press(actor(), arrow);
    expect((await press(actor(), nameOf(point))).told).toBe('');
    await (index === 20 ? restart() : pass(SECOND));
  }
  expect(text()).toMatch(new RegExp(`${words}.*Ratings: `, 's'));
  expect((await run(alice, 'tictactoe stats', ULTIMATE)).told).toMatch(/Ultimate tic-tac-toe: \*\*\d+\?/);
  const { reply: review } = await press(alice, 'Review');
  expect([textOf(review), altOf(review)]).toEqual([
    expect.stringContaining('A deeper mistake may have gone unseen'),
    expect.stringContaining('Boards won by'),
  ]);
});

test('expert replies from the pool, a hint claims nothing, and Explore calls its figure an estimate', async () => {
  const { alice, run, press, type, resign, board, text } = await openTable();
  await run(alice, 'tictactoe start', { ...ULTIMATE, level: 'expert' });
  await type('5,5');
  await expect.poll(text).toContain('Last move: **O**');
  const { told, reply: hint } = await press(alice, 'Hint');
  expect([told, altOf(hint)]).toEqual([
    expect.stringContaining('I see no forced win'),
    expect.stringContaining('Suggested'),
  ]);
  await resign(alice);
  const { reply: explored } = await press(alice, 'Explore', (await press(alice, 'Review', board())).reply);
  await press(alice, 'Best move', explored);
  expect(textOf(explored)).toMatch(/Estimate: .*I found no forced win/s);
  await press(alice, '⏮️', explored);
  for (const label of ['Try a move', '↘️', '9,9']) await press(alice, label, explored);
  expect([textOf(explored), buttonsOf(explored)[0].label]).toEqual([expect.stringContaining('Tried: 9,9'), '7,7']);
  expect((await run(alice, 'move', { row: '1 1' })).told).toContain('**bottom right**');
});

test('a tournament plays it', async () => {
  const { open, live, playOut, standings } = await openHall(3);
  await open({ ...ULTIMATE, rounds: 1 });
  expect(keysOf(live()[0])).toBe(BOARDS.join(' '));
  await playOut();
  expect(standings()).toContain('Ultimate tic-tac-toe');
});

test('the text form shows a better move even in a board that the move played has won', () => {
  const [look, position] = [ultimateLook(RULES), createPosition(RULES, [40, 30, 10, 31, 13, 32])];
  const [grid] = look.textBoard(translator('en-US'), { position, look, overlay: { suggestion: 50 } });
  expect(grid).toContain('6  . . . | \\ - ! |');
});

test('the picture shows who has won a board, the last move, and where the reply must go', async () => {
  const look = ultimateLook(RULES);
  const position = createPosition(RULES, [40, 30, 10, 31, 13, 32, 6]);
  const { files } = await look.picture(translator('en-US'), { position, look, overlay: {} }, '');
  const pen = createCanvas(720, 720).getContext('2d');
  pen.drawImage(await loadImage(files[0].data), 0, 0);
  const middleOf = (line) => 11 + 70 * line + 16 * Math.floor((line - 1) / 3);
  function colourAt(row, column, across = 0) {
    const [red, green, blue] = pen.getImageData(middleOf(column) + across, middleOf(row), 1, 1).data;
    if (red === green && green === blue) return red > 200 ? 'white' : 'black';
    return blue > red + 99 ? 'blue' : green > red + 99 ? 'green' : red > green + 99 ? 'red' : 'pale';
  }
  expect({
    mark: colourAt(2, 2),
    wonBoard: colourAt(5, 5, 63),
    lastMove: [colourAt(1, 7, 32), colourAt(2, 5, 32)],
    toPlay: [colourAt(1, 1), colourAt(1, 1, -39), colourAt(9, 9), colourAt(9, 7, -39)],
  }).toEqual({
    mark: 'blue',
    wonBoard: 'red',
    lastMove: ['black', 'white'],
    toPlay: ['pale', 'green', 'white', 'black'],
  });
});
