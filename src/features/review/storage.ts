import { z } from 'zod';
import { MISTAKE_KINDS } from '../../computer/coach/blame.js';
import { REVIEW_VERSION, type Review } from '../../computer/index.js';
import type { Db } from '../../database/index.js';
import { readJson } from '../../stored-json.js';
import type { Replayed } from './replayed.js';

type Reviewed = Replayed['table'];

/** The JSON in a `review` column. */
const STORED_REVIEW = z.object({
  version: z.literal(REVIEW_VERSION),
  exact: z.boolean(),
  marks: z.array(
    z.object({
      index: z.int(),
      kind: z.enum(MISTAKE_KINDS),
      isProved: z.boolean(),
      better: z.int().nullable(),
      looksLost: z.boolean().optional(),
      line: z.array(z.int()),
    }),
  ),
});

/** Null if there is none, or only one from a search that has since been corrected. */
export async function loadReview(db: Db, table: Reviewed, id: string): Promise<Review | null> {
  const row = await db.selectFrom(table).select('review').where('id', '=', id).executeTakeFirst();
  const stored = readJson(STORED_REVIEW, row?.review);
  return stored && { exact: stored.exact, mistakes: stored.marks };
}

export async function saveReview(db: Db, table: Reviewed, id: string, { exact, mistakes }: Review): Promise<void> {
  const stored: z.input<typeof STORED_REVIEW> = { version: REVIEW_VERSION, exact, marks: mistakes };
  await db.updateTable(table).set('review', JSON.stringify(stored)).where('id', '=', id).execute();
}
