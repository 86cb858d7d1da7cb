import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { dump } from '../../support/database.js';
import { runCommand } from '../../support/process.js';
import { buttonOn, labelsOf, textOf } from '../../support/reading.js';
import { DAY, openTable } from '../../support/table.js';

const X_WINS = '1,1 2,1 1,2 2,2 1,3';

test("/game forget resigns open games, erases the id everywhere, and leaves opponents' records whole", async () => {
  const { discord, channel, db, alice, bob, carol, begin, play, run, press, settle, board } = await openTable();
  await begin();
  await play(X_WINS);
  await begin('gomoku', { first: 'random', style: 'text' }, [bob, alice]);
  await play('h8 h9 i8 i9 j8 j9 k8 l8 k9');
  const open = board();
  await press(alice, 'Confirm each move', (await press(alice, 'More')).reply);
  const direct = discord.addChannel({ kind: 'bot-dm' });
  await run(alice, 'tictactoe start', {}, direct);
  await run(carol, 'tictactoe start', { opponent: alice.id });

  await press(alice, 'Cancel', (await run(alice, 'game forget')).reply);
  expect(JSON.stringify(await dump(db))).toContain(alice.id);
  const { reply } = await run(alice, 'game forget');
  await press(alice, 'Delete', reply);
  expect(textOf(reply)).toContain('erased');
  expect(textOf(open)).toContain(`<@${bob.id}> wins: [former player] resigned.\nRatings: <@${bob.id}> 1662? (+162)`);
  expect(JSON.stringify(discord.messages(channel).slice(1))).not.toMatch(new RegExp(`<@${alice.id}>|\\b1338\\b`));
  const left = await dump(db);
  for (const id of [alice.id, direct.id]) expect(JSON.stringify(left)).not.toContain(id);
  expect([left.games.length, left.seats]).toEqual([3, []]);

  expect((await run(bob, 'game history')).told).toMatch(
    /\*\*Won\*\* against \[former player\].*\*\*Lost\*\* to \[former player\]/s,
  );
  expect((await run(bob, 'gomoku stats')).told).toContain('**1662?**');
  expect((await run(bob, 'tictactoe stats')).told).toContain('**Head to head**\n- Former players: 0 won, 1 lost');
  expect(labelsOf(open)).toEqual(['Review', 'Share']);
  const rematch = buttonOn(open, 'Review').custom_id.replace('review', 'rematch');
  expect((await settle(discord.click(bob, open, rematch))).told).toContain('erased');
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
  await db.insertInto('confirmers').values({ place_id: idle.guildId, user_id: table.bob.id }).execute();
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

test('a member with many games is erased a batch at a time, and others play meanwhile', async () => {
  const { db, alice, bob, carol, begin, play, run, bot, text } = await openTable();
  await begin();
  await play(X_WINS);
  const { games, results } = await dump(db);
  const ids = Array.from({ length: 1000 }, (_, index) => String(index + 1));
  await db
    .insertInto('games')
    .values(ids.map((id) => ({ ...games[0], id })))
    .execute();
  await db
    .insertInto('results')
    .values(ids.flatMap((id) => results.map((result) => ({ ...result, game_id: id }))))
    .execute();

  const left = async () => (await db.selectFrom('games').select('id').where('host_id', '=', alice.id).execute()).length;
  const seen = new Set();
  const forgetting = bot().forget(alice.id);
  const starting = run(carol, 'tictactoe start');
  while (!seen.has(0)) {
    seen.add(await left());
    await nextTurn();
  }
  await Promise.all([forgetting, starting]);
  expect([seen.size > 5, text()]).toEqual([true, expect.stringContaining('to move')]);
  const after = await dump(db);
  expect(JSON.stringify(after)).not.toContain(alice.id);
  expect(after.results.filter(({ user_id }) => user_id === bob.id)).toHaveLength(1001);
});

test('inarow forget erases a member from a running bot, whose boards then follow', async () => {
  const { discord, db, databaseUrl, alice, bob, begin, play, run, pass, text } = await openTable();
  await run(alice, 'tictactoe start', {}, discord.addChannel());
  await begin();
  await play('1,1 2,2');
  const forget = (id, DATABASE_URL = databaseUrl) => runCommand(['forget', id], { DATABASE_URL });
  const refused = await Promise.all([forget('Alice'), forget(discord.botId), forget(alice.id, 'sqlite:missing.db')]);
  expect(refused).toEqual(
    ['Copy User ID', "the bot's own id", 'no database'].map((fix) => ({
      code: 1,
      output: expect.stringContaining(fix),
    })),
  );

  expect(await forget(` <@${alice.id}>`)).toEqual({ code: 0, output: expect.stringContaining('games erased: 2') });
  await pass(10_000);
  expect(text()).toContain(`<@${bob.id}> wins: [former player] resigned.`);
  const left = await dump(db);
  expect([JSON.stringify(left).includes(alice.id), left.games.length, left.seats]).toEqual([false, 1, []]);
});
