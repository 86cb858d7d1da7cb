// This drives pg's wire methods, which are not its public interface, so package.json allows pg's patch releases only.
import type { CompiledQuery } from 'kysely';
import pg from 'pg';

export type Statement = Pick<CompiledQuery, 'sql' | 'parameters'>;

/** With a single Sync at the end, PostgreSQL runs the statements as one transaction and answers them together. */
function submit(connection: pg.Connection, queries: readonly Statement[]): void {
  connection.stream.cork();
  let parsed = '';
  for (const { sql: text, parameters } of queries) {
    if (text !== parsed) connection.parse({ name: '', text, types: [] }, true);
    parsed = text;
    connection.bind({ values: parameters.map((value) => value?.toString() ?? null) }, true);
    connection.describe({ type: 'P' }, true);
    connection.execute({}, true);
  }
  connection.sync();
  connection.stream.uncork();
}

/**
 * One round trip for all of `queries`, whose parameters must be text, numbers or null.
 * pg's own pipeline mode would make a write and a commit for each.
 */
export function sendBatch(client: pg.ClientBase, queries: readonly Statement[]): Promise<pg.QueryResult[]> {
  return new Promise((resolve, reject) => {
    const batch = new pg.Query('', (error, results) => {
      if (error) return reject(error);
      resolve([results].flat() as pg.QueryResult[]);
    });
    batch.submit = (connection) => submit(connection, queries);
    client.query(batch);
  });
}
