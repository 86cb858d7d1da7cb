// From an interaction to the handler that a feature has for it.
import {
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
} from 'discord.js';
import type { Interaction } from '../discord/caller.js';
import { dismiss } from '../discord/confirm.js';
import type { Exchange } from '../discord/exchange.js';
import type { ClickHandler, Command } from '../discord/handlers.js';
import { splitId } from '../discord/ids.js';
import { answerUnknownId } from '../features/play/index.js';
import { FEATURES, MENUS, type Parts } from './features.js';

function byKey<Handler>(handlers: Handler[], keyOf: (handler: Handler) => string): ReadonlyMap<string, Handler> {
  const table = new Map<string, Handler>();
  for (const handler of handlers) {
    if (table.has(keyOf(handler))) throw new Error(`Two features answer ${keyOf(handler)}`);
    table.set(keyOf(handler), handler);
  }
  return table;
}

export const COMMANDS = byKey<Command<Parts>>(
  FEATURES.flatMap(({ commands }) => commands),
  ({ path }) => path,
);
export const CLICKS = byKey<ClickHandler<Parts>>(
  [dismiss, ...FEATURES.flatMap(({ clicks }) => clicks)],
  ({ id }) => id.name,
);

export function isCommandOrClick(interaction: APIInteraction): interaction is Interaction {
  if (interaction.type === InteractionType.MessageComponent) return true;
  return (
    interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type !== ApplicationCommandType.PrimaryEntryPoint
  );
}

/** Whether it is one of the named commands, or a component that this package drew. */
export function isOurs(interaction: Interaction, commandNames: readonly string[]): boolean {
  if (interaction.type === InteractionType.MessageComponent) return splitId(interaction.data.custom_id) !== null;
  const { data } = interaction;
  // A host's command of another type may have the same name.
  const isSameType =
    data.type === (MENUS.find(({ name }) => name === data.name)?.type ?? ApplicationCommandType.ChatInput);
  return isSameType && commandNames.includes(data.name);
}

export function route(parts: Parts, exchange: Exchange): Promise<unknown> {
  const { type, data } = exchange.interaction;
  if (type === InteractionType.ApplicationCommand) {
    const running =
      data.type === ApplicationCommandType.ChatInput
        ? runCommand(parts, exchange, data)
        : MENUS.find((menu) => menu.name === data.name && menu.type === data.type)?.run(parts, exchange, data);
    return running ?? exchange.say('refusal.unknown-control');
  }
  const id = splitId(data.custom_id);
  const handler = id && CLICKS.get(id.name);
  const values = id && handler?.id.read(id.texts);
  return handler && values ? handler.run(parts, exchange, values) : answerUnknownId(parts, exchange, id?.texts[0]);
}

function runCommand(
  parts: Parts,
  exchange: Exchange,
  data: APIChatInputApplicationCommandInteractionData,
): Promise<unknown> | null {
  const first = data.options?.[0];
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : null;
  const command = COMMANDS.get(subcommand ? `${data.name} ${subcommand.name}` : data.name);
  if (!command) return null;
  const values: Record<string, unknown> = {};
  for (const given of (subcommand ?? data).options ?? []) {
    if (!('value' in given && Object.hasOwn(command.options, given.name))) return null;
    values[given.name] = command.options[given.name].read(given.value, data.resolved);
    if (values[given.name] === undefined) return null;
  }
  return command.run(parts, exchange, values);
}
