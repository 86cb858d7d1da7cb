// The features' commands as Discord wants them.
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from 'discord.js';
import { descriptionOf } from '../discord/handlers.js';
import type { Options } from '../discord/options.js';
import { DEFAULT_LOCALE, LOCALES, type MessageKey, translator } from '../i18n/index.js';
import { COMMAND_NAMES, FEATURES, MENUS } from './features.js';

export type CommandDefinition =
  RESTPostAPIChatInputApplicationCommandsJSONBody | RESTPostAPIContextMenuApplicationCommandsJSONBody;

const TRANSLATED = Object.values(Locale).filter((locale) => locale !== DEFAULT_LOCALE && LOCALES.includes(locale));

/** Slash commands' names are never translated, so that commands can be typed, and quoted in messages, the same way in every language. */
function localised(field: 'name' | 'description', key: MessageKey): object {
  const text = translator(DEFAULT_LOCALE)(key);
  // Discord ignores a translation that equals the default, so one that was sent would seem to be missing at every start.
  const translations = TRANSLATED.map((locale) => [locale, translator(locale)(key)]).filter(([, own]) => own !== text);
  return { [field]: text, [`${field}_localizations`]: Object.fromEntries(translations) };
}

/** A top-level command's subcommands, or its own options if it has none. */
function contentsOf(topLevel: string): object[] {
  return FEATURES.flatMap(({ commands }) => commands).flatMap(({ path, options }) => {
    const [parent, name] = path.split(' ');
    if (parent !== topLevel) return [];
    if (!name) return optionsOf(options);
    const type = ApplicationCommandOptionType.Subcommand;
    return { type, name, ...localised('description', descriptionOf(path)), options: optionsOf(options) };
  });
}

function optionsOf(options: Options): object[] {
  return Object.entries(options).map(([name, { type, description, required = false, limits, choices }]) => ({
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
  const commands = COMMAND_NAMES.map((name) => {
    const forAdmins = name === 'game-admin';
    return {
      type: ApplicationCommandType.ChatInput,
      name,
      ...localised('description', descriptionOf(name)),
      options: contentsOf(name),
      ...(forAdmins && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
      ...(reach !== 'server' && availability(forAdmins, reach === 'user-install')),
    } as CommandDefinition;
  });
  const menus = MENUS.map(({ type, name, label }) => ({
    type,
    ...localised('name', label),
    name,
    ...(reach !== 'server' && availability(false, reach === 'user-install')),
  }));
  return [...commands, ...menus];
}
