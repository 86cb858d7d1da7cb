import { setTimeout as sleep } from 'node:timers/promises';
import { connect, requireExisting, using } from '../database/connect.js';
import type { Connection, DatabaseLocation } from '../database/connection.js';
import { readFormatVersion } from '../database/migrations.js';
import { copyDatabase } from '../database/transfer.js';
import { LONGEST_SILENCE, lastHeartbeat } from '../outages/heartbeats.js';
import { SetupError } from '../setup-error.js';

const POLL_MS = 250;

export async function runCopyTo(source: DatabaseLocation, target: DatabaseLocation): Promise<void> {
  requireExisting(source);
  if (await using(connect(source, readFormatVersion), isBeingServed)) {
    throw new SetupError('The bot is running on this database, so its next moves would stay behind: stop it first.');
  }
  const games = await copyDatabase(source, target);
  console.log(`Copied everything (games: ${games}). Set DATABASE_URL to that URL, then start the bot.`);
}

/** A fresh heartbeat may be the last of a bot that has just stopped, so this waits to see whether another follows. */
async function isBeingServed(connection: Connection): Promise<boolean> {
  if ((await readFormatVersion(connection)) === 0) return false;
  const seen = await lastHeartbeat(connection.db);
  const until = Math.min(seen, Date.now()) + LONGEST_SILENCE;
  for (; Date.now() < until; await sleep(POLL_MS)) if ((await lastHeartbeat(connection.db)) !== seen) return true;
  return false;
}
