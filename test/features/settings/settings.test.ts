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
    expect(text()).toContain('1  X | O |   ');
    expect(JSON.stringify(board().components)).not.toMatch(/👨|cat/);
    await resign(alice);

    await begin();
    await play('1,1 1,2');
    expect(buttonsOf(board()).slice(0, 2)).toMatchObject([{ label: '👨‍👩‍👧' }, { emoji: { id: discord.botId } }]);
    discord.inject({ path: /callback$/, code: 50035 });
    await play('1,3');
    expect(labelsOf(board()).slice(0, 3)).toEqual(['X', 'O', 'X']);
  });

  test('setting one mark keeps the other, and setting neither restores both', async () => {
    const { alice, run } = await openTable();
    const marks = async (values) => (await run(alice, 'game-admin marks', values)).told;
    await marks({ x: 'A', o: 'B' });
    expect(await marks({ x: 'C' })).toContain('**C** and **B**');
    expect(await marks({ o: 'C' })).toContain('must differ');
    expect(await marks({})).toContain('**X** and **O**');
  });

  test('a member who could not accept cannot be challenged, by command or by Rematch', async () => {
    const table = await openTable();
    const { discord, alice, bob, begin, play, run, press, boards } = table;
    await begin();
    await play(X_WINS);
    const club = discord.addRole({ name: 'Club' });
    alice.roles = [club.id];
    await table.set('roles', club.id);
    const refusal = `<@${bob.id}> has none of the roles that may play on this server: <@&${club.id}>.`;
    expect((await run(alice, 'gomoku start', { opponent: bob.id })).told).toBe(refusal);
    expect((await press(alice, 'Rematch')).told).toBe(refusal);
    expect(boards()).toHaveLength(1);
    bob.roles = [club.id];
    expect((await press(alice, 'Rematch')).told).toBe('');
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
    const which = `**Tic-tac-toe 3×3** · <@${bob.id}> – <@${carol.id}> · <#${channel.id}>`;
    const elsewhere = await run(alice, 'game-admin end', { player: carol.id }, discord.addChannel());
    expect(elsewhere.told).toContain(`other channels:\n- ${which}`);
    expect(await end(discord.addChannel())).toContain(`was ended without a result.\n${which}`);
    expect(text()).toContain('A moderator ended this game');

    expect((await dump(db)).standings).toHaveLength(2);
    await press(alice, 'Reset', (await run(alice, 'game-admin reset-leaderboard')).reply);
    expect((await dump(db)).standings).toEqual([]);
  });
});

test("a board follows the players' languages unless the server has one, and private replies follow each member", async () => {
  const table = await openTable();
  const { alice, bob, carol, run, press, board, text } = table;
  [alice.locale, bob.locale, carol.locale] = ['zh-CN', 'es-419', 'th'];
  const [chinese, spanish] = ['zh-CN', 'es-ES'].map(translator);
  await run(alice, 'tictactoe start', { opponent: bob.id, first: 'me' });
  await press(bob, chinese('button.accept'));
  const turnIn = (t) => t('board.turn', { player: `<@${alice.id}>`, mark: '**X**' });
  expect([chinese, spanish].map((t) => text().includes(turnIn(t)))).toEqual([true, false]);
  expect((await press(bob, '更多 / Más')).told).toContain(turnIn(spanish));
  expect([text(), labelsOf(board()).at(-1)]).toEqual([expect.stringContaining('三子棋'), '更多 / Más']);
  expect((await press(bob, '1,1')).told).toBe(spanish('refusal.not-your-turn', { player: `<@${alice.id}>` }));
  expect((await press(carol, '1,1')).told).toContain('not your game');

  await press(alice, '1,1');
  expect(text()).toContain('Tres en raya');
  await run(alice, 'game undo');
  expect(labelsOf(board()).slice(9)).toEqual(['Dejar deshacer', 'Rechazar', 'Más']);
  for (const [index, cell] of ['2,1', '1,2', '2,2', '1,3'].entries()) await press(index % 2 ? alice : bob, cell);
  for (const t of [chinese, spanish]) expect(text()).toContain(t('result.line', { winner: `<@${alice.id}>`, line: 3 }));
  await press(bob, '再战 / Revancha');
  expect(labelsOf(board())[0]).toBe('Aceptar / 接受');
  await press(alice, 'Rechazar / 拒绝');

  await table.set('language', 'ja');
  await run(carol, 'gomoku start', { opponent: bob.id, rules: 'renju', style: 'text' });
  await press(bob, '承諾');
  expect([text(), labelsOf(board()).at(-1)]).toEqual([expect.stringContaining('連珠'), 'その他']);
  expect((await press(carol, 'その他')).told).toContain('to move');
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
