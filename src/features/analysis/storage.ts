import { sql } from 'kysely';
import type { Db } from '../../database/index.js';
import type { Caller } from '../../discord/caller.js';
import { hourly, type SweepJob } from '../../services.js';
import { DAY } from '../../time.js';
import type { AnalysisParts } from './parts.js';
import { positionShown, STORED_STUDY, type Study } from './study.js';

/** A study is posted in public, or explored in private. Only the row of an explored one names a channel. */
type Use = 'posted' | 'explored';
const isUsedAs = (use: Use) =>
  use === 'posted' ? sql<boolean>`channel_id is null` : sql<boolean>`channel_id is not null`;

/** How many of a member's latest studies are kept. */
const STUDIES_KEPT = { posted: 100, explored: 10 };
/** An exploration is erased sooner than a posted position, since its private message seldom outlives a day. */
const EXPLORATION_LIFE = 7 * DAY;

function stateOf(study: Study): string {
  return JSON.stringify(STORED_STUDY.parse(study));
}

/** Null too for a row that cannot be read. */
export async function loadStudy(db: Db, id: string): Promise<Study | null> {
  const row = await db.selectFrom('studies').select(['step', 'state']).where('id', '=', id).executeTakeFirst();
  if (!row) return null;
  try {
    const study = { ...STORED_STUDY.parse(JSON.parse(row.state)), id, step: row.step };
    positionShown(study);
    return study;
  } catch {
    return null;
  }
}

export function addStudy(db: Db, { userId, channelId }: Caller, study: Study, use: Use, now: number): Promise<void> {
  const channel_id = use === 'explored' ? channelId : null;
  return db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('studies')
      .values({ id: study.id, user_id: userId, channel_id, step: study.step, state: stateOf(study), touched_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const alike = await transaction
      .selectFrom('studies')
      .select('id')
      .where('user_id', '=', userId)
      .where(isUsedAs(use))
      .orderBy('touched_at', 'desc')
      .orderBy('id', 'desc')
      .execute();
    const spare = alike.slice(STUDIES_KEPT[use]).map(({ id }) => id);
    if (spare.length > 0) await transaction.deleteFrom('studies').where('id', 'in', spare).execute();
  });
}

/** Saves the next step of an exploration, unless another click has got there first. A posted position never changes. */
export async function saveStep(db: Db, next: Study, now: number): Promise<void> {
  await db
    .updateTable('studies')
    .set({ step: next.step + 1, state: stateOf(next), touched_at: now })
    .where(({ and }) => and({ id: next.id, step: next.step }))
    .where(isUsedAs('explored'))
    .execute();
}

/** Notes that a study was used, so that retention keeps it. A `/move` goes to the exploration that was used last. */
export async function touchStudy(db: Db, id: string, now: number): Promise<void> {
  await db.updateTable('studies').set('touched_at', now).where('id', '=', id).execute();
}

/** The exploration that the member last touched in this channel. */
export function lastExplored(db: Db, caller: Caller): Promise<{ id: string; usedAt: number } | undefined> {
  return db
    .selectFrom('studies')
    .select(['id', 'touched_at as usedAt'])
    .where(({ and }) => and({ user_id: caller.userId, channel_id: caller.channelId }))
    .orderBy('touched_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function eraseMember(transaction: Db, userId: string): Promise<void> {
  await transaction.deleteFrom('studies').where('user_id', '=', userId).execute();
}

export function retention({ database: { db }, retentionDays, runningTimeAgo, log, now }: AnalysisParts): SweepJob {
  async function eraseUnused(use: Use, life: number): Promise<number> {
    const { numDeletedRows } = await db
      .deleteFrom('studies')
      .where('touched_at', '<', await runningTimeAgo(life))
      .where(isUsedAs(use))
      .executeTakeFirst();
    return Number(numDeletedRows);
  }
  return hourly(now, async () => {
    const positions = await eraseUnused('posted', retentionDays * DAY);
    const explorations = await eraseUnused('explored', Math.min(EXPLORATION_LIFE, retentionDays * DAY));
    if (positions + explorations > 0) log.warn({ positions, explorations }, 'Erased positions that went unused');
    return false;
  });
}
