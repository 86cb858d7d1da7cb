import { describe, expect, test } from 'vitest';
import { translator } from '../../src/i18n/index.js';
import { dump } from '../support/database.js';
import { buttonsOf, labelsOf, textOf } from '../support/reading.js';
import { DAY, openTable } from '../support/table.js';

const X_WINS = '1,1 2,1 1,2 2,2 1,3';
const SELECTS = ['channels', 'roles', 'language', 'pace', 'style'];

async function set({ alice, run, pick }, name, ...values) {
  const { reply } = await run(alice, 'game-admin settings');
  await pick(alice, values, reply, SELECTS.indexOf(name));
}

describe('/game-admin', () => {
  test('needs Manage Server when it runs, and again on each of its controls', async () => {
    const { alice, bob, run, pick, press } = await openTable();
    for (const [name, values] of [['settings'], ['marks'], ['end', { player: alice.id }], ['reset-leaderboard']]) {
      expect((await run(bob, `game-admin ${name}`, values)).told).toContain('Manage Server');
    }
    const [panel, confirmation] = [
      (await run(alice, 'game-admin settings')).reply,
      (await run(alice, 'game-admin reset-leaderboard')).reply,
    ];
    alice.permissions = bob.permissions;
    expect((await pick(alice, ['1d'], panel, 3)).told).toContain('Manage Server');
    expect((await press(alice, 'Reset', confirmation)).told).toContain('Manage Server');
  });

  test('limits games to channels, with their threads, and to roles', async () => {
    const table = await openTable();
    const { discord, channel, alice, bob, carol, run, press } = table;
    await set(table, 'channels', channel.id);
    expect((await run(bob, 'gomoku start', {}, discord.addChannel())).told).toContain(`<#${channel.id}>`);
    expect(
      (await run(bob, 'tictactoe start', {}, discord.addChannel({ kind: 'thread', parentId: channel.id }))).told,
    ).toBe('');

    const club = discord.addRole({ name: 'Club' });
    alice.roles = [club.id];
    await set(table, 'roles', club.id);
    await run(alice, 'tictactoe start', { open: true });
    expect((await press(carol, 'Accept')).told).toContain(`<@&${club.id}>`);
    await set(table, 'roles');
    expect((await press(carol, 'Accept')).told).toBe('');
  });

  test('sets the default pace and style', async () => {
    const table = await openTable();
    await set(table, 'pace', '1d');
    await set(table, 'style', 'text');
    await table.run(table.alice, 'gomoku start', { opponent: table.bob.id });
    expect(table.text()).toContain('A day a move');
    await table.press(table.bob, 'Accept');
    expect(table.text()).toContain('```');
  });

  test('sets the marks, which stay text and fall back if Discord rejects them', async () => {
    const { discord, alice, begin, play, run, resign, board, text } = await openTable();
    const marks = async (x, o) => (await run(alice, 'game-admin marks', { x, o })).told;
    for (const bad of ['`', 'ab', '@everyone', '\u200b', '\u3164', '<@1>'])
      expect(await marks(bad, 'O')).toContain('one character');
    expect(await marks('O')).toContain('must differ');

    await marks('*', '#');
    await begin('tictactoe', { style: 'text' });
    await play('1,1 1,2');
    expect(text()).toContain('1  * | # |   ');
    expect(text()).toContain(`**\\*** <@${alice.id}>`);
    await resign(alice);

    await marks('👨‍👩‍👧', `<:cat:${discord.botId}>`);
    await begin('tictactoe', { style: 'text' });
    await play('1,1 1,2');
    expect(buttonsOf(board()).slice(0, 2)).toMatchObject([{ label: '👨‍👩‍👧' }, { emoji: { id: discord.botId } }]);
    expect(text()).toContain('1  X | O |   ');
    discord.inject({ path: /callback$/, code: 50035 });
    await play('1,3');
    expect(labelsOf(board()).slice(0, 3)).toEqual(['X', 'O', 'X']);
  });

  test('ends any game on its own server, and resets the leaderboard', async () => {
    const table = await openTable();
    const { discord, channel, db, alice, bob, carol, begin, play, run, press, text } = table;
    await begin();
    await play(X_WINS);
    await begin('tictactoe', {}, [bob, carol]);
    const end = async (from) =>
      (await run(alice, 'game-admin end', { player: carol.id, channel: channel.id }, from)).told;
    expect(await end(discord.addChannel({ guildId: discord.newId() }))).toContain('has no game');
    expect(await end(discord.addChannel())).toContain('was ended');
    expect(text()).toContain('A moderator ended this game');

    expect((await dump(db)).standings).toHaveLength(2);
    await press(alice, 'Reset', (await run(alice, 'game-admin reset-leaderboard')).reply);
    expect((await dump(db)).standings).toEqual([]);
  });
});

test("a board keeps the server's language, else its starter's, while private replies follow each member", async () => {
  const table = await openTable();
  const { alice, bob, carol, run, press, text } = table;
  [alice.locale, bob.locale, carol.locale] = ['zh-CN', 'es-419', 'th'];
  await run(alice, 'tictactoe start', { opponent: bob.id, first: 'me' });
  await press(bob, translator('zh-CN')('button.accept'));
  expect(text()).toContain('三子棋');
  expect((await press(bob, '1,1')).told).toBe(
    translator('es-ES')('refusal.not-your-turn', { player: `<@${alice.id}>` }),
  );
  expect((await press(carol, '1,1')).told).toContain('not your game');

  await set(table, 'language', 'ja');
  await press(alice, '1,1');
  expect(text()).toContain('三子棋');
  await run(carol, 'gomoku start', { rules: 'renju', style: 'text' });
  expect(text()).toContain('連珠');
});

test("/game forget resigns open games, erases the id everywhere, and leaves opponents' records whole", async () => {
  const { discord, db, alice, bob, carol, begin, play, run, press, board } = await openTable();
  await begin();
  await play(X_WINS);
  await begin('gomoku', { first: 'random', style: 'text' }, [bob, alice]);
  await play('h8 h9 i8 i9 j8 j9 k8 l8 k9');
  const open = board();
  const direct = discord.addChannel({ kind: 'bot-dm' });
  await run(alice, 'tictactoe start', {}, direct);
  await run(carol, 'tictactoe start', { opponent: alice.id });

  await press(alice, 'Cancel', (await run(alice, 'game forget')).reply);
  expect(JSON.stringify(await dump(db))).toContain(alice.id);
  const { reply } = await run(alice, 'game forget');
  await press(alice, 'Delete', reply);
  expect(textOf(reply)).toContain('erased');
  expect(textOf(open)).toContain(`<@${bob.id}> wins`);
  const left = await dump(db);
  for (const id of [alice.id, direct.id]) expect(JSON.stringify(left)).not.toContain(id);
  expect([left.games.length, left.seats]).toEqual([3, []]);

  expect((await run(bob, 'game history')).told).toMatch(
    /\*\*Won\*\* against \[former player\].*\*\*Lost\*\* to \[former player\]/s,
  );
  expect((await run(bob, 'gomoku stats')).told).toContain('**1662?**');
  expect((await press(bob, 'Rematch', open)).told).toContain('erased');
});

test("a server's data goes after a year with no game, and a server that plays keeps all of its own", async () => {
  const table = await openTable();
  const { discord, db, begin, play, pass, sweep } = table;
  const playIn = async (channel) => {
    table.channel = channel;
    await begin();
    await play(X_WINS);
  };
  const [idle, lively] = [table.channel, discord.addChannel({ guildId: discord.newId() })];
  await set(table, 'pace', '30s');
  await playIn(idle);
  await playIn(lively);
  await pass(364 * DAY);
  await playIn(lively);
  expect((await dump(db)).games).toHaveLength(3);
  await pass(2 * DAY);
  await sweep();
  const left = await dump(db);
  expect(JSON.stringify(left)).not.toContain(idle.guildId);
  expect([left.games.length, left.results.length, left.standings.length]).toEqual([2, 4, 2]);
});
