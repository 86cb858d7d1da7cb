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
      'Taraguchi-10 · 5 minutes a move · Rated\n-# Swiss · 3 rounds (5 with 5 or more players) · Organiser',
    ],
    ['gomoku', { opening: 'pro', format: 'round-robin', pace: '1d' }, 'a move · Rated\n-# Round robin · Two games'],
  ])('of /%s tournament %j gives its terms', async (game, values, terms) => {
    const { announce, notice, standings } = await openHall();
    await announce(values, game, []);
    expect(standings()).toContain(terms);
    expect(labelsOf(notice())).toEqual(['Join', 'Withdraw', 'Start', 'Manage']);
  });

  test('lists who has joined, once each, and starts with three', async () => {
    const { alice, bob, carol, announce, use, standings, live } = await openHall();
    await announce({}, 'tictactoe', [alice, alice, carol]);
    expect(standings()).toMatch(new RegExp(`Players: 2 of 128[\\s\\S]*\n<@${alice.id}> <@${carol.id}>$`));
    expect((await use(bob, 'Start')).told).toContain('at least 3 players');
    expect((await use(bob, 'Withdraw')).told).toBe('You are not in this tournament.');
    await use(carol, 'Withdraw');
    expect(standings()).not.toContain(carol.id);
    for (const member of [bob, carol]) await use(member, 'Join');
    expect((await use(carol, 'Start')).told).toContain('Only the organiser or a moderator');
    await use(alice, 'Start');
    expect([standings(), live().length]).toEqual([expect.stringContaining('Round 1 of 3'), 1]);
  });

  test.each([
    ['swiss', 128],
    ['round-robin', 32],
  ])('of a %s takes %i who join at once, and no more', async (format, most) => {
    const { players, announce, tap, settle, tick, notice, standings } = await openHall(most + 2);
    await announce({ format }, 'tictactoe', []);
    const answers = await Promise.all(players.map((player) => settle(tap(player, 'Join', notice()))));
    await tick();
    expect(answers.filter(({ told }) => told.includes('is full'))).toHaveLength(2);
    expect(standings()).toContain(`Players: ${most} of ${most}`);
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
    expect(standings()).toContain('Players: 1 of 128');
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
    [{}, { starts: '8pm' }, 'I can’t read `starts`'],
    [{}, { starts: '<t:1000000000:F>' }, 'must be in the future'],
    [{}, { starts: '91d' }, '`starts` can be 90 days at most'],
    [{}, { window: '30s' }, '`window` must be at least 1 minute'],
    [{}, { break: '5' }, 'Give a number and a unit'],
    [{}, { window: '7d', pace: '1d' }, 'is for live games'],
    [{}, { format: 'round-robin', pace: '1d', break: '1h' }, 'leave out `break`'],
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
    const { alice, bob, run, cancel, notice } = await openHall();
    const create = async (member) => (await run(member, 'tictactoe tournament')).told;
    await create(bob);
    expect(await create(bob)).toMatch(new RegExp(`open on this server already.*\nhttps://.*/${notice().id}$`));
    for (let count = 1; count < 5; count++) expect(await create(alice)).toBe('');
    expect((await create(alice)).split('\n')).toEqual([
      expect.stringContaining('5 tournaments open'),
      ...Array(5).fill(expect.stringMatching(/^https/)),
    ]);
    await cancel();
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

  test('at the start, if the channel or too many players have been ruled out since', async () => {
    const { discord, players, bob, carol, set, announce, use, standings, told } = await openHall();
    await announce();
    await set('channels', discord.addChannel().id);
    expect((await use(bob, 'Start')).told).toContain('Games on this server are played in');
    await set('channels');
    const role = discord.newId();
    await set('roles', role);
    for (const player of players.slice(0, 2)) player.roles.push(role);
    expect((await use(bob, 'Start')).told).toMatch(new RegExp(`lack the role.*<@${carol.id}>`));
    players[3].roles.push(role);
    await use(bob, 'Start');
    expect([standings().includes('Round 1'), standings().includes(carol.id), told('were left out')]).toEqual([
      true,
      false,
      [[carol.id]],
    ]);
  });

  test('at the start, if a permission has gone since', async () => {
    const { bob, channel, announce, use, live } = await openHall();
    await announce();
    channel.appPermissions &= ~Permission.SendMessages;
    expect([(await use(bob, 'Start')).told, live()]).toEqual([expect.stringContaining('Send Messages'), []]);
  });
});
