import { REVIEW_VERSION, type Review } from '../../computer/index.js';
import type { Db } from '../../database/index.js';

type Reviewed = 'games' | 'studies';

/** The JSON in a `review` column. It names no type of ours, so a rename elsewhere fails to compile here. */
interface StoredReview {
  /** Missing in reviews that the first release stored, which are of version 1. */
  readonly version?: number;
  readonly exact: boolean;
  readonly marks: {
    index: number;
    kind: 'losing-move' | 'already-lost' | 'quick-loss' | 'missed-win' | 'unused-win' | 'lost-as-given';
    isProved: boolean;
    better: number | null;
    looksLost?: boolean;
    line: number[];
  }[];
}

/** Null if there is none, or only one from a search that has since been corrected. */
export async function loadReview(db: Db, table: Reviewed, id: string): Promise<Review | null> {
  const row = await db.selectFrom(table).select('review').where('id', '=', id).executeTakeFirst();
  if (!row?.review) return null;
  const { version = 1, exact, marks }: StoredReview = JSON.parse(row.review);
  return version < REVIEW_VERSION ? null : { exact, mistakes: marks };
}

export async function saveReview(db: Db, table: Reviewed, id: string, { exact, mistakes }: Review): Promise<void> {
  const stored: StoredReview = { version: REVIEW_VERSION, exact, marks: mistakes };
  await db.updateTable(table).set('review', JSON.stringify(stored)).where('id', '=', id).execute();
}
