import type { Exchange } from '../discord/exchange.js';
import { type Command, type CommandPath, command } from '../discord/handlers.js';
import type { Options, ValuesOf } from '../discord/options.js';
import type { Kind, KindName } from '../kinds/index.js';
import { KIND_LIST } from '../kinds/list.js';

/** A subcommand for each kind that has it. `optionsOf` gives its options, or nothing if the kind lacks it. */
export function kindCommands<Parts, Declared extends Options>(
  name: string,
  optionsOf: (kind: Kind) => Declared | undefined,
  run: (parts: Parts, exchange: Exchange, kind: KindName, values: ValuesOf<Declared>) => Promise<unknown>,
): Command<Parts>[] {
  return KIND_LIST.flatMap((kind) => {
    const options = optionsOf(kind);
    const path = `${kind.name} ${name}` as CommandPath;
    return options
      ? command(path, options, (parts: Parts, exchange, values) =>
          run(parts, exchange, kindAsked(kind, values.rules), values),
        )
      : [];
  });
}

/** The variant that the option `rules` names, or else the command's own kind. */
export function kindAsked({ name, variants }: Kind, rules: unknown): KindName {
  return variants?.find((variant) => variant.name === rules)?.name ?? name;
}
