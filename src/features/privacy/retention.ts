// Erasing a place after long disuse.
import type { Db } from '../../database/index.js';
import { DAY } from '../../time.js';
import type { Eraser, SweepShare } from '../feature.js';
import { deleteOldGames, lastPlayedAt } from '../play/index.js';
import { hourly } from '../sweeping.js';
import type { PrivacyParts } from './parts.js';

export function retention({ database, erasers, retentionDays, now }: PrivacyParts): SweepShare {
  return hourly(now, () => retireIdlePlace(database.db, erasers, now() - retentionDays * DAY, now()));
}

/** Does one batch of the work on places with no game since `cutoff`; false when none is left. */
export function retireIdlePlace(db: Db, erasers: readonly Eraser[], cutoff: number, now: number): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const idle = transaction.selectFrom('places').select('id').where('active_at', '<', cutoff);
    const place = await idle.orderBy('active_at').limit(1).executeTakeFirst();
    if (!place) return false;

    const activeAt = await lastPlayedAt(transaction, place.id, cutoff, now);
    if (activeAt !== null) {
      await transaction.updateTable('places').set('active_at', activeAt).where('id', '=', place.id).execute();
    } else if (!(await deleteOldGames(transaction, place.id, cutoff))) {
      for (const eraser of erasers) await eraser.erasePlace?.(transaction, place.id);
      await transaction.deleteFrom('places').where('id', '=', place.id).execute();
    }
    return true;
  });
}
