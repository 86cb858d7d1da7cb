// Whether a bot is using a database, for the commands that need it stopped.
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, using } from '../database/connect.js';
import type { DatabaseLocation } from '../database/connection.js';
import { readFormatVersion } from '../database/migrations.js';
import { LONGEST_SILENCE, lastHeartbeat } from '../outages/heartbeats.js';

const POLL_MS = 250;

/** A fresh heartbeat may be the last of a bot that has just stopped, so this waits to see whether another follows. */
export function isBotRunningOn(location: DatabaseLocation): Promise<boolean> {
  return using(connect(location, readFormatVersion), async (connection) => {
    if ((await readFormatVersion(connection)) === 0) return false;
    const seen = await lastHeartbeat(connection.db);
    const until = Math.min(seen, Date.now()) + LONGEST_SILENCE;
    for (; Date.now() < until; await sleep(POLL_MS)) if ((await lastHeartbeat(connection.db)) !== seen) return true;
    return false;
  });
}
