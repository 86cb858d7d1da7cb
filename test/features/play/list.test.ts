import { expect, test } from 'vitest';
import { buttonsOf, labelsOf, textOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

test('/game list shows games and challenges from every channel, those that wait for the member first', async () => {
  const { discord, channel, alice, bob, carol, begin, play, run, press, settle, board, text } = await openTable();
  expect((await run(alice, 'game list')).told).toContain('no open games');
  await begin();
  await play('1,1');
  const [sent, received] = [discord.addChannel(), discord.addChannel()];
  await run(alice, 'gomoku start', { opponent: carol.id }, sent);
  await run(carol, 'tictactoe start', { opponent: alice.id, size: 4 }, received);

  const { reply: list, told } = await run(alice, 'game list');
  const link = `https://discord.com/channels/${discord.guildId}/${channel.id}/${board().id}`;
  expect(told.split('\n').filter((line) => !line.startsWith('-#'))).toEqual([
    '### Your games',
    ...[
      '**Tic-tac-toe 4×4 · 4 in a row**',
      `<@${carol.id}>`,
      '**Challenges you**',
      expect.stringContaining(received.id),
    ],
    ...['**Tic-tac-toe 3×3**', `<@${bob.id}>`, 'Their move', `[Go to the board](${link}) · <#${channel.id}>`],
    ...['**Gomoku 15×15**', `<@${carol.id}>`, 'Not yet accepted', expect.stringContaining(sent.id)],
  ]);
  expect((await run(bob, 'game list')).told).toContain('**Your move**');

  expect(labelsOf(list)).toEqual(['Decline', 'Leave', 'Cancel']);
  for (const label of [/^Decline/, /^Cancel/]) await press(alice, label, (await press(alice, label, list)).reply);
  expect([text(received), text(sent)]).toEqual([
    expect.stringContaining('declined'),
    expect.stringContaining('cancelled'),
  ]);
  expect((await settle(discord.click(carol, board(), buttonsOf(list)[1].custom_id))).told).toContain('not your game');
});

test('a game in a deleted channel can be given up', async () => {
  const { discord, db, alice, run, press } = await openTable();
  const gone = discord.addChannel();
  await run(alice, 'tictactoe start', {}, gone);
  discord.deleteChannel(gone);
  const { reply: prompt } = await press(alice, 'Leave', (await run(alice, 'game list')).reply);
  expect(textOf(prompt)).toContain(`<#${gone.id}>`);
  expect((await press(alice, 'Leave', prompt)).told).toBe('');
  expect([textOf(prompt), await db.selectFrom('seats').selectAll().execute()]).toEqual([
    expect.stringMatching(/^✅ \[Go to the board\]/),
    [],
  ]);
});

test('a long list is paged', async () => {
  const { discord, alice, run, press } = await openTable();
  for (let games = 0; games < 7; games++) await run(alice, 'tictactoe start', {}, discord.addChannel());
  const { reply } = await run(alice, 'game list');
  expect(labelsOf(reply)).toEqual([...Array(6).fill('Leave'), 'Previous', 'Next']);
  await press(alice, 'Next', reply);
  expect([labelsOf(reply), textOf(reply)]).toEqual([['Leave', 'Previous', 'Next'], expect.stringContaining('2 of 2')]);
});

test('an offer shows in the list, since it pings nobody', async () => {
  const { alice, bob, begin, play, press, run } = await openTable();
  await begin('tictactoe', { pace: '1d' });
  await play('1,1 2,2');
  await press(alice, 'Draw');
  const { told, reply } = await run(bob, 'game list');
  expect([told, labelsOf(reply)]).toEqual([expect.stringContaining(`<@${alice.id}> offers a draw`), ['Resign']]);
});
