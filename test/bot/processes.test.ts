// Real processes on one database.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { tablesAt } from '../support/database.js';
import { boardIn, boardsIn, labelsOf, textOf } from '../support/reading.js';
import { openStage } from '../support/stage.js';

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
    .select('points')
    .orderBy('points')
    .execute();
  expect(standings.map(({ points }) => points)).toEqual([0, 0, 1, 1]);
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
  expect([boardsIn(discord, channel).length, discord.messages(solo).length]).toEqual([1, 1]);
});

test.each([
  ['a moment', 0],
  ['longer than an interaction lives', 6000],
])('a process that is paused for %s repeats nothing that the other has done', async (_, pauseMs) => {
  const { discord, channel, alice, bob, env, spawn, shows } = await openStage();
  const [paused] = await Promise.all([spawn(), spawn()]);
  const say = (member, name, values) => discord.command(member, channel, name, values).answered;
  const state = async () => JSON.parse((await db.selectFrom('games').select('state').executeTakeFirst()).state);
  const db = await tablesAt(env.DATABASE_URL);
  await say(alice, 'tictactoe start', { size: 9, line: 9 });
  await shows(channel, 'to move');
  async function move() {
    const { moves } = await state();
    const point = [...Array(81).keys()].find((free) => !moves.includes(free));
    await say(alice, 'move', { row: `${Math.floor(point / 9) + 1} ${(point % 9) + 1}` });
  }
  await move();

  // Paused with SQLite's write lock in hand, it would stop the other process too.
  await db.transaction().execute(() => sleep(100, paused.child.kill('SIGSTOP')));
  await say(alice, 'game undo');
  for (let moves = 0; moves < 7; moves++) await move();
  const before = await state();
  expect(before.moves).toHaveLength(14);
  await sleep(pauseMs);
  const last = discord.command(bob, channel, 'gomoku help');
  paused.child.kill('SIGCONT');
  await expect.poll(() => last.acknowledgements).toBe(2);
  expect(await paused.kill('SIGTERM')).toBe(0);
  expect(await state()).toMatchObject({ moves: before.moves, turn: before.turn });
  expect(boardsIn(discord, channel)).toHaveLength(1);
});

test('SIGTERM gives a review up and says so', async () => {
  const { discord, channel, alice, bob, spawn, tap, shows } = await openStage();
  const bot = await spawn();
  await discord.command(alice, channel, 'gomoku start', { opponent: bob.id, first: 'me', style: 'text' }).answered;
  await tap(bob, channel, 'Accept').answered;
  for (const [index, row] of 'h8 h9 i8 i9 j8 j9 k8 k9 l8'.split(' ').entries()) {
    await discord.command([alice, bob][index % 2], channel, 'move', { row }).answered;
  }
  await shows(channel, 'wins');
  let stopped;
  const stopOnProgress = () => {
    stopped = bot.kill('SIGTERM');
    return true;
  };
  discord.inject({ path: /callback$/, when: stopOnProgress, delayMs: 500 });
  const review = tap(alice, channel, 'Review');
  await review.answered;
  expect([await stopped, textOf(review.messages.at(-1))]).toEqual([0, expect.stringContaining('I am restarting')]);
});

test('pictures are uploaded although the host program has loaded undici 7', async () => {
  const { discord, channel, alice, spawn } = await openStage();
  await spawn({ NODE_OPTIONS: `--import=${import.meta.resolve('undici7')}` });
  await discord.command(alice, channel, 'gomoku start').answered;
  // A new process may be slow enough to acknowledge first, and send the board after.
  await expect.poll(() => boardIn(discord, channel)?.attachments).toMatchObject([{ contentType: 'image/png' }]);
});

test('votes that two processes both hear count once, and outlive both', async () => {
  const { discord, channel, alice, env, spawn, tap, shows } = await openStage();
  const bots = await Promise.all([spawn(), spawn()]);
  await discord.command(alice, channel, 'tictactoe together', { pace: '1h' }).answered;
  await shows(channel, 'Anyone can vote');
  const voters = Array.from({ length: 30 }, () => discord.addMember({ name: 'Voter' }));
  for (const labelOf of [() => '1,1', (index) => (index < 20 ? '2,2' : '3,3')]) {
    await Promise.all(voters.map((voter, index) => tap(voter, channel, labelOf(index)).answered));
  }
  const votes = (await tablesAt(env.DATABASE_URL)).selectFrom('votes').select('choice');
  await expect.poll(async () => (await votes.execute()).filter(({ choice }) => choice.includes(':0'))).toEqual([]);
  await Promise.all(bots.map((bot) => bot.kill()));
  await spawn();
  await shows(channel, '**2,2**\u00a0×20 · **3,3**\u00a0×10\n-# 30 votes');
});

test('two open challenges that two processes both hear become one game', async () => {
  const { discord, channel, alice, bob, env, spawn, shows } = await openStage();
  await Promise.all([spawn(), spawn()]);
  await Promise.all(
    [alice, bob].map((member) => discord.command(member, channel, 'fourinarow start', { open: true }).answered),
  );
  await shows(channel, 'to move');
  await expect.poll(() => boardsIn(discord, channel)).toHaveLength(1);
  const games = await (await tablesAt(env.DATABASE_URL)).selectFrom('games').select(['host_id', 'guest_id']).execute();
  expect(games).toEqual([{ host_id: alice.id, guest_id: bob.id }]);
});
