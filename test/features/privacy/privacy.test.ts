import { expect, test } from 'vitest';
import { dump } from '../../support/database.js';
import { textOf } from '../../support/reading.js';
import { DAY, openTable } from '../../support/table.js';

const X_WINS = '1,1 2,1 1,2 2,2 1,3';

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
  await table.set('pace', '30s');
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
