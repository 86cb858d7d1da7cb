// Reading and counting a crowd's votes. `votes` holds each voter's latest, and `crowds` says which turn was counted last.
import { sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '../database/index.js';
import { COLOUR_CHOICES } from '../engine/index.js';
import type { Turnout, Vote } from '../game/crowd.js';
import { readJson } from '../stored-json.js';

/** The JSON in `votes.choice`. */
const STORED_VOTE: z.ZodType<Vote> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move: z.int() }),
  z.object({ type: z.literal('choose'), choice: z.enum(COLOUR_CHOICES) }),
  z.object({ type: z.literal('swap') }),
  z.object({ type: z.literal('declare'), count: z.int() }),
  z.object({ type: z.literal('take-back-offer') }),
]);

/** The vote in a player's input, without its other fields. Null if the input is no vote. */
export function voteIn(input: object): Vote | null {
  return STORED_VOTE.safeParse(input).data ?? null;
}

/** The schema fixes the order of the keys, so equal votes give equal text. */
export function choiceColumn(vote: Vote): string {
  return JSON.stringify(STORED_VOTE.parse(vote));
}

export function readVote(choice: string): Vote | null {
  return readJson(STORED_VOTE, choice);
}

export interface VoteCount {
  readonly vote: Vote;
  readonly count: number;
}

function votesIn(db: Db, gameId: string, turn: number) {
  return db.selectFrom('votes').where('game_id', '=', gameId).where('turn', '=', turn);
}

/** The most votes come first, and of equals the one that was named first. */
export async function loadTally(db: Db, gameId: string, turn: number): Promise<VoteCount[]> {
  const rows = await votesIn(db, gameId, turn)
    .select(['choice', sql<number>`count(*)`.as('count')])
    .groupBy('choice')
    .orderBy('count', 'desc')
    .orderBy(sql`min(named_in)`)
    .execute();
  return rows.flatMap(({ choice, count }) => {
    const vote = readVote(choice);
    return vote ? { vote, count } : [];
  });
}

/** Those who have voted for this, the earliest first. */
export async function votersFor(db: Db, gameId: string, turn: number, vote: Vote, most: number): Promise<string[]> {
  const votes = votesIn(db, gameId, turn).where('choice', '=', choiceColumn(vote));
  return (await votes.select('user_id').orderBy('cast_in').limit(most).execute()).map((row) => row.user_id);
}

/** Stops counting at `most`. */
export async function countVoters(db: Db, gameId: string, turn: number, most: number): Promise<number> {
  return (await votesIn(db, gameId, turn).select('turn').limit(most).execute()).length;
}

/** 0 until the first turn has been counted. */
export async function countedTurn(db: Db, gameId: string): Promise<number> {
  const crowd = await db.selectFrom('crowds').select('counted_turn').where('game_id', '=', gameId).executeTakeFirst();
  return crowd?.counted_turn ?? 0;
}

/** A new vote replaces the voter's old one, so any that are left from the counted turn are of members who are missing. */
export async function loadTurnout(db: Db, gameId: string, turn: number): Promise<Turnout & { isClosed: boolean }> {
  const counted = await countedTurn(db, gameId);
  return {
    hasVotes: (await countVoters(db, gameId, turn, 1)) > 0,
    isComplete: counted > 0 && (await countVoters(db, gameId, counted, 1)) === 0,
    isClosed: counted >= turn,
  };
}

/**
 * Takes no more votes for the turn, and then gives the winner. A vote locks the same row as it is stored, so each is either
 * counted or refused. It may be repeated after a crash. With no votes left, the turn is opened again.
 */
export async function closeVoting(db: Db, gameId: string, turn: number): Promise<Vote | null> {
  const crowd = db.updateTable('crowds').where('game_id', '=', gameId);
  await crowd.set('counted_turn', turn).where('counted_turn', '<', turn).execute();
  const [winner] = await loadTally(db, gameId, turn);
  if (winner) return winner.vote;
  await crowd
    .set('counted_turn', turn - 1)
    .where('counted_turn', '=', turn)
    .execute();
  return null;
}
