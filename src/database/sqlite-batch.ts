import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CompiledQuery, QueryResult } from 'kysely';
import type { Connection, TwoSteps } from './connection.js';
import { gather } from './gather.js';
import type { Db } from './schema.js';

/** Thrown to roll a transaction back. */
class TakenBack extends Error {}

async function runAll(transaction: Db, queries: readonly CompiledQuery[]): Promise<QueryResult<unknown>[]> {
  const results: QueryResult<unknown>[] = [];
  for (const query of queries) results.push(await transaction.executeQuery(query));
  return results;
}

export async function transact(db: Db, { first, second }: TwoSteps): Promise<boolean> {
  try {
    await db.transaction().execute(async (transaction) => {
      const rest = second(await runAll(transaction, first));
      if (!rest) throw new TakenBack();
      await runAll(transaction, rest);
    });
    return true;
  } catch (error) {
    if (error instanceof TakenBack) return false;
    throw error;
  }
}

/** Writes that arrive in one turn of the event loop share a commit, which costs SQLite more than the writes do. */
export function shareCommits(db: Db): Connection['write'] {
  return gather(
    () => nextTurn(),
    (queries) => db.transaction().execute((transaction) => runAll(transaction, queries)),
  );
}
