// The service alone, with a subject that is only a counter. Two stores on one database stand for two processes.
import { expect, test, vi } from 'vitest';
import { notice } from '../../src/discord/components.js';
import { LiveMessages } from '../../src/live/live-messages.js';
import { isBehind, newMessage, UNPOSTED } from '../../src/live/message.js';
import { afterFailure, MOST_RETRIES } from '../../src/live/retry.js';
import { loadMessage, outdate, putMessage } from '../../src/live/storage.js';
import { LEASE, workLoop } from '../../src/live/work-loop.js';
import { Tasks } from '../../src/tasks.js';
import { freshDatabase, storeAt } from '../support/database.js';
import { textOf } from '../support/reading.js';
import { openTable } from '../support/table.js';

const SUBJECT = { topic: 'counter', id: '1' };
const ALL_SHARDS = { count: 1, ids: [0] };

async function twoProcesses() {
  const url = await freshDatabase();
  const messenger = { delete: vi.fn(async () => {}) };
  const clock = { time: 1000 };
  const tasks = new Tasks({ error: vi.fn() });
  const partsOf = (database) => ({ database, messenger, tasks, log: console, now: () => clock.time });
  const [one, two] = (await Promise.all([storeAt(url), storeAt(url)])).map(partsOf);
  const { db } = one.database;
  const load = () => loadMessage(db, SUBJECT);
  const showing = ({ delivery, revision }, messageId) => ({ ...delivery, messageId, shownRevision: revision });
  const record = (parts, loaded, messageId) => new LiveMessages(parts).record(loaded, showing(loaded, messageId), null);
  async function stored() {
    const [message, { due_at }] = [await load(), await db.selectFrom('messages').selectAll().executeTakeFirst()];
    return [message.delivery.messageId, isBehind(message), due_at !== null];
  }
  await putMessage(db, newMessage(SUBJECT, { guildId: null, channelId: '7' }), 1000);
  return { one, two, db, clock, tasks, messenger, load, record, stored };
}

test('a message that another process has just moved is not forgotten, and is drawn again', async () => {
  const { one, two, tasks, messenger, load, record, stored } = await twoProcesses();
  await record(one, await load(), '500');
  const stale = await load();
  await record(two, stale, '600');
  expect(await stored()).toEqual(['600', false, false]);
  await record(one, stale, '500');
  expect(await stored()).toEqual(['600', true, true]);
  for (const id of ['550', '700']) await record(one, stale, id);
  await tasks.drained();
  expect([(await stored())[0], messenger.delete.mock.calls.map(([, id]) => id)]).toEqual(['700', ['550', '600']]);
});

test.each([true, false])('a late edit of an older revision is drawn over, if recorded first: %s', async (isFirst) => {
  const { one, two, db, load, record, stored } = await twoProcesses();
  await record(one, await load(), '500');
  const older = await load();
  await outdate(db, SUBJECT.topic, [SUBJECT.id], 0);
  const records = [older, await load()].map((loaded, index) => () => record([one, two][index], loaded, '500'));
  for (const next of isFirst ? records : records.reverse()) await next();
  expect(await stored()).toEqual(['500', true, true]);
});

test("a due message is taken by one process, only on that process's shards, and returns after a failure", async () => {
  const { one, two, db, clock, tasks } = await twoProcesses();
  for (const key of [2n, 3n]) {
    const place = { guildId: String(((2n ** 38n + key) << 22n) + 1n), channelId: '7' };
    await putMessage(db, newMessage({ ...SUBJECT, id: String(key) }, place), 1000);
  }
  async function taken(time, shard, ...processes) {
    const refresh = vi.fn(() => Promise.reject(new Error('It died')));
    clock.time = time;
    await Promise.all(
      processes.map((parts) =>
        workLoop(parts, { name: SUBJECT.topic, mostPerSecond: 9, refresh })({ count: 2, ids: [shard] }),
      ),
    );
    await tasks.drained();
    return refresh.mock.calls.flat().sort();
  }
  expect(await taken(999, 0, one)).toEqual([]);
  expect(await taken(1000, 0, one, two)).toEqual(['1', '2']);
  expect(await taken(1000, 1, two)).toEqual(['3']);
  expect(await taken(999 + LEASE, 1, one)).toEqual([]);
  expect(await taken(1000 + LEASE, 1, one)).toEqual(['3']);
});

test('slow work keeps its lease, and a subject that is gone falls due no more', async () => {
  const { one, two, clock, tasks, stored } = await twoProcesses();
  let finish;
  const refresh = vi.fn(
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  const loops = [one, two].map((parts) => workLoop(parts, { name: SUBJECT.topic, mostPerSecond: 9, refresh }));
  const heldUntil = async () =>
    (await one.database.db.selectFrom('messages').selectAll().executeTakeFirst()).held_until;
  for (let steps = 0; steps < 4; steps++, clock.time += 0.6 * LEASE) {
    await loops[0](ALL_SHARDS);
    await expect.poll(heldUntil).toBe(clock.time + LEASE);
    await loops[1](ALL_SHARDS);
  }
  finish(false);
  await tasks.drained();
  expect([refresh.mock.calls.length, (await stored())[2]]).toEqual([1, false]);
});

test('a hundred changes that come while an edit is on its way take one more edit', async () => {
  const { discord, channel, db, parts } = await openTable();
  const { live, tasks, now } = parts();
  let count = 0;
  async function refresh() {
    const message = await loadMessage(db, SUBJECT);
    const drawing = { stamp: count, draw: () => notice(`Count: ${drawing.stamp}`) };
    await live.record(message, (await live.show(message, drawing, ['channel', 'repost'])).delivery, null);
    return true;
  }
  const loop = workLoop(parts(), { name: SUBJECT.topic, mostPerSecond: 9, refresh });
  const pass = () => loop(ALL_SHARDS).then(() => tasks.drained());
  function change() {
    count++;
    return outdate(db, SUBJECT.topic, [SUBJECT.id], now());
  }
  await putMessage(db, newMessage(SUBJECT, { guildId: null, channelId: channel.id }), 0);
  await pass();

  const { messenger } = parts();
  const edit = messenger.edit.bind(messenger);
  const edits = vi.spyOn(messenger, 'edit').mockImplementationOnce(async (...request) => {
    for (let changes = 0; changes < 100; changes++) await change().then(() => loop(ALL_SHARDS));
    return edit(...request);
  });
  await change();
  for (let passes = 0; passes < 3; passes++) await pass();
  expect([edits.mock.calls.length, discord.messages(channel).map(textOf)]).toEqual([2, ['Count: 101']]);
});

test('a failure that may pass is retried ever less often, then given up, and a refusal is not retried', () => {
  let delivery = UNPOSTED;
  const waits = Array.from({ length: MOST_RETRIES + 1 }, () => {
    delivery = afterFailure(delivery, 0, 0);
    return delivery.retryAt;
  });
  expect([...waits.slice(0, 3), ...waits.slice(-2)]).toEqual([1000, 2000, 4000, 600_000, null]);
  expect([30_000, null].map((wait) => afterFailure(UNPOSTED, wait, 0).retryAt)).toEqual([30_000, null]);
});
