// Real processes on one database.
import { expect, test } from 'vitest';
import { freshDatabase, tablesAt } from '../support/database.js';
import { spawnBot } from '../support/process.js';
import { boardIn, buttonOn, labelsOf, textOf } from '../support/reading.js';
import { openDiscord } from '../support/table.js';

async function openStage(options) {
  const scene = await openDiscord(options);
  const { discord, alice, bob } = scene;
  const env = { DATABASE_URL: await freshDatabase() };
  const text = (channel) => textOf(boardIn(discord, channel) ?? { components: [] });
  const shows = (channel, words) => expect.poll(() => text(channel)).toContain(words);
  const tap = (member, channel, label) => {
    const board = boardIn(discord, channel);
    return discord.click(member, board, buttonOn(board, label).custom_id);
  };
  async function play(channel, moves) {
    for (const label of moves.split(' ')) {
      const member = text(channel).includes(`<@${alice.id}> to move`) ? alice : bob;
      await tap(member, channel, label).answered;
      await shows(channel, ` ${label}\n`);
    }
  }
  async function begin(channel) {
    await discord.command(alice, channel, 'tictactoe start', { opponent: bob.id, first: 'me' }).answered;
    await shows(channel, 'challenges you');
    await tap(bob, channel, 'Accept').answered;
    await shows(channel, 'to move');
  }
  return { ...scene, env, shows, tap, play, begin, spawn: (more) => spawnBot(discord, { ...env, ...more }) };
}

test("after kill -9 the old buttons work, and the computer's interrupted turn is resumed", async () => {
  const { discord, channel, alice, spawn, begin, play, tap, shows } = await openStage();
  const first = await spawn({ THINK_MS: '60000' });
  await begin(channel);
  await play(channel, '1,1 2,1');
  const solo = discord.addChannel();
  await discord.command(alice, solo, 'gomoku start', { level: 'expert' }).answered;
  await shows(solo, 'to move');
  // Held back for good, so that the reply cannot be shown however fast the search is.
  const release = discord.inject({ method: 'PATCH', path: /./, status: 503, times: Infinity });
  await tap(alice, solo, 'h8').answered;
  await first.kill();
  release();
  await shows(solo, 'is thinking');

  await spawn({ THINK_MS: '50' });
  await play(channel, '1,2 2,2 1,3');
  await shows(channel, `<@${alice.id}> wins`);
  await shows(solo, 'Last move: ⚪');
});

test('SIGTERM finishes the click that is in flight', async () => {
  const { discord, channel, alice, spawn, begin, tap } = await openStage();
  const bot = await spawn();
  await begin(channel);
  let stopped;
  const stopOnArrival = () => {
    stopped = bot.kill('SIGTERM');
    return true;
  };
  discord.inject({ path: /callback$/, when: stopOnArrival, code: 10062, delayMs: 300 });
  await expect(tap(alice, channel, '1,1').answered).rejects.toThrow();
  expect([await stopped, labelsOf(boardIn(discord, channel))[0]]).toEqual([0, 'X']);
});

test('two processes start together on an empty database, each serving its own shard', async () => {
  const { discord, env, spawn, begin, play, shows } = await openStage({ shards: 2 });
  const [zero] = await Promise.all(['0', '1'].map((shard) => spawn({ BOT_SHARDS: shard, BOT_SHARD_COUNT: '2' })));
  const channels = [0n, 1n].map((shard) => discord.addChannel({ guildId: String((2n ** 38n + shard) << 22n) }));
  await Promise.all(channels.map((channel) => begin(channel).then(() => play(channel, '1,1 2,1'))));
  await zero.kill();
  await play(channels[1], '1,2 2,2 1,3');

  await spawn();
  await play(channels[0], '1,2 2,2 1,3');
  await shows(channels[0], 'wins');
  const standings = await (await tablesAt(env.DATABASE_URL))
    .selectFrom('standings')
    .select('rating')
    .orderBy('rating')
    .execute();
  expect(standings.map(({ rating }) => rating)).toEqual([0, 0, 2, 2]);
});

test('two processes that overlap on one shard make one game, one mark a click, and one computer move a turn', async () => {
  const { discord, channel, alice, env, spawn, begin, play, tap, shows } = await openStage();
  const bots = await Promise.all([spawn({ THINK_MS: '50' }), spawn({ THINK_MS: '50' })]);
  await begin(channel);
  await play(channel, '1,1 2,1 1,2 2,2 1,3');
  const solo = discord.addChannel();
  await discord.command(alice, solo, 'gomoku start', { level: 'expert', style: 'text' }).answered;
  await shows(solo, 'to move');
  await tap(alice, solo, 'h8').answered;
  await shows(solo, 'Last move: ⚪');
  expect(await Promise.all(bots.map((bot) => bot.kill('SIGTERM')))).toEqual([0, 0]);

  const db = await tablesAt(env.DATABASE_URL);
  const games = await db.selectFrom('games').select('state').orderBy('id').execute();
  expect(games.map(({ state }) => JSON.parse(state).moves)).toEqual([
    [0, 3, 1, 4, 2],
    [112, expect.any(Number)],
  ]);
  expect(await db.selectFrom('results').selectAll().execute()).toHaveLength(2);
  expect([discord.messages(channel).length, discord.messages(solo).length]).toEqual([1, 1]);
});
