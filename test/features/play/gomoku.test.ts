import { describe, expect, test } from 'vitest';
import { LOCALES, translator } from '../../../src/i18n/index.js';
import { flattenComponents } from '../../../src/playground/stand-in/index.js';
import { altOf, buttonOn, labelsOf, textOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

const columnOf = (point) => point.charCodeAt(0) - 97;
const rowOf = (point) => Number(point.slice(1));

const ENTRY = {
  window: (table, point) => table.play(point),
  move: (table, point) => table.type(point),
  async select(table, point) {
    await table.pickColumn(table.actor(), point[0]);
    await table.play(point);
  },
  async cursor(table, point) {
    const from = buttonOn(table.board(), /^Place/).label.slice('Place '.length);
    const steps = (count, more, less) => Array(Math.abs(count)).fill(count > 0 ? more : less);
    const arrows = [
      ...steps(columnOf(point) - columnOf(from), '➡️', '⬅️'),
      ...steps(rowOf(point) - rowOf(from), '⬆️', '⬇️'),
    ];
    for (const label of [...arrows, `Place ${point}`]) await table.press(table.actor(), label);
  },
};
const GAMES = { 15: 'h8 h9 i8 i9 j8 j9 k8 k9 l8', 19: 'j10 j11 k10 k11 l10 l11 m10 m11 n10' };
const BEFORE_DOUBLE_THREE = 'h8 a1 i8 a3 j9 a5 j10 a7';

describe.each(['freestyle', 'standard', 'renju'])('%s', (rules) => {
  const cases = [15, 19].flatMap((size) => Object.keys(ENTRY).map((entry) => [size, entry]));
  test.each(cases)('a whole game on size %i by %s, with a restart', async (size, entry) => {
    const table = await openTable();
    await table.begin('gomoku', { rules, size, controls: entry === 'cursor' ? 'cursor' : undefined });
    const moves = GAMES[size].split(' ');
    for (const [index, point] of moves.entries()) {
      if (index === 4) await table.restart();
      await ENTRY[entry](table, point);
    }
    expect(table.text()).toContain(`<@${table.alice.id}> wins with 5 in a row`);
    expect(altOf(table.board())).toContain(`Winning line: ${moves.filter((_, index) => index % 2 === 0).join(', ')}.`);
    expect(table.board().attachments).toMatchObject([{ contentType: 'image/png' }]);
  });

  test.each(['random', 'medium'])('the %s computer plays Black to the end', async (level) => {
    const { alice, run, press, pickColumn, board, text } = await openTable();
    await run(alice, 'gomoku start', { rules, level, size: 9, first: 'opponent', style: 'text' });
    const freePoint = () => labelsOf(board()).find((label) => /^[a-i]\d$/.test(label));
    while (labelsOf(board()).includes('More')) {
      for (let column = 0; !freePoint(); column++) await pickColumn(alice, 'abcdefghi'[column]);
      await press(alice, freePoint());
    }
    expect(text()).toMatch(/wins with \d in a row|It’s a draw/);
  });
});

describe('Renju', () => {
  test('a banned point is marked and explained, and loses only when played anyway', async () => {
    const { alice, bob, begin, type, run, pickColumn, press, board, text } = await openTable();
    await begin('gomoku', { rules: 'renju' });
    expect((await run(alice, 'move', { row: 'a1' })).told).toContain('centre, h8');
    await type(BEFORE_DOUBLE_THREE);
    expect(altOf(board())).toContain('Banned for Black: j8.');
    await pickColumn(alice, 'j');
    expect(buttonOn(board(), 'j8').style).toBe(4);
    expect((await press(alice, 'j8')).told).toContain('double three');
    const { reply } = await run(alice, 'move', { row: 'J 8' });
    expect(text()).toContain(`<@${alice.id}> to move`);
    await press(alice, 'Play anyway', reply);
    expect(text()).toContain(`<@${bob.id}> wins: <@${alice.id}> made a banned double three`);
  });

  test('an old "Play anyway" plays nothing', async () => {
    const { alice, begin, type, run, press, text } = await openTable();
    await begin('gomoku', { rules: 'renju', style: 'text' });
    await type(BEFORE_DOUBLE_THREE);
    expect(text()).toContain(' 8 . . . . . . . X X # . . . . .');
    const { reply } = await run(alice, 'move', { row: 'j8' });
    await type('o15 a9');
    await press(alice, 'Play anyway', reply);
    expect([textOf(reply), labelsOf(reply)]).toEqual([expect.stringContaining('moved on'), []]);
  });

  test('Pass asks first, needs three stones, and warns when it would draw', async () => {
    const { alice, bob, begin, type, press, text } = await openTable();
    const askToPass = async (member) => {
      const { reply: menu } = await press(member, 'More');
      return { menu, ...(await press(member, 'Pass', menu)) };
    };
    await begin('gomoku', { rules: 'renju' });
    await type('h8 h9');
    expect((await askToPass(alice)).told).toContain('after the first three stones');
    await type('i9');
    const { menu: first } = await askToPass(bob);
    expect([labelsOf(first), text()]).toEqual([['Cancel', 'Pass'], expect.stringContaining(`<@${bob.id}> to move`)]);
    await press(bob, 'Pass', first);
    const { menu: second } = await askToPass(alice);
    expect(textOf(second)).toContain('ends the game in a draw');
    await press(alice, 'Pass and draw', second);
    expect(text()).toContain('draw: both players passed');
  });

  test.each(LOCALES)('the %s button’s word for a pass can be typed, in any language', async (locale) => {
    const { bob, begin, type, run, text } = await openTable();
    await begin('gomoku', { rules: 'renju', style: 'text' });
    await type('h8 h9 i9');
    await run(bob, 'move', { row: ` ${translator(locale)('button.pass')}。` });
    expect(text()).toContain('Last move: ⚪ pass');
  });
});

describe('Swap2', () => {
  test.each([
    ['Play Black', '⚫ <@bob> · ⚪ <@alice>', 'alice'],
    ['Play White', '⚫ <@alice> · ⚪ <@bob>', 'bob'],
  ])('%s settles the colours, and White moves next', async (choice, sides, next) => {
    const table = await openTable();
    const { alice, bob, begin, play, run, press, restart, board, text } = table;
    await begin('gomoku', { opening: 'swap2', rated: false });
    await play('h8 i9');
    await restart();
    expect(table.actor()).toBe(alice);
    await play('j8');
    expect(labelsOf(board()).slice(0, 3)).toEqual(['Play Black', 'Play White', 'Add two stones']);
    expect((await run(bob, 'move', { row: 'a1' })).told).toContain('First pick a colour');
    expect((await press(alice, choice)).told).toContain('not your turn');
    await press(bob, choice);
    expect(text()).toContain(sides.replace('alice', alice.id).replace('bob', bob.id));
    expect(text()).toContain(`<@${table[next].id}> to move (⚪\u00a0White)`);
    expect((await press(alice, 'Undo')).told).toContain('no move that can be taken back');
  });

  test('adding two stones hands the choice back, and the game is rated', async () => {
    const { alice, bob, begin, play, type, press, restart, board, text } = await openTable();
    await begin('gomoku', { opening: 'swap2', rules: 'standard' });
    await type('h8 a1 i8');
    await press(bob, 'Add two stones');
    await play('h9');
    await restart();
    await play('j8');
    expect(labelsOf(board())).not.toContain('Add two stones');
    await press(alice, 'Play White');
    await type('a3 k8 a5 l8');
    expect(text()).toContain(`<@${bob.id}> wins`);
    expect(text()).toContain(`Ratings: <@${bob.id}> 1662? (+162) · <@${alice.id}> 1338? (−162)`);
  });
});

describe('entering a move', () => {
  test('the window is round the stones, and stays on the board', async () => {
    const { alice, begin, type, run, board } = await openTable();
    await begin('gomoku');
    expect(flattenComponents(board().components)).toHaveLength(38);
    expect((await run(alice, 'move', { row: 'p1' })).told).toContain('from a to o, and rows from 1 to 15');
    await type('k11');
    expect([0, 12, 24].map((index) => labelsOf(board())[index])).toEqual(['i13', '⚫', 'm9']);
    await type('a1 a2');
    expect([0, 20, 24].map((index) => labelsOf(board())[index])).toEqual(['a5', '⚪', 'e1']);
  });

  test('choosing disturbs neither player, and a late click keeps its own point', async () => {
    const { alice, bob, begin, type, choose, pickColumn, press, board, text } = await openTable();
    await begin('gomoku');
    await type('h8 h9');
    const window = { ...board() };
    await pickColumn(alice, 'a');
    expect((await choose(bob, 'Column d')).told).toContain('not your turn');
    await press(bob, 'Draw', window);
    expect(labelsOf(board())).toEqual([
      ...Array.from({ length: 15 }, (_, index) => `a${15 - index}`),
      'Back',
      'Decline',
      'Accept draw',
      'More',
    ]);
    await press(alice, 'Back');
    await pickColumn(alice, 'b');
    await press(alice, 'g7', window);
    expect(text()).toContain('Last move: ⚫ g7');
  });

  test('the cursor cannot leave the board, and Place never follows it to another point', async () => {
    const { alice, bob, begin, type, press, board } = await openTable();
    await begin('gomoku', { controls: 'cursor' });
    await type('h8 a15');
    for (const arrow of ['⬅️', '⬆️']) await press(alice, arrow);
    expect((await press(alice, 'Place a15')).told).toContain('already taken');
    expect((await press(bob, '➡️')).told).toContain('not your turn');
    await press(alice, '➡️');
    const view = { ...board() };
    await press(alice, '➡️', view);
    expect((await press(alice, 'Place b15', view)).told).toContain('no stone was placed');
    expect(altOf(board())).toContain('Cursor: c15. Black: h8. White: a15.');
  });
});

describe('the text fallback', () => {
  test('without Attach Files the board is text', async () => {
    const { channel, begin, play, board, text } = await openTable();
    channel.appPermissions = 0n;
    await begin('gomoku');
    await play('h8');
    expect([board().attachments, text()]).toEqual([[], expect.stringContaining(' 8 . . . . . . .(X). . . . . . .')]);
  });

  test('the cursor and the last move stay apart, side by side or on one point', async () => {
    const { bob, begin, type, press, text } = await openTable();
    await begin('gomoku', { style: 'text', controls: 'cursor' });
    await type('h8');
    expect(text()).toContain(' 8 . . . . . . .[x]. . . . . . .');
    await press(bob, '➡️');
    expect(text()).toContain(' 8 . . . . . . . x[.]. . . . . .');
    expect(text()).toContain('`x` `o` last move · `[ ]` cursor');
  });

  test('after a rejected upload the picture is tried again at the next turn, and then ever less often', async () => {
    const { discord, begin, play, board } = await openTable();
    await begin('gomoku');
    const hasPicture = ({ body }) => body.data?.attachments.length > 0;
    const mend = discord.inject({ path: /callback$/, code: 50035, when: hasPicture, times: Infinity });
    const before = discord.requests.length;
    await play('h8 h9 i9 i8 j10 j9 h10');
    const tries = discord.requests.slice(before).map((request) => (hasPicture(request) ? 'picture' : 'text'));
    expect(tries.join(' ')).toBe('picture text picture text text picture text text text text');
    mend();
    await play('g9');
    expect(board().attachments).toHaveLength(1);
  });

  test('a rejected upload falls back to text, and a new board tries the picture again', async () => {
    const { discord, alice, begin, play, run, board } = await openTable();
    await begin('gomoku');
    discord.inject({ path: /callback$/, code: 50035 });
    await play('h8');
    expect([board().attachments, textOf(board())]).toEqual([[], expect.stringContaining('(X)')]);
    await run(alice, 'game board');
    expect(board().attachments).toHaveLength(1);
  });
});
