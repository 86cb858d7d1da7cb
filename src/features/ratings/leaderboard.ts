import { sql } from 'kysely';
import type { Db } from '../../database/index.js';
import { RULE_SET_NAMES, type RuleSetName } from '../../engine/index.js';
import { standingFromRow } from './results.js';
import type { Ladder, Standing } from './standing.js';

const PAGE_SIZE = 10;
const COUNT = sql<number>`count(*)`.as('count');
/** By the rating as it is shown, and then by fewer losses. Records that are still equal share a place. */
const PLACE = sql<number>`rank() over (order by round(rating) desc, losses)`.as('place');

export interface Leaderboard {
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly (Standing & { place: number })[];
  readonly own: (Standing & { place: number }) | null;
}

/** A page past the end gives the last one. */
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
  const ranked = db.selectFrom(entries.selectAll().select(PLACE).as('ranked')).selectAll();
  const rows = await ranked
    .orderBy('place')
    .orderBy('user_id')
    .limit(PAGE_SIZE)
    .offset(page * PAGE_SIZE)
    .execute();
  const own =
    rows.find((row) => row.user_id === viewerId) ?? (await ranked.where('user_id', '=', viewerId).executeTakeFirst());
  const placed = (row: (typeof rows)[number]): Leaderboard['rows'][number] => ({
    ...standingFromRow(row),
    place: row.place,
  });
  return { page, pages, rows: rows.map(placed), own: own ? placed(own) : null };
}

/** The rule set with the most rated games on a server. */
export async function mostPlayedRules(db: Db, placeId: string): Promise<RuleSetName> {
  const row = await db
    .selectFrom('standings')
    .select('ladder')
    .where('place_id', '=', placeId)
    .where('ladder', 'in', RULE_SET_NAMES)
    .groupBy('ladder')
    .orderBy(sql`sum(wins + losses + draws)`, 'desc')
    .orderBy('ladder')
    .executeTakeFirst();
  return RULE_SET_NAMES.find((name) => name === row?.ladder) ?? 'freestyle';
}

export async function clearLeaderboards(db: Db, placeId: string): Promise<void> {
  await db.deleteFrom('standings').where('place_id', '=', placeId).execute();
}
