// A command or a click, joined to the code that answers it. `Parts` is whatever that code needs of the bot.
import type { MessageKey } from '../i18n/index.js';
import type { Exchange } from './exchange.js';
import type { ComponentId } from './ids.js';
import type { Options, ValuesOf } from './options.js';

type PathOf<Key> = Key extends `command.${infer Name}.${infer Subcommand}`
  ? `${Name} ${Subcommand}`
  : Key extends `command.${infer Name}`
    ? Name
    : never;
/** As a member types it. `game list` is described by the message `command.game.list`, which must exist. */
export type CommandPath = PathOf<MessageKey>;

export function descriptionOf(path: CommandPath): MessageKey {
  return `command.${path.replace(' ', '.')}` as MessageKey;
}

export interface Command<Parts> {
  readonly path: CommandPath;
  readonly options: Options;
  readonly run: (parts: Parts, exchange: Exchange, values: Record<string, unknown>) => Promise<unknown>;
}

export function command<Parts, Declared extends Options>(
  path: CommandPath,
  options: Declared,
  run: (parts: Parts, exchange: Exchange, values: ValuesOf<Declared>) => Promise<unknown>,
): Command<Parts> {
  return { path, options, run: run as Command<Parts>['run'] };
}

export interface ClickHandler<Parts> {
  readonly id: Pick<ComponentId<unknown>, 'name' | 'read'>;
  readonly run: (parts: Parts, exchange: Exchange, values: unknown) => Promise<unknown>;
}

export function click<Parts, Values>(
  id: ComponentId<Values>,
  run: (parts: Parts, exchange: Exchange, values: Values) => Promise<unknown>,
): ClickHandler<Parts> {
  return { id, run: run as ClickHandler<Parts>['run'] };
}
