import type { Compilable, CompiledQuery } from 'kysely';

const PLACEHOLDER = '\0';

/**
 * Builds a query's SQL once, for the few that run on every click: building one costs more than SQLite takes to run it.
 * `build` gets stand-ins for its arguments, so it may pass them on as values but not look at them.
 */
export function precompile<Args extends object, Row = unknown>(
  build: (args: Args) => Compilable<Row>,
): (args: Args) => CompiledQuery<Row> {
  const standIns = new Proxy({} as Args, { get: (_, name) => PLACEHOLDER + String(name) });
  const compiled = build(standIns).compile();
  const readers = compiled.parameters.map((value): ((args: Args) => unknown) => {
    if (typeof value !== 'string' || !value.startsWith(PLACEHOLDER)) return () => value;
    const name = value.slice(PLACEHOLDER.length) as keyof Args;
    return (args) => args[name];
  });
  return (args) => ({ ...compiled, parameters: readers.map((read) => read(args)) });
}
