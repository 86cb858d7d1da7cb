import type { CompiledQuery, QueryResult } from 'kysely';
import type { Connection } from './schema.js';

/** The longest that a statement waits for those that went before it. */
const PATIENCE_MS = 10;

type Answer = QueryResult<unknown> | Promise<QueryResult<unknown>>;

function afterOrDespite(previous: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    const goNext = (): void => {
      clearTimeout(timer);
      // Those who were just answered get a turn to add their next statement.
      setImmediate(resolve);
    };
    previous.then(goNext, goNext);
  });
}

/** Statements that arrive while others are at the database go there together: a round trip costs more CPU than they do. */
export function shareTrips(send: (queries: CompiledQuery[]) => Promise<Answer[]>): Connection['read'] {
  let open: { queries: CompiledQuery[]; answers: Promise<Answer[]> } | null = null;
  let previous: Promise<unknown> = Promise.resolve();

  async function depart(queries: CompiledQuery[]): Promise<Answer[]> {
    await afterOrDespite(previous);
    open = null;
    const answers = send(queries);
    previous = answers;
    return answers;
  }

  return async <Row>(query: CompiledQuery<Row>): Promise<QueryResult<Row>> => {
    if (!open) {
      const queries: CompiledQuery[] = [];
      open = { queries, answers: depart(queries) };
    }
    const index = open.queries.push(query) - 1;
    return (await (
      await open.answers
    )[index]) as QueryResult<Row>;
  };
}
