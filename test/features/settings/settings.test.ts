import { describe, expect, test } from 'vitest';
import { changeSettings, loadSettings } from '../../../src/features/settings/storage.js';
import { translator } from '../../../src/i18n/index.js';
import { dump, freshDatabase, storeAt } from '../../support/database.js';
import { GUILD } from '../../support/games.js';
import { buttonsOf, labelsOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

const X_WINS = '1,1 2,1 1,2 2,2 1,3';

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
    await table.set('channels', channel.id);
    expect((await run(bob, 'gomoku start', {}, discord.addChannel())).told).toContain(`<#${channel.id}>`);
    expect(
      (await run(bob, 'tictactoe start', {}, discord.addChannel({ kind: 'thread', parentId: channel.id }))).told,
    ).toBe('');

    const club = discord.addRole({ name: 'Club' });
    alice.roles = [club.id];
    await table.set('roles', club.id);
    await run(alice, 'tictactoe start', { open: true });
    expect((await press(carol, 'Accept')).told).toContain(`<@&${club.id}>`);
    await table.set('roles');
    expect((await press(carol, 'Accept')).told).toBe('');
  });

  test('sets the default pace and style', async () => {
    const table = await openTable();
    await table.set('pace', '1d');
    await table.set('style', 'text');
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

  await table.set('language', 'ja');
  await press(alice, '1,1');
  expect(text()).toContain('三子棋');
  await run(carol, 'gomoku start', { rules: 'renju', style: 'text' });
  expect(text()).toContain('連珠');
});

test('two admins changing different settings at once both get their way', async () => {
  const url = await freshDatabase();
  const [one, two] = await Promise.all([storeAt(url), storeAt(url)]);
  await Promise.all([
    changeSettings(one.db, GUILD, { pace: '1d' }, 0),
    changeSettings(two.db, GUILD, { locale: 'ko' }, 0),
  ]);
  expect(await loadSettings(one.db, GUILD)).toMatchObject({ pace: '1d', locale: 'ko' });
});
