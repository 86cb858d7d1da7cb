// The command table as Discord wants it, and keeping Discord's copy up to date.
import {
  type APIApplication,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { DEFAULT_LOCALE, LOCALES, type MessageKey, translator } from '../i18n/index.js';
import type { Group, Runnable } from './commands/command.js';
import { COMMANDS } from './commands/slash.js';

export type CommandDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const TRANSLATED = Object.values(Locale).filter((locale) => locale !== DEFAULT_LOCALE && LOCALES.includes(locale));

/** Names are never translated, so that commands can be typed, and quoted in messages, the same way in every language. */
function localised(field: 'name' | 'description', key: MessageKey): object {
  const translations = Object.fromEntries(TRANSLATED.map((locale) => [locale, translator(locale)(key)]));
  return { [field]: translator(DEFAULT_LOCALE)(key), [`${field}_localizations`]: translations };
}

function optionsOf(entry: Runnable | Group): object[] {
  if ('subcommands' in entry) {
    return Object.entries(entry.subcommands).map(([name, subcommand]) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name,
      ...localised('description', subcommand.description),
      options: optionsOf(subcommand),
    }));
  }
  return Object.entries(entry.options).map(([name, { type, description, required = false, limits, choices }]) => ({
    type,
    name,
    ...localised('description', description),
    required,
    ...limits,
    ...(choices && { choices: choices.map(({ value, name: key }) => ({ value, ...localised('name', key) })) }),
  }));
}

function availability(
  forAdmins: boolean,
  userInstall: boolean,
): Pick<CommandDefinition, 'contexts' | 'integration_types'> {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  if (forAdmins) return { integration_types: [GuildInstall], contexts: [Guild] };
  if (!userInstall) return { integration_types: [GuildInstall], contexts: [Guild, BotDM] };
  return { integration_types: [GuildInstall, UserInstall], contexts: [Guild, BotDM, PrivateChannel] };
}

/** `server` is for registering in one server, where Discord takes no contexts. */
export function commandDefinitions(reach: 'server' | 'global' | 'user-install'): CommandDefinition[] {
  return [...COMMANDS].map(([name, entry]) => {
    const forAdmins = 'subcommands' in entry && entry.forAdmins === true;
    return {
      type: ApplicationCommandType.ChatInput,
      name,
      ...localised('description', entry.description),
      options: optionsOf(entry),
      ...(forAdmins && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
      ...(reach !== 'server' && availability(forAdmins, reach === 'user-install')),
    } as CommandDefinition;
  });
}

/** Every field that a definition can have. Discord adds others of its own. */
const FIELDS = [
  'type',
  'name',
  'name_localizations',
  'description',
  'description_localizations',
  'options',
  'required',
  'choices',
  'value',
  'min_value',
  'max_value',
  'max_length',
  'default_member_permissions',
  ...Object.values(Locale),
];

/** Discord leaves out empty lists and false flags, or turns them into null, and lists commands in any order. */
function fingerprint(commands: readonly CommandDefinition[], isGlobal: boolean): string {
  // `id` is also the locale of Indonesian, so the list of fields would let a command's own id through.
  const sorted = commands.map((command) => ({ ...command, id: null })).sort((a, b) => a.name.localeCompare(b.name));
  const ordered = JSON.stringify(sorted, isGlobal ? [...FIELDS, 'contexts', 'integration_types'] : FIELDS);
  const isBlank = (value: unknown): boolean =>
    value === null || value === false || (typeof value === 'object' && Object.keys(value).length === 0);
  return JSON.stringify(JSON.parse(ordered), (_, value) => (isBlank(value) ? undefined : value));
}

export interface Registration {
  readonly registered: readonly CommandDefinition[];
  readonly isCurrent: boolean;
  /** Replaces the whole list, so processes that start together all write the same thing. */
  update(): Promise<unknown>;
}

export async function checkRegistration(
  rest: REST,
  application: APIApplication,
  guildId: string | null,
): Promise<Registration> {
  const userInstall = ApplicationIntegrationType.UserInstall in (application.integration_types_config ?? {});
  const wanted = commandDefinitions(guildId ? 'server' : userInstall ? 'user-install' : 'global');
  const route = guildId
    ? Routes.applicationGuildCommands(application.id, guildId)
    : Routes.applicationCommands(application.id);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = (await rest.get(route, { query })) as CommandDefinition[];
  return {
    registered,
    isCurrent: fingerprint(registered, !guildId) === fingerprint(wanted, !guildId),
    update: () => rest.put(route, { body: wanted }),
  };
}
