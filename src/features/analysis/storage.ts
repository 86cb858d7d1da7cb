import { z } from 'zod';
import type { Db } from '../../database/index.js';
import type { Caller } from '../../discord/caller.js';
import { KIND_NAMES } from '../../kinds/index.js';
import { hourly, type SweepShare } from '../../services.js';
import { STORED_RULES } from '../../store/stored-game.js';
import { DAY } from '../../time.js';
import { STUDIES_KEPT } from './limits.js';
import type { AnalysisParts } from './parts.js';
import { positionShown, type Study } from './study.js';

/** The JSON in `studies.state`. */
const STORED_STUDY = z.object({
  kind: z.enum(KIND_NAMES),
  rules: STORED_RULES,
  moves: z.array(z.int()),
  setupStones: z.int(),
  asText: z.boolean(),
  shown: z.int(),
  variation: z.object({ from: z.int(), moves: z.array(z.int()) }).nullable(),
});

/** A private message seldom outlives a day. */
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

export function addStudy(
  db: Db,
  { userId, channelId }: Caller,
  study: Study,
  use: keyof typeof STUDIES_KEPT,
  now: number,
): Promise<void> {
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
      .where('channel_id', channel_id ? 'is not' : 'is', null)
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
    .where('id', '=', next.id)
    .where('step', '=', next.step)
    .where('channel_id', 'is not', null)
    .execute();
}

/** Keeps it from retention, and brings a `/move` to it if it is an exploration. */
export async function touchStudy(db: Db, id: string, now: number): Promise<void> {
  await db.updateTable('studies').set('touched_at', now).where('id', '=', id).execute();
}

/** The exploration that the member last touched in this channel. */
export async function exploredSince(
  db: Db,
  { userId, channelId }: Caller,
  since: number,
): Promise<{ id: string; touchedAt: number } | null> {
  const row = await db
    .selectFrom('studies')
    .select(['id', 'touched_at as touchedAt'])
    .where('user_id', '=', userId)
    .where('channel_id', '=', channelId)
    .where('touched_at', '>', since)
    .orderBy('touched_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row ?? null;
}

export async function eraseMember(transaction: Db, userId: string): Promise<void> {
  await transaction.deleteFrom('studies').where('user_id', '=', userId).execute();
}

export function retention({ database: { db }, retentionDays, runningTimeAgo, log, now }: AnalysisParts): SweepShare {
  async function eraseUnused(use: keyof typeof STUDIES_KEPT, life: number): Promise<number> {
    const { numDeletedRows } = await db
      .deleteFrom('studies')
      .where('touched_at', '<', await runningTimeAgo(life))
      .where('channel_id', use === 'explored' ? 'is not' : 'is', null)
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
