import {
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
} from 'discord.js';
import { readComponentId } from '../view/ids.js';
import { CLICKS } from './commands/clicks.js';
import { COMMANDS } from './commands/slash.js';
import type { Context } from './context.js';
import type { Interaction } from './discord/caller.js';
import type { Exchange } from './discord/exchange.js';

export function isCommandOrClick(interaction: APIInteraction): interaction is Interaction {
  if (interaction.type === InteractionType.MessageComponent) return true;
  return (
    interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type === ApplicationCommandType.ChatInput
  );
}

/** Whether it is one of the named commands, or a component that this package drew. */
export function isOurs(interaction: Interaction, commandNames: readonly string[]): boolean {
  return interaction.type === InteractionType.MessageComponent
    ? readComponentId(interaction.data.custom_id) !== null
    : commandNames.includes(interaction.data.name);
}

export async function route(context: Context, exchange: Exchange): Promise<void> {
  const { interaction } = exchange;
  if (interaction.type === InteractionType.ApplicationCommand) {
    await (runCommand(context, exchange, interaction.data) ?? exchange.say('refusal.unknown-control'));
    return;
  }
  const { data } = interaction;
  const id = readComponentId(data.custom_id);
  const handling = id && CLICKS.get(id.name)?.(context, exchange, id.args, 'values' in data ? data.values : []);
  await (handling ?? exchange.say('refusal.unknown-control'));
}

function runCommand(
  context: Context,
  exchange: Exchange,
  data: APIChatInputApplicationCommandInteractionData,
): Promise<void> | null {
  const entry = COMMANDS.get(data.name);
  const first = data.options?.[0];
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : null;
  const command = entry && 'subcommands' in entry ? own(entry.subcommands, subcommand?.name) : entry;
  if (!command) return null;
  const values: Record<string, unknown> = {};
  for (const given of (subcommand ?? data).options ?? []) {
    values[given.name] =
      'value' in given ? own(command.options, given.name)?.read(given.value, data.resolved) : undefined;
    if (values[given.name] === undefined) return null;
  }
  return command.run(context, exchange, values);
}

function own<Value>(table: Record<string, Value>, name: string = ''): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
