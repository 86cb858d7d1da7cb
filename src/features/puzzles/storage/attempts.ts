import { type NotNull, sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '../../../database/index.js';
import { readJson } from '../../../stored-json.js';
import type { Attempt } from '../attempt.js';
import { DIFFICULTIES, THEMES } from '../puzzle.js';

/** The JSON in `attempts.state`. */
const STORED_ATTEMPT = z.object({
  phase: z.discriminatedUnion('type', [
    z.object({ type: z.literal('solving'), hint: z.enum(['none', 'shape', 'point']) }),
    z.object({
      type: z.literal('missed'),
      how: z.enum(['loses', 'draws', 'slower', 'not-it']),
      line: z.array(z.int()),
    }),
    z.object({ type: z.literal('solution') }),
    z.object({ type: z.literal('solved') }),
  ]),
  played: z.array(z.int()),
  misses: z.int(),
  hadHint: z.boolean(),
  sawSolution: z.boolean(),
  isRepeat: z.boolean(),
  change: z.object({ rating: z.number(), isProvisional: z.boolean(), gain: z.number(), streak: z.int() }).nullable(),
  isShared: z.boolean(),
  asText: z.boolean(),
  filter: z.object({
    theme: z.enum(THEMES).nullable(),
    difficulty: z.enum(DIFFICULTIES).nullable(),
  }),
});

export interface SavedAttempt {
  readonly attempt: Attempt;
  readonly touchedAt: number;
}

function stateOf(attempt: Attempt): string {
  return JSON.stringify(STORED_ATTEMPT.parse(attempt));
}

/** Null too for a row that cannot be read. */
export async function loadAttempt(db: Db, userId: string, slot: string): Promise<SavedAttempt | null> {
  const row = await db
    .selectFrom('attempts')
    .select(['puzzle_id', 'step', 'state', 'touched_at'])
    .where('user_id', '=', userId)
    .where('slot', '=', slot)
    .executeTakeFirst();
  const state = readJson(STORED_ATTEMPT, row?.state);
  if (!row || !state) return null;
  const attempt = { ...state, slot, puzzleId: row.puzzle_id, step: row.step };
  return { attempt, touchedAt: row.touched_at };
}

/** Stores a new attempt, in place of any earlier one in its slot, whose controls then lapse. */
export async function putAttempt(transaction: Db, userId: string, attempt: Attempt, now: number): Promise<Attempt> {
  const fresh = { puzzle_id: attempt.puzzleId, state: stateOf(attempt), touched_at: now };
  const { step } = await transaction
    .insertInto('attempts')
    .values({ ...fresh, user_id: userId, slot: attempt.slot, step: attempt.step, guild_id: null, solved_at: null })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'slot']).doUpdateSet({ ...fresh, step: sql`attempts.step + 1` }),
    )
    .returning('step')
    .executeTakeFirstOrThrow();
  return { ...attempt, step };
}

/** Saves the next step unless another tap has. Returns null if one has, and otherwise the server that it counts for. */
export async function saveStep(
  transaction: Db,
  userId: string,
  attempt: Attempt,
  isSolved: boolean,
  now: number,
): Promise<{ guildId: string | null } | null> {
  const row = await transaction
    .updateTable('attempts')
    .set({ step: attempt.step, state: stateOf(attempt), touched_at: now, ...(isSolved && { solved_at: now }) })
    .where('user_id', '=', userId)
    .where('slot', '=', attempt.slot)
    .where('step', '=', attempt.step - 1)
    .returning('guild_id as guildId')
    .executeTakeFirst();
  return row ?? null;
}

/** When the member last touched each puzzle or lesson that they have seen. */
export async function loadSeen(db: Db, userId: string): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('attempts')
    .select(['puzzle_id', 'touched_at'])
    .where('user_id', '=', userId)
    .orderBy('touched_at')
    .execute();
  return new Map(rows.map((row) => [row.puzzle_id, row.touched_at]));
}

export async function solvedAmong(db: Db, userId: string, slots: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('attempts')
    .select('slot')
    .where('user_id', '=', userId)
    .where('slot', 'in', slots)
    .where('solved_at', 'is not', null)
    .execute();
  return rows.map(({ slot }) => slot);
}

/** When the member solved each daily puzzle that they have. */
export function dailySolves(db: Db, userId: string): Promise<{ slot: string; solvedAt: number }[]> {
  return db
    .selectFrom('attempts')
    .select(['slot', 'solved_at as solvedAt'])
    .where('user_id', '=', userId)
    .where('slot', 'like', 'day.%')
    .where('solved_at', 'is not', null)
    .$narrowType<{ solvedAt: NotNull }>()
    .execute();
}

/** A solver stays with the server in which they solved it. */
export async function countFor(transaction: Db, guildId: string, userId: string, slot: string): Promise<void> {
  await transaction
    .updateTable('attempts')
    .set('guild_id', guildId)
    .where('user_id', '=', userId)
    .where('slot', '=', slot)
    .where(sql<boolean>`(guild_id is null or solved_at is null)`)
    .execute();
}

export async function countSolvers(db: Db, guildId: string, slot: string): Promise<number> {
  const { solvers } = await db
    .selectFrom('attempts')
    .select(({ fn }) => fn.count<number>('solved_at').as('solvers'))
    .where('guild_id', '=', guildId)
    .where('slot', '=', slot)
    .executeTakeFirstOrThrow();
  return solvers;
}
