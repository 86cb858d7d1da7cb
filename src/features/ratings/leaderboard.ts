import { sql } from 'kysely';
import type { Db } from '../../database/index.js';
import { pageWithin } from '../../discord/pager.js';
import type { Ladder } from '../../kinds/index.js';
import { countsPoints, type LadderStanding } from '../../scoring/standing.js';

const PAGE_SIZE = 10;
const COUNT = sql<number>`count(*)`.as('count');

type Placed = LadderStanding & { readonly place: number };

export interface Leaderboard {
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly Placed[];
  readonly own: Placed | null;
}

/** Ties go to fewer losses, and records that are still equal share a place. A page past the end gives the last one. */
export async function loadLeaderboard(
  db: Db,
  placeId: string,
  ladder: Ladder,
  wantedPage: number,
  viewerId: string,
): Promise<Leaderboard> {
  const figure = countsPoints(ladder) ? 'points' : 'rating';
  const all = db.selectFrom('standings').where('place_id', '=', placeId).where('ladder', '=', ladder);
  // A place takes a point, or draws alone could put two friends first.
  const entries = figure === 'points' ? all.where('points', '>', 0) : all;
  const { count } = await entries.select(COUNT).executeTakeFirstOrThrow();
  const pages = Math.max(1, Math.ceil(count / PAGE_SIZE));
  const page = pageWithin(wantedPage, pages);
  const inOrder = entries.selectAll().orderBy(figure, 'desc').orderBy('losses').orderBy('user_id');
  const offset = page * PAGE_SIZE;
  const placed = async (standing: LadderStanding): Promise<Placed> => {
    const { [figure]: own, losses } = standing;
    const isAhead = sql<boolean>`(${sql.ref(figure)} > ${own} or losses < ${losses})`;
    const ahead = await entries.select(COUNT).where(figure, '>=', own).where(isAhead).executeTakeFirstOrThrow();
    return { ...standing, place: ahead.count + 1 };
  };
  // The first on a page may share a place with someone on an earlier page, so only that place is counted by a query.
  const [first, ...others] = await inOrder.limit(PAGE_SIZE).offset(offset).execute();
  const rows = first ? [await placed(first)] : [];
  for (const standing of others) {
    const above = rows[rows.length - 1];
    const isLevel = above[figure] === standing[figure] && above.losses === standing.losses;
    rows.push({ ...standing, place: isLevel ? above.place : offset + rows.length + 1 });
  }
  const own = await entries.selectAll().where('user_id', '=', viewerId).executeTakeFirst();
  return { page, pages, rows, own: own ? await placed(own) : null };
}

/** The ladder with the most ranked games on a server, or else the first. */
export async function mostPlayed(db: Db, placeId: string, ladders: readonly Ladder[]): Promise<Ladder> {
  const row = await db
    .selectFrom('standings')
    .select('ladder')
    .where('place_id', '=', placeId)
    .where('ladder', 'in', ladders)
    .groupBy('ladder')
    .orderBy(sql`sum(wins + losses + draws)`, 'desc')
    .orderBy('ladder')
    .executeTakeFirst();
  return ladders.find((name) => name === row?.ladder) ?? ladders[0];
}

export async function clearLeaderboards(db: Db, placeId: string): Promise<void> {
  const counted = db.updateTable('results').where('place_id', '=', placeId).where('won_on', 'is not', null);
  await counted.set('won_on', null).execute();
  await db.deleteFrom('standings').where('place_id', '=', placeId).execute();
}
