import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { labelsOf, textOf } from '../../support/reading.js';
import { DAY, MINUTE } from '../../support/table.js';
import { openHall } from './support.js';

describe('the notice', () => {
  test.each([
    ['tictactoe', {}, 'Tic-tac-toe 3×3 · 5 minutes a move\n-# Swiss · Two games a round'],
    ['gomoku', {}, 'Gomoku 15×15 · Swap2 · 5 minutes a move · Rated\n-# Swiss · Organiser'],
    [
      'gomoku',
      { rules: 'renju', rounds: 5 },
      'Taraguchi-10 · 5 minutes a move · Rated\n-# Swiss · 5 rounds · Organiser',
    ],
    ['gomoku', { opening: 'pro', format: 'round-robin', pace: '1d' }, 'a move · Rated\n-# Round robin · Two games'],
  ])('of /%s tournament %j gives its terms', async (game, values, terms) => {
    const { announce, notice, standings } = await openHall();
    await announce(values, game, []);
    expect(standings()).toContain(terms);
    expect(labelsOf(notice())).toEqual(['Join', 'Withdraw', 'Start', 'Cancel tournament']);
  });

  test('lists who has joined, once each, and starts with three', async () => {
    const { alice, bob, carol, announce, use, standings, live } = await openHall();
    await announce({}, 'tictactoe', [alice, alice, carol]);
    expect(standings()).toMatch(new RegExp(`Players: 2 of 32[\\s\\S]*\n<@${alice.id}> <@${carol.id}>$`));
    expect((await use(bob, 'Start')).told).toContain('at least 3 players');
    expect((await use(bob, 'Withdraw')).told).toBe('You are not in this tournament.');
    await use(carol, 'Withdraw');
    expect(standings()).not.toContain(carol.id);
    for (const member of [bob, carol]) await use(member, 'Join');
    expect((await use(carol, 'Start')).told).toContain('Only the organiser or a moderator');
    await use(alice, 'Start');
    expect([standings(), live().length]).toEqual([expect.stringContaining('Round 1 of 3'), 1]);
  });

  test('takes 32 who join at once, and no more', async () => {
    const { players, announce, tap, settle, tick, notice, standings } = await openHall(34);
    await announce({}, 'tictactoe', []);
    const answers = await Promise.all(players.map((player) => settle(tap(player, 'Join', notice()))));
    await tick();
    expect(answers.filter(({ told }) => told.includes('is full'))).toHaveLength(2);
    expect(standings()).toContain('Players: 32 of 32');
  });

  test.each([
    [
      '**Big** <@1> @everyone [a](https://b.c)',
      '\\*\\*Big\\*\\* \\<\\@1\\> \\@everyone \\[a\\]\\(https\\:\\/\\/b.c\\)',
    ],
    ['  Friday \n\u202enight 👩‍🚀 ', 'Friday night 👩‍🚀'],
    ['\u200b \u3164', 'Tournament'],
  ])('keeps the name %j as text', async (name, shown) => {
    const { open, standings, live, news, notified, players } = await openHall();
    await open({ name });
    expect(standings().split('\n')[0]).toBe(`### 🏆 ${shown}`);
    for (const text of [textOf(live()[0]), news()[0].content]) expect(text).toContain(`🏆 ${shown} · Round 1`);
    expect(notified().sort()).toEqual(players.map(({ id }) => id));
  });

  test('comes back when it is deleted, and expires after a week', async () => {
    const { discord, alice, announce, tick, notice, standings } = await openHall();
    await announce({}, 'tictactoe', [alice]);
    discord.deleteMessage(notice());
    await tick(10 * MINUTE);
    expect(standings()).toContain('Players: 1 of 32');
    await tick(7 * DAY);
    expect([standings(), labelsOf(notice())]).toEqual([expect.stringContaining('expired'), []]);
  });

  test('is posted by the sweep if the command’s own answer fails', async () => {
    const { discord, bob, run, tick, notices } = await openHall();
    discord.inject({ path: /callback$/, code: 10062 });
    await run(bob, 'gomoku tournament');
    await tick(20_000);
    expect(notices()).toHaveLength(1);
  });
});

describe('is refused', () => {
  test.each([
    [{ appPermissions: 0n }, {}, 'I lack these permissions: View Channel, Send Messages.'],
    [
      { kind: 'thread', appPermissions: Permission.ViewChannel | Permission.SendMessages },
      {},
      ': Send Messages in Threads.',
    ],
    [{ kind: 'bot-dm' }, {}, 'server'],
    [{ userInstallOnly: true }, {}, 'I am not in this server'],
    [{ botAbsent: true }, {}, 'add me: [Invite link](https://discord.com/oauth2/authorize?client_id='],
    [{ kind: 'thread', private: true, closed: true }, {}, 'I am not in this private thread'],
    [{}, { format: 'round-robin', rounds: 3 }, 'leave out `rounds`'],
    [{}, { opening: 'rif', rules: 'standard' }, 'RIF is an opening for Renju'],
  ])('in a channel like %o with %j', async (fields, values, cause) => {
    const { discord, db, bob, run } = await openHall(3, { userInstall: true });
    expect((await run(bob, 'gomoku tournament', values, discord.addChannel(fields))).told).toContain(cause);
    expect(await db.selectFrom('tournaments').selectAll().execute()).toEqual([]);
  });

  test('in a private thread only until the bot has been added to it', async () => {
    const { discord, bob, run } = await openHall(3);
    const thread = discord.addChannel({ kind: 'thread', private: true });
    expect((await run(bob, 'gomoku tournament', {}, thread)).told).toBe('');
    expect(discord.messages(thread)).toHaveLength(1);
  });

  test('beyond one a member and five a server, until one ends', async () => {
    const { alice, bob, run, press, use, notice } = await openHall();
    const create = async (member) => (await run(member, 'tictactoe tournament')).told;
    await create(bob);
    expect(await create(bob)).toMatch(new RegExp(`open on this server already.*\nhttps://.*/${notice().id}$`));
    for (let count = 1; count < 5; count++) expect(await create(alice)).toBe('');
    expect((await create(alice)).split('\n')).toEqual([
      expect.stringContaining('5 tournaments open'),
      ...Array(5).fill(expect.stringMatching(/^https/)),
    ]);
    await press(alice, 'Cancel tournament', (await use(alice, 'Cancel tournament')).reply);
    expect(await create(alice)).toBe('');
  });

  test('where the server allows no games, and to members without its role', async () => {
    const { discord, alice, bob, carol, run, set, announce, use } = await openHall();
    await announce({}, 'tictactoe', []);
    const role = discord.addRole({ name: 'Club' });
    bob.roles.push(role.id);
    await set('roles', role.id);
    expect([(await use(carol, 'Join')).told, (await use(bob, 'Join')).told]).toEqual([
      expect.stringContaining(`<@&${role.id}>`),
      expect.stringContaining('You’re in'),
    ]);
    const elsewhere = discord.addChannel();
    await set('channels', elsewhere.id);
    expect((await run(alice, 'gomoku tournament')).told).toContain(`<#${elsewhere.id}>`);
  });

  test('at the start, if a permission has gone since', async () => {
    const { bob, channel, announce, use, live } = await openHall();
    await announce();
    channel.appPermissions &= ~Permission.SendMessages;
    expect([(await use(bob, 'Start')).told, live()]).toEqual([expect.stringContaining('Send Messages'), []]);
  });
});
