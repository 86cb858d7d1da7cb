// Keeping Discord's copy of the commands up to date.
import {
  type APIApplication,
  ApplicationCommandType,
  ApplicationIntegrationType,
  Locale,
  type REST,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { type CommandDefinition, commandDefinitions } from './definitions.js';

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

/** Discord leaves out empty lists and false flags, or turns them into null, gives a menu an empty description, and lists commands in any order. */
function fingerprint(commands: readonly CommandDefinition[], isGlobal: boolean): string {
  // `id` is also the locale of Indonesian, so the list of fields would let a command's own id through.
  const sorted = commands.map((command) => ({ ...command, id: null })).sort((a, b) => a.name.localeCompare(b.name));
  const ordered = JSON.stringify(sorted, isGlobal ? [...FIELDS, 'contexts', 'integration_types'] : FIELDS);
  const isBlank = (value: unknown): boolean =>
    value === null || value === false || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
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
  const all = (await rest.get(route, { query })) as RESTPostAPIApplicationCommandsJSONBody[];
  // Enabling Activities adds this command, and Discord refuses a list that leaves it out.
  const entryPoints = all.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const registered = all.filter((command) => !entryPoints.includes(command)) as CommandDefinition[];
  return {
    registered,
    isCurrent: fingerprint(registered, !guildId) === fingerprint(wanted, !guildId),
    update: () => rest.put(route, { body: [...wanted, ...entryPoints] }),
  };
}
