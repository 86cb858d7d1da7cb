// A real process whose system clock jumps, while Discord's does not.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dump, scratchFolder, tablesAt } from '../support/database.js';
import { openStage } from '../support/stage.js';
import { DAY, MINUTE, SECOND } from '../support/table.js';

const PRELOAD = new URL('../support/jumping-clock.js', import.meta.url);

async function withJumpingClock() {
  const stage = await openStage();
  const file = join(scratchFolder(), 'offset');
  let bot;
  const start = async (offset) => {
    await bot?.kill('SIGTERM');
    writeFileSync(file, String(offset));
    bot = await stage.spawn({ CLOCK_FILE: file, NODE_OPTIONS: `--import=${PRELOAD}` });
  };
  await start(0);
  const db = await tablesAt(stage.env.DATABASE_URL);
  const lastBeat = async () => (await db.selectFrom('heartbeats').select('beat_at').executeTakeFirst())?.beat_at;
  /** Waits for the sweep to have run since. */
  const swept = async () => expect.poll(lastBeat).toBeGreaterThan(Date.now() + SECOND);
  const jump = async (offset) => {
    writeFileSync(file, String(offset));
    await expect.poll(() => bot.output.trim().split('\n')).toContain(`The clock is out by ${offset}.`);
  };
  return { ...stage, db, start, jump, swept };
}

test('400 days ahead, whether suddenly or from the start, retires nothing', async () => {
  const { channel, db, begin, play, start, jump, swept } = await withJumpingClock();
  await begin(channel);
  await play(channel, '1,1 2,1 1,2 2,2 1,3');
  await jump(400 * DAY);
  await swept();
  await start(400 * DAY);
  await swept();
  const { games, results, standings } = await dump(db);
  expect([games.length, results.length, standings.length]).toEqual([1, 2, 2]);
});

test('an hour ahead and back neither ends a game nor lengthens its clock', async () => {
  const { channel, db, begin, play, jump, swept, text } = await withJumpingClock();
  await begin(channel);
  await play(channel, '1,1');
  await jump(60 * MINUTE);
  await swept();
  await play(channel, '2,2');
  await jump(0);
  await swept();
  const { deadline } = JSON.parse((await db.selectFrom('games').selectAll().executeTakeFirst()).state).clock;
  const { due_at } = await db.selectFrom('messages').selectAll().executeTakeFirst();
  const shown = Number(/<t:(\d+)/.exec(text(channel))[1]) * SECOND;
  for (const time of [deadline, due_at, shown]) expect(Math.round((time - Date.now()) / MINUTE)).toBe(5);
});
