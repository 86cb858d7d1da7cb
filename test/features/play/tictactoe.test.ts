import { describe, expect, test } from 'vitest';
import { buttonsOf, labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { DAY, openTable } from '../../support/table.js';

const count = (message, label) => labelsOf(message).filter((text) => text === label).length;
const freeCells = (message) => labelsOf(message).filter((label) => /^\d,\d$/.test(label));

describe('against the computer', () => {
  test('starts at once, and each click costs one request that holds the reply too', async () => {
    const { alice, discord, run, press, board, text } = await openTable();
    await run(alice, 'tictactoe start');
    expect(labelsOf(board()).join(' ')).toBe('1,1 1,2 1,3 2,1 2,2 2,3 3,1 3,2 3,3 Undo Hint More');
    expect(text()).toContain(`**X** <@${alice.id}> · **O** <@${discord.botId}> (Random)`);

    const before = discord.requestCount;
    await press(alice, '2,2');
    expect(discord.requestCount - before).toBe(1);
    expect([count(board(), 'X'), count(board(), 'O')]).toEqual([1, 1]);

    while (labelsOf(board()).includes('More')) await press(alice, freeCells(board())[0]);
    expect(text()).toMatch(/<@\d+> wins with 3 in a row|draw: the board is full/);
    await press(alice, 'Play again');
    expect(freeCells(board())).toHaveLength(9);
  });

  test('naming the bot plays the computer, which can move first', async () => {
    const { alice, discord, run, board } = await openTable();
    await run(alice, 'tictactoe start', { opponent: discord.botId, first: 'opponent' });
    expect([count(board(), 'X'), freeCells(board()).length]).toEqual([1, 8]);
  });

  test('undo is instant, and a draw offer is refused', async () => {
    const { alice, run, press, board } = await openTable();
    await run(alice, 'tictactoe start');
    expect((await press(alice, 'Undo')).told).toContain('no move that can be taken back');
    await press(alice, '1,1');
    expect((await run(alice, 'game draw')).told).toContain('takes no draw offers');
    await run(alice, 'game undo');
    expect(freeCells(board())).toHaveLength(9);
  });

  test('has no clock, and is closed after a week idle', async () => {
    const { alice, run, pass, text } = await openTable();
    await run(alice, 'tictactoe start');
    await pass(6 * DAY);
    expect(text()).toMatch(/to move \(\*\*X\*\*\)$/);
    await pass(DAY + 1);
    expect(text()).toContain('closed after a week');
  });
});

describe('between members', () => {
  test('a whole game by buttons, with the winning line highlighted', async () => {
    const { alice, bob, begin, play, board, text } = await openTable();
    await begin();
    await play('1,1');
    expect(text()).toMatch(
      new RegExp(`Last move: \\*\\*X\\*\\* 1,1\n<@${bob.id}> to move.*\n-# Time runs out <t:\\d+:R>`),
    );
    await play('2,1 1,2 2,2 1,3');
    expect(text()).toContain(`<@${alice.id}> wins`);
    const grid = buttonsOf(board()).slice(0, 9);
    expect(grid.map(({ style }) => style === 3)).toEqual([true, true, true, false, false, false, false, false, false]);
    expect(grid.every(({ disabled }) => disabled)).toBe(true);
    expect(labelsOf(board()).slice(9)).toEqual(['Rematch', 'Practise my mistakes', 'Review', 'Share']);
  });

  test('/move takes what people type, and leaves one live board', async () => {
    const { alice, bob, boards, begin, run, text } = await openTable();
    await begin('tictactoe', { style: 'text' });
    const typed = [{ row: '1', col: '1' }, { row: '1 2' }, { row: '(2, 2)' }, { row: '３，３' }, { row: '2,3' }];
    for (const [index, values] of typed.entries()) {
      expect((await run([alice, bob][index % 2], 'move', values)).told).toBe('');
      expect(boards()).toHaveLength(1);
    }
    expect(text()).toContain(
      [
        '```',
        '   1   2   3',
        '1  X | O |   ',
        '  ---|---|---',
        '2    | X | X ',
        '  ---|---|---',
        '3    |   | O ',
        '```',
      ].join('\n'),
    );
  });

  test('a full board is a draw', async () => {
    const { begin, play, text } = await openTable();
    await begin();
    await play('1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1');
    expect(text()).toContain('It’s a draw: the board is full.');
  });

  test('a board above 5×5 is text, played through the window and the select', async () => {
    const { alice, begin, play, type, pickColumn, board, text } = await openTable();
    await begin('tictactoe', { size: 9, line: 3 });
    expect([freeCells(board())[0], freeCells(board()).length, selectsOf(board()).length]).toEqual(['3,3', 25, 1]);
    await pickColumn(alice, '9');
    await play('1,9');
    await type('5,5 3,7 4,5');
    await pickColumn(alice, '8');
    await play('2,8');
    expect(text()).toContain(`<@${alice.id}> wins`);
    expect(text().match(/\[X\]/g)).toHaveLength(3);
  });

  test('each refusal is one private reply of its own, and changes nothing', async () => {
    const { alice, bob, carol, discord, db, begin, play, run, press, settle, board } = await openTable();
    await begin();
    await play('1,1');
    const state = () => db.selectFrom('games').select(['version', 'state']).execute();
    const [stored, shown] = [await state(), { ...board() }];
    const refusals = [
      [await run(bob, 'move', { row: '4 1' }), 'Rows and columns run from 1 to 3'],
      [await run(bob, 'move', { row: '1 1' }), 'already taken'],
      [await press(bob, 'X'), 'already taken'],
      [await press(alice, '2,2'), `not your turn. Waiting for <@${bob.id}>`],
      [await press(carol, '2,2'), 'not your game'],
      [await run(carol, 'move', { row: '2 2' }), 'no game in this channel'],
      [await run(bob, 'move', { row: '@everyone ```' }), 'couldn’t read that move'],
      [await run(bob, 'move', { row: 'pass' }), 'Only Renju allows a pass'],
      [await run(bob, 'game hint'), 'only for games against the computer'],
      [await settle(discord.click(bob, board(), 'inarow:move:1:1:4')), 'no longer exists'],
      [await settle(discord.click(bob, board(), 'inarow:teleport:1')), 'another version'],
    ];
    for (const [{ interaction, told }, cause] of refusals) {
      expect(told).toContain(cause);
      expect(told).not.toContain('@everyone');
      expect(interaction.messages).toMatchObject([{ pinged: [] }]);
    }
    expect([await state(), board().components]).toEqual([stored, shown.components]);

    await play('2,1 1,2 2,2 1,3');
    expect((await press(bob, '3,3', shown)).told).toBe('That game is over.');
  });

  test('resigning is confirmed, and only aborts until both have moved', async () => {
    const { alice, bob, begin, play, press, resign, text } = await openTable();
    await begin();
    await play('1,1');
    await resign(alice);
    expect(text()).toContain('aborted');

    await begin();
    await play('1,1');
    const ask = async () => {
      const { reply } = await press(alice, 'More');
      await press(alice, 'Resign', reply);
      return reply;
    };
    const early = await ask();
    expect(textOf(early)).toContain('nobody loses');
    await play('2,2');
    await press(alice, 'Leave', early);
    expect(textOf(early)).toContain('moved on');
    await press(alice, 'Keep playing', await ask());
    expect(text()).toContain('to move');
    await resign(alice);
    expect(text()).toContain(`<@${bob.id}> wins: <@${alice.id}> resigned`);
  });

  test('a draw and a takeback need consent, and an offer spoils no click', async () => {
    const { alice, bob, begin, play, run, press, board, text } = await openTable();
    await begin();
    await play('1,1 2,2');
    await run(bob, 'game undo');
    expect((await press(bob, 'Allow undo')).told).toContain('waiting for your opponent');
    await press(alice, 'Allow undo');
    expect(labelsOf(board())).toContain('2,2');
    await play('3,3');

    const beforeOffer = { ...board() };
    await press(bob, 'Draw');
    const firstOffer = { ...board() };
    expect((await press(alice, '1,2', beforeOffer)).told).toBe('');
    await press(bob, 'Draw');
    expect((await press(alice, 'Accept draw', firstOffer)).told).toContain('no longer stands');
    await press(alice, 'Decline');
    expect((await run(bob, 'game draw')).told).toContain('asked already this turn');
    await run(alice, 'game draw');
    await press(bob, 'Accept draw', (await press(bob, 'Accept draw')).reply);
    expect(text()).toContain('draw by agreement');
  });

  test('everything is within reach by buttons, even during an offer', async () => {
    const { alice, bob, boards, begin, play, press, board } = await openTable();
    await begin();
    await play('1,1 2,2');
    await press(alice, 'Draw');
    const { reply: menu } = await press(bob, 'More');
    expect(labelsOf(menu)).toEqual(['Undo', 'Draw', 'Resign', 'Post board again', 'Help']);
    const old = board();
    await press(bob, 'Post board again', menu);
    expect([old.deleted, boards().length]).toEqual([true, 1]);
  });

  test('a rematch swaps sides', async () => {
    const { alice, bob, carol, begin, play, press, board, text } = await openTable();
    await begin();
    await play('1,1 2,1 1,2 2,2 1,3');
    const finished = board();
    expect((await press(carol, 'Rematch')).told).toContain('not your game');
    const { interaction } = await press(alice, 'Rematch');
    expect(interaction.messages.flatMap(({ pinged }) => pinged)).toEqual([bob.id]);
    await press(bob, 'Rematch', finished);
    expect(text()).toContain(`**X** <@${bob.id}> · **O** <@${alice.id}>`);
  });
});

test.each([
  ['tictactoe', { size: 4, line: 5 }, '`line` can be from 3 to 4'],
  ['tictactoe', { size: 6, style: 'buttons' }, 'only up to 5×5'],
  ['tictactoe', { open: true, level: 'hard' }, '`level` is for games against the computer'],
  ['gomoku', { rules: 'renju', size: 14 }, 'odd size'],
  ['tictactoe', { pace: '5+5' }, 'between members'],
  ['gomoku', { opening: 'swap2', rules: 'renju', open: true }, 'not with Renju'],
  ['gomoku', { open: true, first: 'me', rated: true }, 'drawn at random or with an opening that has a swap'],
])('/%s start %o is refused with its cause', async (game, values, cause) => {
  const { alice, run, board } = await openTable();
  expect((await run(alice, `${game} start`, values)).told).toContain(cause);
  expect(board()).toBeUndefined();
});

test('help is private and short', async () => {
  const { alice, run } = await openTable();
  const { told } = await run(alice, 'tictactoe help');
  expect(told).toContain('`/move 2 3`');
  expect(told.length).toBeLessThan(400);
  expect((await run(alice, 'gomoku help')).told).toContain('`/gomoku start rules:renju size:19 controls:cursor`');
});

test.each(['Tic-tac-toe', 'Vanishing tic-tac-toe', 'Ultimate tic-tac-toe', 'Four in a Row', 'Gomoku'])(
  'one help leads to the rules of %s, and from there to a board',
  async (game) => {
    const { alice, run, press, text } = await openTable();
    const { reply: help, told } = await run(alice, 'game help');
    expect(told).toContain('`/game forget`');
    await press(alice, game, help);
    expect(textOf(help)).toMatch(new RegExp(`^### ${game}`));
    await press(alice, 'Play the computer', help);
    expect(text()).toMatch(new RegExp(`^\\*\\*${game} \\d`));
    await press(alice, 'All games', help);
    expect(textOf(help)).toBe(told);
  },
);
