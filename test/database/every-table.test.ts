// Whatever a migration creates must be copied and erased. A table that is left out fails here.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../../src/database/transfer.js';
import {
  contentsOf,
  locate,
  ON_POSTGRES,
  scratchFolder,
  tablesAt,
  tablesWhere,
  transferred,
} from '../support/database.js';
import { openPopulated } from '../support/populated.js';
import { DAY } from '../support/table.js';

/** These hold nothing of a member or a place. */
const THE_HOSTS_OWN = [
  'heartbeats', // One row a shard.
  'outages', // Times alone, kept for as long as retention needs them.
  'schema_version',
];

test('a transfer and a backup equal their source', async () => {
  const { db, databaseUrl, bot } = await openPopulated();
  await bot().close();
  const source = await contentsOf(db);
  expect(await contentsOf(await tablesAt(await transferred(databaseUrl)))).toEqual(source);
  if (ON_POSTGRES) return;
  const file = join(scratchFolder(), 'backup.db');
  await backUp(locate(databaseUrl), file);
  expect(await contentsOf(await tablesAt(`sqlite:${file}`))).toEqual(source);
});

test("/game forget leaves neither the member's id nor that of their DM in any column", async () => {
  const { db, bob, direct, run, press, tick } = await openPopulated();
  const namesBob = (rows) => [bob.id, direct.id].some((id) => JSON.stringify(rows).includes(id));
  // A table that never named him would pass with no erasure at all.
  expect(tablesWhere(await contentsOf(db), (rows) => !namesBob(rows))).toEqual(['daily_posts', ...THE_HOSTS_OWN]);

  await press(bob, 'Delete', (await run(bob, 'game forget')).reply);
  expect(tablesWhere(await contentsOf(db), namesBob)).toEqual([]);
  await tick(DAY);
  expect(tablesWhere(await contentsOf(db), namesBob)).toEqual([]);
});

test('retention empties every table', async () => {
  const { discord, channel, db, tick } = await openPopulated();
  // A daily post that goes out would keep the server in use.
  discord.deleteChannel(channel);
  const inUse = async () => tablesWhere(await contentsOf(db), (rows) => rows.length > 0);
  // Each jump takes the open tournament only one step on, and a place's year counts from its last game.
  for (let years = 0; years < 20 && (await inUse()).length > 2; years++) await tick(366 * DAY);
  expect(await inUse()).toEqual(['heartbeats', 'schema_version']);
});
