import { type SelectQueryBuilder, sql } from 'kysely';
import { LEVELS, type Level } from '../../computer/levels/levels.js';
import { type Db, ERASED_ID, type Schema } from '../../database/index.js';
import type { Score } from '../../game/state.js';
import { KINDS, type KindName, type Ladder } from '../../kinds/index.js';
import { TALLY } from '../../scoring/records.js';
import type { Rating, Tally } from '../../scoring/standing.js';

const RIVALS_SHOWN = 3;

const COUNT = sql<number>`count(*)`.as('count');

const ASSISTED_WINS = sql<number>`count(*) filter (where score = 1 and assistance is not null)`.as('assistedWins');

const gamesIn = ({ wins, losses, draws }: Tally): number => wins + losses + draws;

export interface Stats {
  readonly againstMembers: Tally;
  /** The latest unbroken run of one score, between members. */
  readonly streak: { readonly score: Score; readonly length: number } | null;
  readonly rivals: readonly (Tally & { userId: string })[];
  /** The record against all the opponents who have since been erased. */
  readonly formerRivals: Tally | null;
  /** Weakest first. */
  readonly levels: readonly (Tally & { level: Level; assistedWins: number })[];
  readonly ratings: readonly (Rating & Tally & { ladder: Ladder })[];
}

/** The rivals are the member's most frequent opponents, after the viewer if the two have met. */
export async function loadStats(
  db: Db,
  placeId: string,
  kind: KindName,
  userId: string,
  viewerId: string,
): Promise<Stats> {
  const member = { user_id: userId, place_id: placeId };
  const results = db.selectFrom('results').where(({ and }) => and({ ...member, kind }));
  const withMembers = results.where('level', 'is', null);
  const opponents = await withMembers
    .select(['opponent_id as userId', ...TALLY])
    .groupBy('opponent_id')
    .execute();
  const levels = await results
    .where('level', 'is not', null)
    .select(['level', ...TALLY, ASSISTED_WINS])
    .groupBy('level')
    .execute();
  const standings = db.selectFrom('standings').where(({ and }) => and(member));
  const ratings = await standings.selectAll().execute();
  const total = (figure: keyof Tally): number => opponents.reduce((sum, tally) => sum + tally[figure], 0);
  return {
    againstMembers: { wins: total('wins'), losses: total('losses'), draws: total('draws') },
    streak: await streakIn(withMembers),
    rivals: opponents
      .filter((rival) => rival.userId !== ERASED_ID)
      .sort((a, b) => Number(b.userId === viewerId) - Number(a.userId === viewerId) || gamesIn(b) - gamesIn(a))
      .slice(0, RIVALS_SHOWN),
    formerRivals: opponents.find((rival) => rival.userId === ERASED_ID) ?? null,
    levels: LEVELS.flatMap((level) => levels.filter((row) => row.level === level).map((row) => ({ ...row, level }))),
    ratings: (KINDS[kind].ranksBy === 'ratings' ? KINDS[kind].ladders : []).flatMap((ladder) =>
      ratings.filter((row) => row.ladder === ladder).map((row) => ({ ...row, ladder })),
    ),
  };
}

/** The strongest level that the member has beaten unassisted. */
export function bestLevelIn(levels: Stats['levels']): Level | null {
  return levels.findLast(({ wins, assistedWins }) => wins > assistedWins)?.level ?? null;
}

async function streakIn(results: SelectQueryBuilder<Schema, 'results', object>): Promise<Stats['streak']> {
  const newestFirst = results.select(['score', 'ended_at']).orderBy('ended_at', 'desc').limit(1);
  const latest = await newestFirst.executeTakeFirst();
  if (!latest) return null;
  const broken = await newestFirst.where('score', '!=', latest.score).executeTakeFirst();
  const { count } = await results
    .select(COUNT)
    .where('score', '=', latest.score)
    .where('ended_at', '>=', broken?.ended_at ?? 0)
    .executeTakeFirstOrThrow();
  return { score: latest.score as Score, length: count };
}
