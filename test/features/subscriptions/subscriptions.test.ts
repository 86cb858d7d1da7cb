import { expect, test } from 'vitest';
import { HOUR, openTable } from '../../support/table.js';

async function openLobby() {
  const table = await openTable();
  const { discord, run, press, pings } = table;
  return {
    ...table,
    subscribe: async (member) => press(member, /Ping me/, (await run(member, 'game pings')).reply),
    /** Who is pinged for a new open challenge, in a channel of its own. */
    async pingedBy(host, channel = discord.addChannel()) {
      await run(host, 'gomoku start', { open: true }, channel);
      await press(host, 'Cancel', table.board(channel));
      return pings(channel).flatMap(({ pinged }) => pinged);
    },
  };
}

test('only those who asked are pinged, never for their own challenge, and one tap on the ping stops it', async () => {
  const { discord, channel, alice, bob, press, pass, pings, subscribe, pingedBy } = await openLobby();
  expect(await pingedBy(alice)).toEqual([]);
  expect((await subscribe(bob)).interaction.callbackType).toBe(7);
  await subscribe(alice);
  expect(await pingedBy(alice, discord.addChannel({ guildId: discord.newId() }))).toEqual([]);
  expect(await pingedBy(alice, channel)).toEqual([bob.id]);
  expect(pings()[0].notification).toContain('an open challenge to Gomoku 15×15');

  expect((await press(bob, /Stop these pings/, pings()[0])).told).toContain('are off');
  await pass(5 * HOUR);
  expect(await pingedBy(alice)).toEqual([]);
});

test("the challenge's own button turns them on", async () => {
  const { alice, bob, run, press, pingedBy } = await openLobby();
  await run(alice, 'tictactoe start', { open: true });
  expect((await press(bob, /Ping me/)).told).toContain('at most once in 4 hours');
  expect(await pingedBy(alice)).toEqual([bob.id]);
});

test('a challenge pings five at most, who are then left alone for four hours', async () => {
  const { discord, alice, pass, subscribe, pingedBy } = await openLobby();
  const members = Array.from({ length: 7 }, () => discord.addMember({ name: 'Member' }));
  for (const member of members) await subscribe(member);
  const first = await pingedBy(alice);
  await pass(HOUR);
  const second = await pingedBy(alice);
  expect([first.length, new Set([...first, ...second]).size, await pingedBy(alice)]).toEqual([5, 7, []]);
  await pass(3 * HOUR);
  expect((await pingedBy(alice)).sort()).toEqual(first.sort());
});

test('a direct challenge, and an open one that is matched at once, ping no subscriber', async () => {
  const { alice, bob, carol, run, press, pings, subscribe } = await openLobby();
  await run(alice, 'fourinarow start', { open: true });
  await subscribe(carol);
  await run(bob, 'fourinarow start', { open: true });
  await press(alice, 'Start over', (await run(alice, 'tictactoe start', { opponent: bob.id })).reply);
  expect(pings().flatMap(({ pinged }) => pinged)).toEqual([bob.id]);
});

test('a member who may not play cannot turn them on, and can still turn them off', async () => {
  const { discord, db, bob, carol, run, press, set, subscribe } = await openLobby();
  await subscribe(bob);
  await set('roles', discord.newId());
  expect((await subscribe(carol)).told).toContain('you need one of these roles');
  await press(bob, /Stop these pings/, (await run(bob, 'game pings')).reply);
  expect(await db.selectFrom('subscribers').selectAll().execute()).toEqual([]);
});

test('a ping that Discord refuses leaves the challenge standing, with no apology', async () => {
  const { discord, alice, bob, run, text, subscribe } = await openLobby();
  await subscribe(bob);
  discord.inject({ method: 'POST', path: /^\/webhooks/, code: 50013 });
  expect([(await run(alice, 'gomoku start', { open: true })).told, text()]).toEqual([
    '',
    expect.stringContaining('Anyone may accept'),
  ]);
});

test('nobody is pinged who has lost the role that the server asks for', async () => {
  const { discord, alice, bob, carol, set, subscribe, pingedBy } = await openLobby();
  for (const member of [bob, carol]) await subscribe(member);
  const role = discord.newId();
  for (const member of [alice, carol]) member.roles.push(role);
  await set('roles', role);
  expect(await pingedBy(alice)).toEqual([carol.id]);
});
