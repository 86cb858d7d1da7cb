import { ApplicationCommandType, Locale, type LocalizationMap, ApplicationCommandOptionType as Type } from 'discord.js';
import { countProblems, duplicateProblems, lengthProblems } from './errors.js';

interface Named {
  name: string;
  name_localizations?: LocalizationMap | null;
}

/** A command, group, subcommand or option: they share their rules. */
export interface CommandNode extends Named {
  type?: number;
  description: string;
  description_localizations?: LocalizationMap | null;
  options?: CommandNode[];
  required?: boolean;
  autocomplete?: boolean;
  choices?: (Named & { value: string | number })[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export interface CommandDefinition extends CommandNode {
  default_member_permissions?: string | null;
  contexts?: number[] | null;
  integration_types?: number[];
}

export interface RegisteredCommand extends CommandDefinition {
  id: string;
  version: string;
  guild_id?: string;
}

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const LOCALES: string[] = Object.values(Locale);

export function isSubcommand(node: CommandNode): boolean {
  return node.type === Type.Subcommand || node.type === Type.SubcommandGroup;
}

export function isMenu({ type }: CommandDefinition): boolean {
  return type === ApplicationCommandType.User || type === ApplicationCommandType.Message;
}

/** Why Discord would refuse this list, for an application that may be installed in the given ways. */
export function commandProblems(commands: CommandDefinition[], integrationTypes: number[]): string[] {
  const names = commands.map(({ name, type = ApplicationCommandType.ChatInput }) => `${name} (type ${type})`);
  return [
    ...countProblems('commands', commands.length, 0, 100),
    ...duplicateProblems('command', names),
    ...commands.flatMap((command) => {
      const types = command.integration_types ?? integrationTypes;
      const problems = [
        ...(isMenu(command) ? menuProblems : nodeProblems)(command),
        ...countProblems('the characters', characters(command), 0, 8000),
      ];
      if (types.some((type) => !integrationTypes.includes(type))) problems.push('user install is not enabled');
      if (command.contexts?.includes(2) && !types.includes(1)) problems.push('context 2 needs user install');
      return problems.map((problem) => `/${command.name}: ${problem}`);
    }),
  ];
}

function spellings(text: string, translations?: LocalizationMap | null): string[] {
  return [text, ...Object.values(translations ?? {}).filter((translation) => translation !== null)];
}

/** Its name may have capitals and spaces. */
function menuProblems({ name, name_localizations: translations, description, options }: CommandNode): string[] {
  return [
    ...spellings(name, translations).flatMap((spelling) => lengthProblems('the name of a menu', spelling, 1, 32)),
    ...(description || options?.length ? ['a menu has no description or options'] : []),
  ];
}

function nodeProblems(node: CommandNode): string[] {
  const { options = [], choices = [] } = node;
  const translations = [node.name_localizations, node.description_localizations];
  const locales = [...translations, ...choices.map((choice) => choice.name_localizations)].flatMap((map) =>
    Object.keys(map ?? {}),
  );
  const problems = [
    ...spellings(node.name, node.name_localizations)
      .filter((name) => !NAME.test(name) || name !== name.toLowerCase())
      .map((name) => `"${name}" is not a valid name`),
    ...spellings(node.description, node.description_localizations).flatMap((text) =>
      lengthProblems(`the description of ${node.name}`, text, 1, 100),
    ),
    ...locales.filter((locale) => !LOCALES.includes(locale)).map((locale) => `"${locale}" is not a Discord locale`),
    ...countProblems(`the options of ${node.name}`, options.length, 0, 25),
    ...countProblems(`the choices of ${node.name}`, choices.length, 0, 25),
    ...choices
      .flatMap((choice) => [...spellings(choice.name, choice.name_localizations), String(choice.value)])
      .flatMap((text) => lengthProblems(`a choice of ${node.name}`, text, 1, 100)),
    ...siblingProblems(options),
    ...options.flatMap(nodeProblems),
  ];
  if (node.autocomplete && choices.length > 0) problems.push(`${node.name} has both choices and autocomplete`);
  return problems;
}

function siblingProblems(options: CommandNode[]): string[] {
  const problems = duplicateProblems(
    'option',
    options.map((option) => option.name),
  );
  if (options.some(isSubcommand) && !options.every(isSubcommand)) problems.push('subcommands are mixed with options');
  for (const [at, option] of options.entries()) {
    if (option.required && at > 0 && !options[at - 1].required) {
      problems.push(`the required option ${option.name} follows an optional one`);
    }
    const children = option.options ?? [];
    const misplaced =
      option.type === Type.SubcommandGroup
        ? children.some((child) => child.type !== Type.Subcommand)
        : children.some(isSubcommand);
    if (misplaced) problems.push(`${option.name} is nested wrongly`);
    for (const [locale, name] of Object.entries(option.name_localizations ?? {})) {
      const isNamesake = (other: CommandNode): boolean =>
        other !== option && (other.name === name || other.name_localizations?.[locale as Locale] === name);
      if (name && options.some(isNamesake)) problems.push(`the ${locale} name "${name}" is a sibling's too`);
    }
  }
  return problems;
}

/** Each field counts by its longest translation. */
function characters(node: CommandNode): number {
  const longest = (text: string, translations?: LocalizationMap | null): number =>
    Math.max(...spellings(text ?? '', translations).map((spelling) => [...spelling].length));
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...(node.choices ?? []).map((choice) => longest(choice.name, choice.name_localizations) + `${choice.value}`.length),
    ...(node.options ?? []).map(characters),
  ].reduce((sum, count) => sum + count);
}
