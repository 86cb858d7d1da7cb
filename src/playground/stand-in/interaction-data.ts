// The `data` of an interaction. What Discord's client would not let a member send throws a plain Error.
import {
  type APIAttachment,
  ApplicationCommandType,
  ComponentType,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import { type CommandNode, isSubcommand, type RegisteredCommand } from './command-limits.js';
import type { CommandRegistry } from './commands.js';
import { flattenComponents } from './components.js';
import type { MemberFiles } from './member-files.js';
import { ATTACHMENT_SIZE_LIMIT } from './messages.js';
import type { Channel, Member, MemberFile, Message, OptionValues, PlainValue } from './model.js';
import { messageJson, resolvedJson } from './wire.js';
import type { World } from './world.js';

interface Option {
  name: string;
  type?: number;
  value?: PlainValue;
  options?: Option[];
}

export function contextOf(channel: Channel): number {
  if (channel.guildId) return 0;
  return channel.kind === 'bot-dm' ? 1 : 2;
}

export function commandData(
  world: World,
  registry: CommandRegistry,
  files: MemberFiles,
  channel: Channel,
  fullName: string,
  values: OptionValues,
): object {
  const [name, ...subcommands] = fullName.split(' ');
  const command = usableCommand(registry, channel, name, ApplicationCommandType.ChatInput);
  const path: CommandNode[] = [];
  let definitions = command.options ?? [];
  while (path.length < subcommands.length || definitions.some(isSubcommand)) {
    const child = definitions.find((one) => one.name === subcommands[path.length] && isSubcommand(one));
    if (!child) throw new Error(`/${fullName} is not a whole command`);
    path.push(child);
    definitions = child.options ?? [];
  }
  const missing = definitions.find(({ name, required }) => required && values[name] === undefined);
  if (missing) throw new Error(`/${fullName} needs the option ${missing.name}`);

  const attachments: APIAttachment[] = [];
  const given = Object.entries(values).flatMap(([name, value]): Option[] => {
    if (value === undefined) return [];
    const definition = definitions.find((candidate) => candidate.name === name);
    if (!definition) throw new Error(`/${fullName} has no option ${name}`);
    const { type } = definition;
    if (type !== Type.Attachment) return [{ name, type, value: typedValue(definition, value) }];
    const attachment = files.add(command.id, checkedFile(name, value));
    attachments.push(attachment);
    return [{ name, type, value: attachment.id }];
  });
  const options = path.reduceRight((inner, { name, type }) => [{ name, type, options: inner }], given);
  const idsOf = (type: Type): string[] =>
    given.filter((option) => option.type === type).map((option) => String(option.value));
  const mentioned = { users: idsOf(Type.User), roles: idsOf(Type.Role), channels: idsOf(Type.Channel), attachments };
  return {
    id: command.id,
    name,
    type: ApplicationCommandType.ChatInput,
    guild_id: command.guild_id,
    options: options.length > 0 ? options : undefined,
    resolved: resolvedJson(world, channel, mentioned),
  };
}

/** A context menu's entry, used on a member or a message. */
export function menuData(
  world: World,
  registry: CommandRegistry,
  channel: Channel,
  name: string,
  target: Member | Message,
): object {
  const isMessage = 'channelId' in target;
  const type = isMessage ? ApplicationCommandType.Message : ApplicationCommandType.User;
  const { id, guild_id } = usableCommand(registry, channel, name, type);
  const resolved = isMessage
    ? { messages: { [target.id]: messageJson(world, target) } }
    : resolvedJson(world, channel, { users: [target.id] });
  return { id, name, type, guild_id, target_id: target.id, resolved };
}

function usableCommand(registry: CommandRegistry, channel: Channel, name: string, type: number): RegisteredCommand {
  const command = registry
    .availableIn(channel.guildId)
    .find((candidate) => candidate.name === name && candidate.type === type);
  if (!command) throw new Error(`/${name} is not registered`);
  if (channel.userInstallOnly && !command.integration_types?.includes(1)) {
    throw new Error(`/${name} is not registered for user install`);
  }
  if (command.contexts && !command.contexts.includes(contextOf(channel))) {
    throw new Error(`/${name} is not registered for a ${channel.kind} channel`);
  }
  return command;
}

function checkedFile(name: string, given: PlainValue | MemberFile): MemberFile {
  if (typeof given !== 'object') throw new Error(`${name} must be a file`);
  if (given.data.length > ATTACHMENT_SIZE_LIMIT) {
    throw new Error(`${name} must be at most ${ATTACHMENT_SIZE_LIMIT / 2 ** 20} MiB`);
  }
  return given;
}

function typedValue(option: CommandNode, given: PlainValue | MemberFile): PlainValue {
  const { name, type, choices } = option;
  if (typeof given === 'object') throw new Error(`${name} takes no file`);
  if (type === Type.Boolean) {
    if (typeof given !== 'boolean') throw new Error(`${name} must be true or false`);
    return given;
  }
  const value = type === Type.Integer || type === Type.Number ? Number(given) : String(given);
  if (choices && !choices.some((choice) => choice.value === value)) {
    throw new Error(`${name} must be one of: ${choices.map((choice) => choice.value).join(', ')}`);
  }
  if (typeof value === 'number') {
    const { min_value: min = -Infinity, max_value: max = Infinity } = option;
    if (!Number.isFinite(value)) throw new Error(`${name} must be a number`);
    if (type === Type.Integer && !Number.isInteger(value)) throw new Error(`${name} must be a whole number`);
    if (value < min || value > max) throw new Error(`${name} must be from ${min} to ${max}`);
  } else {
    const { min_length: min = 1, max_length: max = 6000 } = option;
    const { length } = [...value];
    if (length < min || length > max) throw new Error(`${name} must have ${min} to ${max} characters`);
  }
  return value;
}

/** `view` is the message as the member saw it. An id that is not on it is sent all the same. */
export function clickData(world: World, channel: Channel, view: Message, customId: string, values?: string[]): object {
  const control = flattenComponents(view.components).find((node) => 'custom_id' in node && node.custom_id === customId);
  const type = control?.type ?? (values ? ComponentType.StringSelect : ComponentType.Button);
  const data = { id: control?.id, custom_id: customId, component_type: type };
  if (type === ComponentType.Button) return data;
  const mentioned = {
    roles: type === ComponentType.RoleSelect ? values : undefined,
    channels: type === ComponentType.ChannelSelect ? values : undefined,
  };
  return { ...data, values: values ?? [], resolved: resolvedJson(world, channel, mentioned) };
}
