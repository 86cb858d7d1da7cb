import { sql } from 'kysely';
import type { Db } from '../../database/index.js';
import { standingFromRow } from './results.js';
import type { Ladder, Standing } from './standing.js';

const PAGE_SIZE = 10;
const COUNT = sql<number>`count(*)`.as('count');

export interface Leaderboard {
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly (Standing & { place: number })[];
  readonly own: (Standing & { place: number }) | null;
}

/** Ties go to fewer losses. A page past the end gives the last one. */
export async function loadLeaderboard(
  db: Db,
  placeId: string,
  ladder: Ladder,
  wantedPage: number,
  viewerId: string,
): Promise<Leaderboard> {
  const entries = db.selectFrom('standings').where('place_id', '=', placeId).where('ladder', '=', ladder);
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

export async function clearLeaderboards(db: Db, placeId: string): Promise<void> {
  await db.deleteFrom('standings').where('place_id', '=', placeId).execute();
}
