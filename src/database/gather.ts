import type { CompiledQuery, QueryResult } from 'kysely';

export type Gathering = <Row>(query: CompiledQuery<Row>) => Promise<QueryResult<Row>>;
type Answers = Promise<(QueryResult<unknown> | Promise<QueryResult<unknown>>)[]>;

/** Collects statements until `ready`, which is given the batch before, sends them together, and gives each its own answer. */
export function gather(
  ready: (previous: Promise<unknown>) => Promise<void>,
  send: (queries: CompiledQuery[]) => Answers,
): Gathering {
  let open: { queries: CompiledQuery[]; answers: Answers } | null = null;
  let previous: Promise<unknown> = Promise.resolve();

  async function depart(queries: CompiledQuery[]): Answers {
    await ready(previous);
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
    const answers = await open.answers;
    return (await answers[index]) as QueryResult<Row>;
  };
}
