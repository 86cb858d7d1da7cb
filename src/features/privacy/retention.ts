// Erasing a server or DM that has long gone unused, and the bot's own old outages and database copies.
import type { Db } from '../../database/index.js';
import { deleteOutages } from '../../outages/heartbeats.js';
import { hourly, type Needs, type SweepJob } from '../../services.js';
import { deleteOldGames } from '../../store/erasure.js';
import { DAY } from '../../time.js';
import type { Eraser } from '../feature.js';
import type { ErasingParts } from './erase-member.js';

export type RetentionParts = ErasingParts & Needs<'log' | 'now' | 'retentionDays' | 'runningTimeAgo'>;

/** An open game gets an outage's time back when it is next loaded. Every open game is loaded far sooner than this. */
const OUTAGES_KEPT_DAYS = 60;
const BATCHES_A_PASS = 10;

export function retention({ database, erasers, retentionDays, runningTimeAgo, log, now }: RetentionParts): SweepJob {
  /** How many games have gone so far from each place that is being erased. */
  const tally = new Map<string, number>();
  return hourly(now, async () => {
    const cutoff = await runningTimeAgo(retentionDays * DAY);
    for (let batches = 0; batches < BATCHES_A_PASS; batches++) {
      const step = await retireIdlePlace(database.db, erasers, cutoff, now());
      if (!step) return false;
      const { place, isErased } = step;
      const games = (tally.get(place) ?? 0) + step.games;
      if (step.games > 0) tally.set(place, games);
      else tally.delete(place);
      if (isErased) log.warn({ place, games, retentionDays }, 'Erased all data of a server or DM that went unused');
    }
    return true;
  });
}

interface RetentionStep {
  readonly place: string;
  readonly games: number;
  readonly isErased: boolean;
}

/** Does one batch of the work on places that have not been used since `cutoff`. Null when none is left. */
export function retireIdlePlace(
  db: Db,
  erasers: readonly Eraser[],
  cutoff: number,
  now: number,
): Promise<RetentionStep | null> {
  return db.transaction().execute(async (transaction) => {
    const idle = transaction.selectFrom('places').select('id').where('active_at', '<', cutoff);
    const place = (await idle.orderBy('active_at').limit(1).executeTakeFirst())?.id;
    if (!place) return null;

    let usedAt = 0;
    for (const eraser of erasers) usedAt = Math.max(usedAt, (await eraser.lastUsedAt?.(transaction, place, now)) ?? 0);
    if (usedAt >= cutoff) {
      await transaction.updateTable('places').set('active_at', usedAt).where('id', '=', place).execute();
      return { place, games: 0, isErased: false };
    }
    const games = await deleteOldGames(transaction, place, cutoff);
    if (games > 0) return { place, games, isErased: false };
    // The place may have been used since it was found idle.
    const row = transaction.deleteFrom('places').where('id', '=', place).where('active_at', '<', cutoff);
    const isErased = (await row.executeTakeFirst()).numDeletedRows > 0;
    if (isErased) for (const eraser of erasers) await eraser.erasePlace?.(transaction, place);
    return { place, games, isErased };
  });
}

export function leftovers({ database, retentionDays, runningTimeAgo, log, now }: RetentionParts): SweepJob {
  return hourly(now, async () => {
    for (const file of database.deleteOldCopies())
      log.warn({ file }, 'Deleted the copy from before an upgrade or a restore');
    await deleteOutages(database.db, await runningTimeAgo(Math.max(retentionDays, OUTAGES_KEPT_DAYS) * DAY));
    return false;
  });
}
