import { type SelectQueryBuilder, sql } from 'kysely';
import { LEVELS } from '../computer/levels.js';
import { RULE_SET_NAMES } from '../engine/index.js';
import { ERASED } from '../game/game.js';
import type { Kind } from '../game/setup.js';
import type { Ladder, Leaderboard, Score, Standing, Stats, Tally } from '../game/standing.js';
import { standingFromRow } from './results.js';
import type { Db, Schema } from './schema.js';

const PAGE_SIZE = 10;
const RIVALS_SHOWN = 3;

const COUNT = sql<number>`count(*)`.as('count');
const TALLY = [
  sql<number>`count(*) filter (where score = 1)`.as('wins'),
  sql<number>`count(*) filter (where score = 0)`.as('losses'),
  sql<number>`count(*) filter (where score = 0.5)`.as('draws'),
] as const;

const gamesIn = ({ wins, losses, draws }: Tally): number => wins + losses + draws;

export class Standings {
  constructor(private readonly db: Db) {}

  /** The rivals are the member's most frequent opponents, after the viewer if the two have met. */
  async stats(placeId: string, kind: Kind, userId: string, viewerId: string): Promise<Stats> {
    const results = this.db
      .selectFrom('results')
      .where('user_id', '=', userId)
      .where('place_id', '=', placeId)
      .where('kind', '=', kind);
    const withMembers = results.where('level', 'is', null);
    const opponents = await withMembers
      .select(['opponent_id as userId', ...TALLY])
      .groupBy('opponent_id')
      .execute();
    const levels = await results
      .where('level', 'is not', null)
      .select(['level', ...TALLY])
      .groupBy('level')
      .execute();
    const ratings = await this.db
      .selectFrom('standings')
      .selectAll()
      .where('user_id', '=', userId)
      .where('place_id', '=', placeId)
      .execute();
    const total = (figure: keyof Tally): number => opponents.reduce((sum, tally) => sum + tally[figure], 0);
    return {
      againstMembers: { wins: total('wins'), losses: total('losses'), draws: total('draws') },
      streak: await streakIn(withMembers),
      rivals: opponents
        .filter((rival) => rival.userId !== ERASED)
        .sort((a, b) => Number(b.userId === viewerId) - Number(a.userId === viewerId) || gamesIn(b) - gamesIn(a))
        .slice(0, RIVALS_SHOWN),
      levels: LEVELS.flatMap((level) => levels.filter((row) => row.level === level).map((row) => ({ ...row, level }))),
      ratings: (kind === 'gomoku' ? RULE_SET_NAMES : []).flatMap((ladder) =>
        ratings.filter((row) => row.ladder === ladder).map((row) => ({ ...standingFromRow(row), ladder })),
      ),
    };
  }

  /** Ties go to fewer losses. A page past the end gives the last one. */
  async leaderboard(placeId: string, ladder: Ladder, wantedPage: number, viewerId: string): Promise<Leaderboard> {
    const entries = this.db.selectFrom('standings').where('place_id', '=', placeId).where('ladder', '=', ladder);
    const { count } = await entries.select(COUNT).executeTakeFirstOrThrow();
    const pages = Math.max(1, Math.ceil(count / PAGE_SIZE));
    const page = Math.min(Math.max(wantedPage, 0), pages - 1);
    const rows = await entries
      .selectAll()
      .orderBy('rating', 'desc')
      .orderBy('losses')
      .orderBy('user_id')
      .limit(PAGE_SIZE)
      .offset(page * PAGE_SIZE)
      .execute();
    const placeOf = async ({ rating, losses, userId }: Standing): Promise<number> => {
      const isAhead = sql<boolean>`(rating > ${rating} or (losses, user_id) < (${losses}, ${userId}))`;
      const ahead = await entries.select(COUNT).where('rating', '>=', rating).where(isAhead).executeTakeFirstOrThrow();
      return ahead.count + 1;
    };
    const ownRow = await entries.selectAll().where('user_id', '=', viewerId).executeTakeFirst();
    const own = ownRow && standingFromRow(ownRow);
    return {
      page,
      pages,
      rows: rows.map((row, index) => ({ ...standingFromRow(row), place: page * PAGE_SIZE + index + 1 })),
      own: own ? { ...own, place: await placeOf(own) } : null,
    };
  }

  async reset(placeId: string): Promise<void> {
    await this.db.deleteFrom('standings').where('place_id', '=', placeId).execute();
  }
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
