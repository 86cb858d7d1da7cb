// The jobs of the sweep that watch for outages.

import { loggable } from '../discord/errors.js';
import { LONG_DELAY } from '../game/pause.js';
import type { Needs, SweepJob } from '../services.js';
import { bringForward, isAnyDueSoon } from '../store/due-soon.js';
import type { ApiWatch } from './api-watch.js';
import type { Uptime } from './uptime.js';

type WatchParts = Needs<'database' | 'tasks' | 'log' | 'now'> & { readonly api: ApiWatch; readonly uptime: Uptime };

export function outageWatchers(parts: WatchParts): SweepJob[] {
  const { api, database, now } = parts;
  const apiLooks: SweepJob = (shards) => api.look(() => isAnyDueSoon(database.db, shards, now()));
  return [apiLooks, heartbeat(parts), afterLongOutages(parts)];
}

/** A pass does not wait for the database, so a slow one is not taken for an outage. */
function heartbeat({ uptime, tasks, log }: WatchParts): SweepJob {
  return async ({ ids }) => {
    const couldSave = uptime.canSave;
    const beating = Promise.all(ids.map((id) => uptime.keepAlive(id))).catch((error: unknown) => {
      if (couldSave) log.error(loggable(error), 'The database cannot be written; clocks are held until it can');
    });
    tasks.start('A heartbeat failed', beating);
  };
}

/** After a long outage a game is paused when it is next loaded. This has that done at once, so that its players hear of it. */
function afterLongOutages({ uptime, database, tasks, now }: WatchParts): SweepJob {
  let seenUntil = 0;
  return async (shards) => {
    const outage = uptime.latestOutage;
    if (!outage || outage.endedAt <= seenUntil) return;
    seenUntil = outage.endedAt;
    if (outage.endedAt - outage.beganAt < LONG_DELAY) return;
    tasks.start('Games were not looked at after an outage', bringForward(database.db, shards, now()));
  };
}
