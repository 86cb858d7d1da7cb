// A member's drills, and which of their games have been analysed.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Motif } from '../../../computer/coach/drills.js';
import { TASKS } from '../../../computer/coach/lapses.js';
import type { Drill } from '../../../computer/index.js';
import { type Db, placeOf } from '../../../database/index.js';
import { createPosition, TURNS } from '../../../engine/index.js';
import type { Over } from '../../../game/game.js';
import type { Answer, KindName } from '../../../kinds/index.js';
import { readJson } from '../../../stored-json.js';
import { DAY } from '../../../time.js';
import { motifField } from './motif.js';
import { AFTER_A_MISS, graded, newProgress, type Progress } from './schedule.js';
import { turnerOf } from './turning.js';

/** Of each kind, only a member's latest games are analysed, and no more than `aDay` of all kinds in any 24 hours. */
export const BUDGET = { latest: 50, aDay: 30 };

export interface DrillKey {
  readonly user_id: string;
  readonly game_id: string;
  readonly move: number;
}

const ANSWERS: z.ZodType<readonly Answer[]> = z.lazy(() =>
  z.array(z.object({ move: z.int(), reply: z.int().nullable(), next: ANSWERS })),
);
/** The JSON in `drills.state`. */
const STORED_DRILL = z.object({
  task: z.enum(TASKS),
  byThreats: z.boolean(),
  answers: ANSWERS,
  delays: ANSWERS,
  losingLater: z.array(z.int()),
});

export interface Backlog {
  /** The member's latest games that have not been analysed, the newest first. */
  readonly waiting: readonly string[];
  readonly analysed: number;
  /** Once the day's budget is spent, when there will be room again. */
  readonly resumesAt: number | null;
}

export async function loadBacklog(db: Db, userId: string, kind: KindName, now: number): Promise<Backlog> {
  const own = db.selectFrom('results').select(['game_id', 'analysed_at']).where('user_id', '=', userId);
  const latest = await own.where('kind', '=', kind).orderBy('ended_at', 'desc').limit(BUDGET.latest).execute();
  const today = own.where('analysed_at', '>', now - DAY).orderBy('analysed_at', 'desc');
  const oldest = await today
    .limit(1)
    .offset(BUDGET.aDay - 1)
    .executeTakeFirst();
  const waiting = latest.filter((row) => row.analysed_at === null).map((row) => row.game_id);
  return {
    waiting,
    analysed: latest.length - waiting.length,
    resumesAt: oldest ? (oldest.analysed_at ?? now) + DAY : null,
  };
}

/** The same for the same mistake in a position and in its turned or mirrored images. */
function positionKey({ setup, moves }: Over, { index, motif, answers }: Drill): string {
  // The right moves tell apart what the cells alone do not, such as the ages of vanishing marks.
  const [image] = TURNS.map((_, turn) => {
    const turned = turnerOf(setup, turn);
    const { cells } = createPosition(setup.rules, moves.slice(0, index).map(turned));
    return `${cells} ${answers.map(({ move }) => turned(move)).sort()}`;
  }).sort();
  const { size, line, ruleSet } = setup.rules;
  const described = [ruleSet, size, line, motifField.write(motif), image].join(' ');
  return createHash('sha256').update(described).digest('base64url').slice(0, 12);
}

/** Does nothing if another process has analysed the game, or the member has been erased meanwhile. */
export function saveAnalysis(
  db: Db,
  key: Omit<DrillKey, 'move'>,
  found: { game: Over; drills: readonly Drill[] } | null,
  now: number,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const result = transaction.updateTable('results').set('analysed_at', now).where('analysed_at', 'is', null);
    const { numUpdatedRows } = await result.where(({ and }) => and(key)).executeTakeFirst();
    if (!numUpdatedRows || !found) return;
    const { game, drills } = found;
    for (const drill of drills) {
      const [{ kind }, position] = [game.setup, positionKey(game, drill)];
      const twins = toLearn(transaction, key.user_id, kind).where('position', '=', position);
      const twin = await twins.select(['graded_at', 'ended_at']).executeTakeFirst();
      // To make a mistake again is to miss it, so the later game's drill takes over and begins afresh.
      const isSet = !twin || game.endedAt > (twin.graded_at ?? twin.ended_at);
      if (twin && isSet) await transaction.updateTable('drills').set('due_at', null).where(isDrill(twin)).execute();
      await transaction
        .insertInto('drills')
        .values({
          ...key,
          ...newProgress(isSet ? game.endedAt : null),
          move: drill.index,
          place_id: placeOf(game.destination),
          kind,
          position,
          motif: motifField.write(drill.motif),
          length: drill.length,
          state: JSON.stringify(STORED_DRILL.parse(drill)),
          shown_at: 0,
        })
        .execute();
    }
  });
}

/** Retention deletes a place's games before the rest of it, so a drill counts only while its game's result is there. */
function drillsOf(db: Db, userId: string, kind: KindName) {
  return db
    .selectFrom('drills')
    .innerJoin('results', (join) =>
      join.onRef('results.game_id', '=', 'drills.game_id').on('results.user_id', '=', userId),
    )
    .where('drills.user_id', '=', userId)
    .where('drills.kind', '=', kind);
}

function toLearn(db: Db, userId: string, kind: KindName, motif: Motif | null = null) {
  return drillsOf(db, userId, kind)
    .select(['drills.user_id', 'drills.game_id', 'move', 'due_at'])
    .where('due_at', 'is not', null)
    .$if(motif !== null, (query) => query.where('motif', '=', motif && motifField.write(motif)));
}

/** What a member has asked to practise. `gameId` only says which game's drills come first. */
export interface Wanted {
  readonly kind: KindName;
  readonly motif?: Motif | null;
  readonly gameId?: string;
}

/** The simplest first, and of those the ones that are coming back. One that was just skipped goes to the end. */
export function dueDrills(db: Db, userId: string, wanted: Wanted, now: number, most: number): Promise<DrillKey[]> {
  return toLearn(db, userId, wanted.kind, wanted.motif)
    .where('due_at', '<=', now)
    .orderBy(sql`drills.game_id = ${wanted.gameId ?? ''}`, 'desc')
    .orderBy(sql`case when shown_at > ${now - AFTER_A_MISS} then shown_at else 0 end`)
    .orderBy('length')
    .orderBy(sql`graded_at is null`)
    .orderBy('ended_at', 'desc')
    .orderBy('move')
    .limit(most)
    .execute();
}

export async function nextDueAt(db: Db, userId: string, { kind, motif }: Wanted): Promise<number | null> {
  return (await toLearn(db, userId, kind, motif).orderBy('due_at').limit(1).executeTakeFirst())?.due_at ?? null;
}

/** The commonest first. */
export async function countMotifs(db: Db, userId: string, kind: KindName): Promise<{ motif: Motif; count: number }[]> {
  const rows = await drillsOf(db, userId, kind)
    .select(['motif', sql<number>`count(*)`.as('count')])
    .groupBy('motif')
    .orderBy('count', 'desc')
    .orderBy(sql`min(length)`)
    .orderBy('motif')
    .execute();
  return rows.flatMap((row) => {
    const motif = motifField.read(row.motif);
    return motif ? { motif, count: row.count } : [];
  });
}

function isDrill({ user_id, game_id, move }: DrillKey) {
  return sql<boolean>`user_id = ${user_id} and game_id = ${game_id} and move = ${move}`;
}

/** Null too for a row that cannot be read. */
export async function loadDrill(db: Db, key: DrillKey): Promise<{ drill: Drill; progress: Progress } | null> {
  const row = await db.selectFrom('drills').selectAll().where(isDrill(key)).executeTakeFirst();
  const [state, motif] = [readJson(STORED_DRILL, row?.state), row && motifField.read(row.motif)];
  return row && state && motif
    ? { drill: { ...state, motif, index: row.move, length: row.length }, progress: row }
    : null;
}

export async function noteShown(transaction: Db, key: DrillKey, now: number): Promise<void> {
  await transaction.updateTable('drills').set('shown_at', now).where(isDrill(key)).execute();
}

export async function grade(transaction: Db, key: DrillKey, isSolved: boolean, now: number): Promise<void> {
  const saved = await loadDrill(transaction, key);
  if (saved)
    await transaction
      .updateTable('drills')
      .set(graded(saved.progress, isSolved, now))
      .where(isDrill(key))
      .execute();
}

/** For one that can no longer be read, which would otherwise be due for ever. */
export async function deleteDrill(db: Db, key: DrillKey): Promise<void> {
  await db.deleteFrom('drills').where(isDrill(key)).execute();
}
