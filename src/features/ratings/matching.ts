import type { Level } from '../../computer/levels/levels.js';
import { GAMES_TO_MATCH_BY, matchedLevel } from '../../computer/levels/matching.js';
import type { Db } from '../../database/index.js';
import { KINDS, type KindName, levelsOf } from '../../kinds/index.js';

/** Picks a level from the member's latest games against the computer, on any server. Retries and helped wins are left out. */
export async function matchLevel(db: Db, userId: string, kind: KindName): Promise<Level> {
  const ladder = levelsOf(KINDS[kind]);
  const rows = await db
    .selectFrom('results')
    .select(['level', 'score'])
    .where('user_id', '=', userId)
    .where('kind', '=', kind)
    .where('level', 'in', ladder)
    .where((result) =>
      result.or([result('assistance', 'is', null), result('assistance', '=', 'aids').and('score', '=', 0)]),
    )
    .orderBy('ended_at', 'desc')
    .limit(GAMES_TO_MATCH_BY)
    .$castTo<{ level: Level; score: number }>()
    .execute();
  return matchedLevel(ladder, rows.toReversed());
}
