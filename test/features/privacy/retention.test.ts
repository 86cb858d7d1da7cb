import { expect, test } from 'vitest';
import { runningTimeAgo } from '../../../src/outages/heartbeats.js';
import { dump, freshDatabase, storeAt } from '../../support/database.js';
import { openPopulated } from '../../support/populated.js';
import { DAY, HOUR, openTable } from '../../support/table.js';
import { openHall } from '../tournaments/support.js';

const X_WINS = '1,1 2,1 1,2 2,2 1,3';
const erasures = (logged) => logged.map((line) => JSON.parse(line)).filter(({ message }) => /^Erased/.test(message));

test('380 days switched off erase nothing', async () => {
  const { db, restart, tick, logged } = await openPopulated();
  const counts = async () => {
    const { results, standings, solvers, attempts, studies, places, tournaments } = await dump(db);
    return [results, standings, solvers, attempts, studies, places, tournaments].map(({ length }) => length);
  };
  const before = await counts();
  await restart(380 * DAY);
  await tick(HOUR);
  expect([await counts(), erasures(logged)]).toEqual([before, []]);
});

test('the days before and after downtime add up, and what is erased is logged', async () => {
  const { channel, db, alice, begin, play, run, pass, restart, logged } = await openTable();
  await begin();
  await play(X_WINS);
  await run(alice, 'gomoku learn');
  await run(alice, 'gomoku position', { moves: 'h8' });
  await pass(200 * DAY);
  await restart(380 * DAY);
  await pass(100 * DAY);
  await restart(HOUR);
  await pass(64 * DAY);
  expect([(await dump(db)).standings.length, erasures(logged)]).toEqual([2, []]);
  await pass(2 * DAY);
  expect((await dump(db)).standings).toEqual([]);
  expect(erasures(logged)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ place: channel.guildId, games: 1 }),
      expect.objectContaining({ members: 1 }),
      expect.objectContaining({ positions: 1 }),
    ]),
  );
});

test('time counts only while every shard is served', async () => {
  const { db } = await storeAt(await freshDatabase());
  const ago = (span) => runningTimeAgo(db, 2, span, 1000);
  expect(await ago(100)).toBe(0);
  const beats = [
    [2, 0, 1000],
    [2, 1, 900],
    [1, 0, 5],
  ];
  const outages = [
    [0, 700, 800],
    [1, 650, 750],
    [1, 710, 720],
    [0, 100, 200],
  ];
  await db
    .insertInto('heartbeats')
    .values(beats.map(([shard_count, shard_id, beat_at]) => ({ shard_count, shard_id, beat_at })))
    .execute();
  await db
    .insertInto('outages')
    .values(outages.map(([shard_id, began_at, ended_at]) => ({ shard_count: 2, shard_id, began_at, ended_at })))
    .execute();
  expect(await Promise.all([50, 150, 560].map(ago))).toEqual([850, 600, 90]);
});

test('an open tournament keeps its server, and so does one that has just ended', async () => {
  const { db, announce, tick } = await openHall(3, { retentionDays: 2 });
  const kept = async () => (await dump(db)).entrants.length;
  await announce();
  await tick(6 * DAY);
  expect(await kept()).toBe(3);
  await tick(DAY);
  await tick(DAY);
  expect([await kept(), (await dump(db)).tournaments[0].ended_at]).toEqual([3, expect.any(Number)]);
  await tick(2 * DAY);
  expect(await kept()).toBe(0);
});

test('a daily post keeps its server for as long as Discord takes it', async () => {
  const { discord, channel, db, alice, run, pick, pass } = await openTable({ retentionDays: 1 });
  await pick(alice, [channel.id], (await run(alice, 'game-admin daily')).reply, 1);
  for (let days = 0; days < 3; days++) await pass(DAY + HOUR);
  expect((await dump(db)).daily_posts).toHaveLength(1);
  discord.deleteChannel(channel);
  for (let days = 0; days < 3; days++) await pass(DAY + HOUR);
  expect((await dump(db)).daily_posts).toEqual([]);
});
