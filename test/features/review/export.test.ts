import { expect, test } from 'vitest';
import { MINUTE, openTable } from '../../support/table.js';

async function filesOf({ press, board }, member, channel) {
  const { reply } = await press(member, 'Export', (await press(member, 'Review', board(channel))).reply);
  return reply.attachments.map(({ data }) => String(data));
}

test('each move has the time that it took, and one that is taken back loses it', async () => {
  const table = await openTable();
  const { alice, bob, begin, type, run, press, pass, resign } = table;
  await begin('gomoku', { style: 'text' });
  for (const [minutes, row] of [
    [1, 'h8'],
    [2, 'h9'],
    [3, 'i8'],
  ])
    await pass(minutes * MINUTE).then(() => type(row));
  await run(alice, 'game undo');
  await press(bob, /^Allow/);
  await pass(MINUTE);
  await type('j8');
  await resign(bob);
  const [, psq] = await filesOf(table, alice);
  expect([...psq.matchAll(/^\d+,\d+,(\d+)/gm)].map(([, took]) => Math.round(took / MINUTE))).toEqual([1, 2, 4]);
});

test("a player has their server's nickname, and in a DM their own name", async () => {
  const table = await openTable();
  const { discord, alice, run, press, board } = table;
  alice.nick = 'Captain';
  const files = [];
  for (const channel of [table.channel, discord.addChannel({ kind: 'bot-dm' })]) {
    await run(alice, 'fourinarow start', { level: 'random' }, channel);
    await press(alice, '4', board(channel));
    await press(alice, 'Resign', (await run(alice, 'game resign', {}, channel)).reply);
    files.push(...(await filesOf(table, alice, channel)));
  }
  expect(files).toEqual(['Captain', 'Alice'].map((name) => expect.stringContaining(`1,1,"${name}","4","20`)));
});

test('without Attach Files, a game that has no SGF is not said to have one', async () => {
  const { channel, alice, begin, play, resign, press } = await openTable();
  await begin('fourinarow');
  await play('4 3');
  await resign(alice);
  channel.appPermissions = 0n;
  const { told } = await press(alice, 'Export', (await press(alice, 'Review')).reply);
  expect([told.includes('Attach Files'), told.includes('SGF')]).toEqual([true, false]);
});
