import { type NotNull, sql } from 'kysely';
import type { Db } from '../../../database/index.js';
import type { Attempt, Phase } from '../attempt.js';

/** The JSON in `attempts.state`. Frozen: it names no type of ours, so a rename elsewhere fails to compile here. */
interface StoredState {
  readonly phase:
    | { readonly type: 'solving'; readonly hint: 'none' | 'shape' | 'point' }
    | {
        readonly type: 'missed';
        /** Before format 7, a move that could not be judged was `unsettled`. */
        readonly how: 'loses' | 'draws' | 'slower' | 'not-it' | 'unsettled';
        readonly line: readonly number[];
      }
    | { readonly type: 'solution' }
    | { readonly type: 'solved' };
  readonly played: readonly number[];
  readonly misses: number;
  readonly hadHint: boolean;
  readonly sawSolution: boolean;
  readonly isRepeat: boolean;
  readonly change: { rating: number; isProvisional: boolean; gain: number; streak: number } | null;
  readonly isShared: boolean;
  readonly asText: boolean;
  readonly filter: {
    readonly theme:
      | ('five' | 'four-three' | 'double-three' | 'fours' | 'ban' | 'defence')
      | ('fork' | 'block' | 'win-4' | 'win-5')
      | null;
    readonly difficulty: 'easy' | 'medium' | 'hard' | 'expert' | null;
  };
}

export interface SavedAttempt {
  readonly attempt: Attempt;
  readonly touchedAt: number;
}

function stateOf({ slot: _slot, puzzleId: _puzzleId, step: _step, ...state }: Attempt): string {
  return JSON.stringify(state satisfies StoredState);
}

function phaseIn({ phase }: StoredState): Phase {
  if (phase.type !== 'missed') return phase;
  return phase.how === 'unsettled' ? { type: 'solving', hint: 'none' } : { ...phase, how: phase.how };
}

export async function loadAttempt(db: Db, userId: string, slot: string): Promise<SavedAttempt | null> {
  const row = await db
    .selectFrom('attempts')
    .select(['puzzle_id', 'step', 'state', 'touched_at'])
    .where('user_id', '=', userId)
    .where('slot', '=', slot)
    .executeTakeFirst();
  if (!row) return null;
  const state: StoredState = JSON.parse(row.state);
  const attempt = { ...state, phase: phaseIn(state), slot, puzzleId: row.puzzle_id, step: row.step };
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
