import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CompiledQuery, QueryResult } from 'kysely';
import type { Connection, Db } from './schema.js';

/** Writes that arrive in one turn of the event loop share a commit, which costs SQLite more than the writes do. */
export function shareCommits(db: Db): Connection['write'] {
  let open: { queries: CompiledQuery[]; committed: Promise<QueryResult<unknown>[]> } | null = null;

  async function commit(queries: CompiledQuery[]): Promise<QueryResult<unknown>[]> {
    await nextTurn();
    open = null;
    return db.transaction().execute(async (transaction) => {
      const results: QueryResult<unknown>[] = [];
      for (const query of queries) results.push(await transaction.executeQuery(query));
      return results;
    });
  }

  return async (query) => {
    if (!open) {
      const queries: CompiledQuery[] = [];
      open = { queries, committed: commit(queries) };
    }
    const index = open.queries.push(query) - 1;
    return (await open.committed)[index];
  };
}
