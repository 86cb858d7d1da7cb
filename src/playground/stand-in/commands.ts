import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType } from 'discord.js';
import { type CommandDefinition, commandProblems, type RegisteredCommand } from './command-limits.js';
import { DiscordError, rejectProblems } from './errors.js';
import { integrationTypes } from './wire.js';
import type { World } from './world.js';

/** The commands that the bot has registered, globally (a null guild) and per guild. */
export class CommandRegistry {
  private readonly lists = new Map<string | null, RegisteredCommand[]>();

  constructor(private readonly world: World) {
    this.lists.set(null, world.options.commands ?? []);
    if (!world.options.entryPoint) return;
    const launch = {
      type: ApplicationCommandType.PrimaryEntryPoint,
      name: 'launch',
      description: 'Launch',
      handler: 2,
    };
    this.overwrite(null, [launch]);
  }

  get isEmpty(): boolean {
    return [...this.lists.values()].every((list) => list.every(isEntryPoint));
  }

  /** What a member there can use, the guild's own commands first. */
  availableIn(guildId: string | null): RegisteredCommand[] {
    return [...(guildId ? this.list(guildId) : []), ...this.list(null)].filter((command) => !isEntryPoint(command));
  }

  list(guildId: string | null): RegisteredCommand[] {
    return this.lists.get(guildId) ?? [];
  }

  listWithoutLocalizations(guildId: string | null): RegisteredCommand[] {
    const json = JSON.stringify(this.list(guildId));
    return JSON.parse(json, (key, value) => (key.endsWith('_localizations') ? undefined : value));
  }

  overwrite(guildId: string | null, definitions: CommandDefinition[]): RegisteredCommand[] {
    rejectProblems(commandProblems(definitions, integrationTypes(this.world)));
    if (this.list(guildId).some(isEntryPoint) && !definitions.some(isEntryPoint))
      throw new DiscordError('entryPointLeftOut');
    const commands = definitions.map((definition) => {
      const previous = this.list(guildId).find(({ name }) => name === definition.name);
      const id = previous?.id ?? this.world.newId();
      const command = { ...this.withDefaults(guildId, definition), id, version: previous?.version ?? id };
      return !previous || isDeepStrictEqual(command, previous) ? command : { ...command, version: this.world.newId() };
    });
    this.lists.set(guildId, commands);
    this.world.emit('change');
    return commands;
  }

  /** Discord adds some defaults and drops others, so what it returns never equals what was sent. */
  private withDefaults(guildId: string | null, definition: CommandDefinition): CommandDefinition {
    const isDropped = (key: string, value: unknown): boolean =>
      ((key === 'required' || key === 'autocomplete') && value === false) ||
      ((key === 'options' || key === 'choices') && Array.isArray(value) && value.length === 0) ||
      ((key === 'contexts' || key === 'integration_types') && guildId !== null);
    const scope = guildId
      ? { guild_id: guildId }
      : { dm_permission: true, contexts: null, integration_types: integrationTypes(this.world) };
    const defaults = {
      type: ApplicationCommandType.ChatInput,
      application_id: this.world.bot.id,
      name_localizations: null,
      description: '',
      description_localizations: null,
      default_member_permissions: null,
      nsfw: false,
    };
    const kept = JSON.parse(JSON.stringify(definition), function (key, value) {
      const field = /^(name|description)_localizations$/.exec(key)?.[1];
      if (!field || !value) return isDropped(key, value) ? undefined : value;
      // A localisation that equals the default is ignored.
      return Object.fromEntries(Object.entries(value).filter(([, text]) => text !== this[field]));
    });
    return { ...defaults, ...scope, ...kept };
  }
}

function isEntryPoint({ type }: CommandDefinition): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}
