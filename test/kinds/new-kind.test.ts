// A new kind is its folder, one line in the list, and its words. Here the two mocks stand for the last two.
import { expect, test, vi } from 'vitest';
import { commandDefinitions } from '../../src/bot/definitions.js';
import {
  createPosition,
  defineRuleSet,
  FREESTYLE,
  placeStone,
  play as playMove,
  sideOfMove,
} from '../../src/engine/index.js';
import { openHall } from '../features/tournaments/support.js';
import { buttonOn, buttonsOf, labelsOf, selectsOf, textOf } from '../support/reading.js';
import { MINUTE, openTable, SECOND } from '../support/table.js';

vi.mock('../../src/kinds/list.js', async (original) => ({
  KIND_LIST: [...(await original()).KIND_LIST, (await import('./drop/index.js')).drop],
}));
vi.mock('../../src/i18n/index.js', async (original) => {
  const [real, { default: words }] = [await original(), await import('./drop/words.json')];
  return { ...real, translator: (locale) => (key, values) => words[key] ?? real.translator(locale)(key, values) };
});

/** Up the fourth column, to the fifth row, which a square board would lack. */
const SECOND_PLAYER_WINS = '4 1 4 4 1 4 2 4';
const rowsOf = (text) => text.match(/^[🔴🟡⚫]{4}$/gmu);

test('it has the commands that every kind has, and none for what it leaves out', async () => {
  const { options } = commandDefinitions('global').find(({ name }) => name === 'drop');
  expect(options.map(({ name }) => name)).toEqual([
    'start',
    'help',
    'together',
    'puzzle',
    'tournament',
    'stats',
    'leaderboard',
  ]);
  const { alice, run } = await openTable();
  const { told, reply } = await run(alice, 'drop help');
  expect([told, labelsOf(reply)]).toEqual([
    expect.stringContaining('Three in a row wins'),
    ['Play the computer', 'Solve a puzzle', 'All games'],
  ]);
});

test('a challenge is played by its buttons and by /move, through a restart, and is rated and kept', async () => {
  const { alice, bob, run, press, pick, begin, play, type, actor, restart, board, text } = await openTable();
  await begin('drop', { first: 'random' });
  const [opener, responder] = actor() === alice ? [alice, bob] : [bob, alice];
  expect([text(), labelsOf(board())]).toEqual([
    expect.stringContaining('Drop 4×5** · Rated'),
    ['1', '2', '3', '4', 'Draw', 'More'],
  ]);
  await play(SECOND_PLAYER_WINS.slice(0, 7));
  await restart();
  expect((await run(opener, 'move', { row: 'h8' })).told).toBe('Type a column from 1 to 4.');
  await type(SECOND_PLAYER_WINS.slice(8));
  expect(rowsOf(text())).toEqual(['⚫⚫⚫🟡', '⚫⚫⚫🟡', '⚫⚫⚫🟡', '🔴⚫⚫🔴', '🟡🔴⚫🔴']);
  expect(text()).toMatch(new RegExp(`<@${responder.id}> wins with 3 in a row.*<@${responder.id}> 1662\\?`, 's'));

  expect((await run(responder, 'drop stats')).told).toContain('Drop: **1662?**');
  expect(textOf((await run(alice, 'drop leaderboard')).interaction.messages[0])).toContain(
    `\`1.\` <@${responder.id}> **1662?**`,
  );
  expect((await run(responder, 'gomoku stats')).told).not.toContain('1662');
  const { reply: history } = await run(opener, 'game history');
  expect(textOf(history)).toContain('Drop 4×5');
  const [{ value: gameId }] = selectsOf(history)[0].options;
  expect((await pick(opener, [gameId], history, 1)).told).toContain(SECOND_PLAYER_WINS);
  const { reply: replay } = await pick(opener, [gameId], history);
  await press(opener, '◀️', replay);
  expect([rowsOf(textOf(replay))[0], textOf(replay)]).toEqual([
    '⚫⚫⚫⚫',
    expect.stringContaining('no hints or analysis'),
  ]);
});

test('a full column is refused, a move can be taken back, and a clock runs out', async () => {
  const { alice, bob, run, press, begin, play, pass, board, text } = await openTable();
  await begin('drop', { pace: '5+5' });
  await play('1 1 1 1 1');
  expect([buttonOn(board(), '1').disabled, (await run(bob, 'move', { row: '1' })).told]).toEqual([
    true,
    'That column is full.',
  ]);
  await press(alice, 'Undo');
  await press(bob, /^Allow/);
  expect([rowsOf(text())[0], text()]).toEqual(['⚫⚫⚫⚫', expect.stringContaining('⏱️')]);
  await pass(6 * MINUTE);
  expect(text()).toMatch(new RegExp(`<@${alice.id}> ran out of time`));
});

test('a bare start plays a computer that moves at random, and gives no hints', async () => {
  const { alice, run, press, board, text } = await openTable();
  await run(alice, 'drop start');
  expect([labelsOf(board()).includes('Hint'), (await run(alice, 'game hint')).told]).toEqual([
    false,
    expect.stringContaining('no hints'),
  ]);
  for (let moves = 0; moves < 10 && text().includes('to move'); moves++) {
    await press(alice, buttonsOf(board()).find(({ disabled }) => !disabled).label);
  }
  await press(alice, 'Play again');
  expect(rowsOf(text())).toEqual(Array(5).fill('⚫⚫⚫⚫'));
});

test('a tournament pairs, scores and exports it', async () => {
  const { bob, open, live, playersOn, press, tick, use, standings, playOut } = await openHall(3);
  await open({ format: 'round-robin' }, 'drop');
  const [board] = live();
  const both = playersOn(board);
  for (const [turn, column] of SECOND_PLAYER_WINS.split(' ').entries()) await press(both[turn % 2], column, board);
  await tick(2 * SECOND);
  expect(standings()).toMatch(new RegExp(`Drop 4×5.*<@${both[1].id}> \\*\\*1\\*\\*`, 's'));
  await playOut();
  expect(standings()).toContain('🥇');
  const files = (await use(bob, 'Export')).reply.attachments;
  expect(files.map(({ filename }) => filename.split('.')[1])).toEqual(['csv', 'txt', 'moves', 'png']);
  expect(String(files[1].data)).toContain(`${SECOND_PLAYER_WINS} 0-1 ${both[0].name} - ${both[1].name}\n`);
});

test('its puzzle is written in its own notation, and solved with its own buttons', async () => {
  const { alice, run, press } = await openTable();
  const { reply } = await run(alice, 'drop puzzle');
  expect([rowsOf(textOf(reply)).slice(3), textOf(reply)]).toEqual([
    ['⚫🟡⚫⚫', '⚫🔴⚫⚫'],
    expect.stringContaining('win in 2 moves'),
  ]);
  for (const column of ['3', '4']) await press(alice, column, reply);
  expect([rowsOf(textOf(reply)).at(-1), textOf(reply)]).toEqual(['🟡🔴🔴🔴', expect.stringContaining('Solved')]);
});

test('a rule set can take a mark off the board', () => {
  const ruleSet = defineRuleSet('two-marks', {
    ...FREESTYLE,
    advance(position, point) {
      const own = position.moves.filter((_, index) => sideOfMove(index) === position.toMove);
      if (own.length >= 2) position.cells[own.at(-2)] = null;
      return placeStone(position, point, true);
    },
  });
  const before = createPosition({ size: 3, line: 3, ruleSet }, [0, 3, 1, 4]);
  const { position } = playMove(before, 2);
  expect([position.cells.slice(0, 3), position.result.status, before.cells[0]]).toEqual([
    [null, 'x', 'x'],
    'playing',
    'x',
  ]);
});
