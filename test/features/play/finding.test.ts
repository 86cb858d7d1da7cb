import { describe, expect, test } from 'vitest';
import { labelsOf, textOf } from '../../support/reading.js';
import { MINUTE, openTable } from '../../support/table.js';

const OPEN = { open: true };

describe('two open challenges', () => {
  test('that fit become one game, on one board', async () => {
    const { alice, bob, run, boards, text } = await openTable();
    await run(alice, 'gomoku start', { ...OPEN, rules: 'renju', size: 15 });
    expect((await run(bob, 'gomoku start', { ...OPEN, rules: 'renju' })).told).toBe('');
    expect(boards()).toHaveLength(1);
    for (const words of ['Renju 15×15** · Rated', `<@${alice.id}>`, `<@${bob.id}>`, 'to move'])
      expect(text()).toContain(words);
  });

  test('fit if one wants the first move and the other the second', async () => {
    const { alice, bob, run, text } = await openTable();
    await run(alice, 'tictactoe start', { ...OPEN, first: 'opponent' });
    await run(bob, 'tictactoe start', { ...OPEN, first: 'me' });
    expect(text()).toContain(`<@${bob.id}> to move`);
  });

  test.each([
    ['gomoku', {}, 'fourinarow', {}],
    ['gomoku', {}, 'gomoku', { rules: 'renju' }],
    ['gomoku', {}, 'gomoku', { pace: '1d' }],
    ['gomoku', {}, 'gomoku', { rated: false }],
    ['tictactoe', {}, 'tictactoe', { rules: 'vanishing' }],
    ['tictactoe', { first: 'me' }, 'tictactoe', { first: 'me' }],
    ['tictactoe', { first: 'me' }, 'tictactoe', {}],
  ])('to %s %o and %s %o both wait', async (first, firstValues, second, secondValues) => {
    const { alice, bob, run, boards } = await openTable();
    await run(alice, `${first} start`, { ...OPEN, ...firstValues });
    await run(bob, `${second} start`, { ...OPEN, ...secondValues });
    expect(boards().map((board) => labelsOf(board)[0])).toEqual(['Accept', 'Accept']);
  });

  test("do not match across channels, with one's own, or with one that has expired", async () => {
    const { discord, alice, bob, carol, run, elapse, text } = await openTable();
    const other = discord.addChannel();
    await run(alice, 'tictactoe start', OPEN);
    expect((await run(alice, 'tictactoe start', OPEN)).told).toContain('still open in this channel');
    await run(bob, 'tictactoe start', OPEN, other);
    await elapse(11 * MINUTE);
    await run(carol, 'tictactoe start', OPEN);
    expect(text()).toContain(`<@${carol.id}> is looking for an opponent`);
  });

  test('that come at the same moment pair off', async () => {
    const { discord, channel, settle, boards } = await openTable();
    const members = Array.from({ length: 7 }, () => discord.addMember({ name: 'Member' }));
    await Promise.all(members.map((member) => discord.command(member, channel, 'fourinarow start', OPEN)).map(settle));
    expect(
      boards()
        .map((board) => labelsOf(board)[0])
        .sort(),
    ).toEqual(['1', '1', '1', 'Accept']);
  });
});

describe('while a challenge waits', () => {
  test('its host plays the computer, is pinged when it is accepted, and keeps both games', async () => {
    const { alice, bob, run, press, board, boards, pings } = await openTable();
    await run(alice, 'tictactoe start', { ...OPEN, size: 4, first: 'me' });
    const challenge = board();
    await press(alice, 'Play the computer meanwhile');
    expect((await run(alice, 'move', { row: '2 2' })).told).toBe('');
    const solo = board();
    expect([textOf(solo), labelsOf(challenge)[0]]).toEqual([expect.stringContaining('4×4'), 'Accept']);

    await press(bob, 'Accept', challenge);
    expect(pings().map(({ pinged }) => pinged)).toEqual([[alice.id]]);
    await press(alice, '1,1', challenge);
    await press(alice, /^\d,\d$/, solo);
    expect(boards().map((each) => labelsOf(each).filter((label) => label === 'X').length)).toEqual([1, 2]);
  });

  test('once it is accepted, commands tell the two games apart', async () => {
    const { alice, bob, run, press, board } = await openTable();
    await run(alice, 'tictactoe start', { ...OPEN, size: 4, first: 'me' });
    const challenge = board();
    await press(alice, 'Play the computer meanwhile');
    await press(bob, 'Accept', challenge);
    expect(labelsOf((await run(alice, 'move', { row: '1 1' })).reply)).toEqual(['Computer · 1,1', 'Game · 1,1']);
    await press(alice, '1,1', challenge);
    expect((await run(alice, 'game resign')).told).toContain(`<@${bob.id}>`);
  });

  test('the game against the computer stands in the way of no other challenge', async () => {
    const { alice, run, press, board, boards } = await openTable();
    await run(alice, 'tictactoe start', OPEN);
    const challenge = board();
    await press(alice, 'Play the computer meanwhile');
    await press(alice, 'Cancel', challenge);
    expect((await run(alice, 'fourinarow start', OPEN)).told).toBe('');
    expect(boards().slice(-2).map(textOf)).toEqual([
      expect.stringMatching(/to move/),
      expect.stringMatching(/looking for/),
    ]);
  });

  test('a second game against the computer takes the place of the first, and leaves the challenge alone', async () => {
    const { db, alice, bob, run, press, pass, boards } = await openTable();
    await run(alice, 'tictactoe start', { opponent: bob.id });
    expect((await run(alice, 'tictactoe start')).told).toBe('');
    const { reply, told } = await run(alice, 'fourinarow start');
    expect(told).toContain('already playing **Tic-tac-toe 3×3**');
    await press(alice, 'Start over', reply);
    expect(labelsOf(boards()[0])).toContain('Accept');
    await pass(11 * MINUTE);
    expect((await run(alice, 'gomoku start')).told).toContain('already playing **Four in a Row 7×6**');
    expect(await db.selectFrom('seats').selectAll().execute()).toHaveLength(1);
  });
});

describe('a bystander', () => {
  test.each([
    ['gomoku', { rules: 'renju', size: 13 }, 'Renju 13×13'],
    ['tictactoe', { rules: 'ultimate' }, 'Ultimate tic-tac-toe 9×9'],
    ['tictactoe', { size: 5, line: 3 }, 'Tic-tac-toe 5×5 · 3 in a row'],
  ])('who taps a board of %s %o is offered one like it', async (game, values, title) => {
    const { carol, begin, press, text } = await openTable();
    await begin(game, values);
    const { reply, told } = await press(carol, 'More');
    expect(told).toBe(`This is not your game.\nWould you like your own game of **${title}**?`);
    await press(carol, 'Find an opponent', reply);
    expect(text()).toContain(`**${title}**\n<@${carol.id}> is looking for an opponent`);
    await press(carol, 'Play the computer', reply);
    expect([text(), text()]).toEqual([
      expect.stringContaining(title),
      expect.stringContaining(`<@${carol.id}> to move`),
    ]);
  });

  test("gets the same offer from someone else's challenge or Rematch", async () => {
    const { alice, bob, carol, run, press, play } = await openTable();
    await run(alice, 'tictactoe start', { opponent: bob.id, first: 'me' });
    expect(labelsOf((await press(carol, 'Accept')).reply)).toContain('Play the computer');
    await press(bob, 'Accept');
    await play('1,1 2,1 1,2 2,2 1,3');
    expect(labelsOf((await press(carol, 'Rematch')).reply)).toContain('Play the computer');
  });
});

describe('Challenge, on a member', () => {
  test('asks which game, and then challenges them', async () => {
    const { discord, channel, alice, bob, settle, press, text, pings } = await openTable();
    const { reply } = await settle(discord.menu(alice, channel, 'Challenge', bob));
    await press(alice, 'Vanishing tic-tac-toe', reply);
    expect(text()).toContain(`**Vanishing tic-tac-toe 3×3**\n<@${bob.id}>, <@${alice.id}> challenges you!`);
    expect(pings()[0].pinged).toEqual([bob.id]);
  });

  test('plays the computer on this bot, and refuses oneself and other bots', async () => {
    const { discord, channel, alice, settle, press, text } = await openTable();
    const use = (target) => settle(discord.menu(alice, channel, 'Challenge', target));
    for (const target of [alice, discord.addMember({ name: 'Other', bot: true })]) {
      expect((await use(target)).told).toContain('Pick another member');
    }
    await press(alice, 'Four in a Row', (await use(discord.bot)).reply);
    expect(text()).toContain(`<@${discord.botId}> (Easy 2)`);
  });
});
