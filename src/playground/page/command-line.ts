// Reads what is typed into the command box, and suggests how to go on.
import type { Locale } from 'discord.js';
import type { CommandNode } from '../stand-in/command-limits.js';
import type { PlainValue } from '../stand-in/model.js';
import type { Named, PageState } from './protocol.js';

const OptionType = { Subcommand: 1, Group: 2, Boolean: 5, User: 6, Channel: 7, Role: 8, Attachment: 11 };
/** A range of whole numbers up to this long is offered value by value. */
const LISTED_RANGE = 25;

export type Vocabulary = Pick<PageState, 'commands' | 'viewer' | 'bot' | 'members' | 'roles' | 'channels'>;

export interface Suggestion {
  label: string;
  description: string;
  /** The whole line once it is accepted. */
  line: string;
  /** The attachment option that it opens the file chooser for. */
  fileOption?: string;
}

export interface FileOption {
  name: string;
  label: string;
}

export interface Advice {
  title: string;
  suggestions: Suggestion[];
  isCommandChosen: boolean;
}

/** A command that can be run: for one with subcommands, each of them. */
export interface Runnable {
  name: string;
  localName: string;
  node: CommandNode;
}

interface Field {
  option: CommandNode;
  text: string;
  /** Where its text starts in the line. */
  start: number;
  isNamed: boolean;
}

interface Value {
  value: PlainValue;
  /** As it is typed. */
  text: string;
  aliases: string[];
  description: string;
}

export function runnables({ commands, viewer }: Vocabulary): Runnable[] {
  const expand = (node: CommandNode, parents: CommandNode[]): Runnable[] => {
    const path = [...parents, node];
    const children = node.options?.filter(({ type }) => type === OptionType.Subcommand || type === OptionType.Group);
    if (children?.length) return children.flatMap((child) => expand(child, path));
    const name = path.map((part) => part.name).join(' ');
    return [{ node, name, localName: path.map((part) => localName(part, viewer.locale)).join(' ') }];
  };
  return commands.flatMap((command) => expand(command, []));
}

/** Throws what to tell the member. Ranges and required options are left to the stand-in to check. */
export function parseCommand(
  line: string,
  vocabulary: Vocabulary,
): { name: string; options: Record<string, PlainValue> } {
  const { command, fields } = read(line, vocabulary);
  if (!command) throw new Error('That is not a command. Type / to see them.');
  const options: Record<string, PlainValue> = {};
  for (const { option, text } of fields) {
    if (!text.trim()) continue;
    if (option.name in options) throw new Error(`${option.name} is given twice`);
    const values = valuesOf(option, vocabulary);
    const known = values.find((value) => isSpelled(value, text));
    if (!known && values.length > 0 && option.min_value === undefined) {
      throw new Error(`${option.name} must be one of: ${values.map((value) => value.text).join(', ')}`);
    }
    options[option.name] = known?.value ?? text.trim();
  }
  return { name: command.name, options };
}

export function isChat(line: string): boolean {
  return /^\s*[^\s/／]/.test(line);
}

/** The attachment options of the command on the line, or a chat message's one file. Files are picked, never typed. */
export function fileOptions(line: string, vocabulary: Vocabulary): FileOption[] {
  if (isChat(line)) return [{ name: 'file', label: 'file' }];
  return (read(line, vocabulary).command?.node.options ?? [])
    .filter(({ type }) => type === OptionType.Attachment)
    .map((option) => ({ name: option.name, label: localName(option, vocabulary.viewer.locale) }));
}

export function suggest(line: string, vocabulary: Vocabulary): Advice {
  const { locale } = vocabulary.viewer;
  const { command, fields } = read(line, vocabulary);
  if (!command) {
    const typed = fold(line.replace(/^\s*[/／]/, ''));
    const suggestions = runnables(vocabulary)
      .filter(({ name, localName }) => name.includes(typed) || localName.includes(typed))
      .map(({ name, localName, node }) => {
        return { label: `/${localName}`, description: describe(node, locale), line: `/${name} ` };
      });
    return { title: suggestions.length > 0 ? 'Commands' : 'No command matches', suggestions, isCommandChosen: false };
  }

  const last = fields.at(-1);
  const values = last?.isNamed ? valuesOf(last.option, vocabulary) : [];
  const isSettled = last && /\s/.test(last.text.trimStart()) && values.some((value) => startsWith(last.text, value));
  if (last?.isNamed && (!last.text.trim() || (values.length > 0 && !isSettled))) {
    const suggestions = values
      .filter(({ aliases }) => aliases.some((alias) => fold(alias).includes(fold(last.text))))
      .map(({ text, description }) => ({ label: text, description, line: `${line.slice(0, last.start)}${text} ` }));
    return {
      title: `${localName(last.option, locale)}: ${describe(last.option, locale)}`,
      suggestions,
      isCommandChosen: true,
    };
  }

  const word = last ? (/(?<=\s)\S*$/.exec(line)?.[0] ?? last.text) : '';
  const before = line.slice(0, line.length - word.length).trimEnd();
  const given = fields.filter((field) => field.isNamed || field.text.trim() !== word).map((field) => field.option);
  const suggestions = (command.node.options ?? [])
    .filter((option) => !given.includes(option))
    .filter((option) => [option.name, localName(option, locale)].some((name) => name.startsWith(fold(word))))
    .map((option) => {
      const label = localName(option, locale);
      const shown = { label, description: describe(option, locale) };
      if (option.type === OptionType.Attachment) return { ...shown, line: `${before} `, fileOption: option.name };
      return { ...shown, line: `${before} ${label}:` };
    });
  return { title: `/${command.localName}: ${describe(command.node, locale)}`, suggestions, isCommandChosen: true };
}

function read(line: string, vocabulary: Vocabulary): { command?: Runnable; fields: Field[] } {
  for (const command of runnables(vocabulary)) {
    // The names need no escaping: Discord allows no character in them that is special in a regular expression.
    const names = `${command.name}|${command.localName}`.replaceAll(' ', '\\s+');
    const head = new RegExp(`^\\s*[/／](?:${names})(?=\\s|$)`, 'i').exec(line);
    if (head) return { command, fields: fieldsOf(line, head[0].length, command.node, vocabulary.viewer.locale) };
  }
  return { fields: [] };
}

/** A field runs from its `name:` to the next one. Text before them all goes to the first option. */
function fieldsOf(line: string, start: number, { options = [] }: CommandNode, locale: string): Field[] {
  if (options.length === 0) return [];
  const fields: Field[] = [{ option: options[0], text: line.slice(start), start, isNamed: false }];
  for (const label of line.matchAll(/(?<=\s)([^\s:：]+)[:：]/g)) {
    const option = options.find((one) => [one.name, localName(one, locale)].includes(fold(label[1])));
    if (!option) continue;
    const previous = fields[fields.length - 1];
    previous.text = line.slice(previous.start, label.index);
    const valueStart = label.index + label[0].length;
    fields.push({ option, text: line.slice(valueStart), start: valueStart, isNamed: true });
  }
  return fields.filter((field) => field.isNamed || field.text.trim());
}

/** Every value that the option can take, or none if it takes any text or number. */
function valuesOf(option: CommandNode, { bot, members, roles, channels, viewer }: Vocabulary): Value[] {
  const plain = (value: number | boolean): Value => ({
    value,
    text: `${value}`,
    aliases: [`${value}`],
    description: '',
  });
  const mentions = (sign: string, known: Named[]): Value[] =>
    known.map(({ id, name }) => ({ value: id, text: sign + name, aliases: [sign + name, name], description: '' }));
  if (option.choices) {
    return option.choices.map((choice) => {
      const [text, name] = [String(choice.value), localName(choice, viewer.locale)];
      return { value: choice.value, text, aliases: [text, choice.name, name], description: name === text ? '' : name };
    });
  }
  if (option.type === OptionType.Boolean) return [true, false].map(plain);
  if (option.type === OptionType.User) return mentions('@', [...members, bot]);
  if (option.type === OptionType.Role) return mentions('@', roles);
  if (option.type === OptionType.Channel) return mentions('#', channels);
  const { min_value: min = -Infinity, max_value: max = Infinity } = option;
  return max - min < LISTED_RANGE ? Array.from({ length: max - min + 1 }, (_, at) => plain(min + at)) : [];
}

function isSpelled({ aliases }: Value, text: string): boolean {
  return aliases.some((alias) => fold(alias) === fold(text));
}

function startsWith(text: string, { aliases }: Value): boolean {
  return aliases.some((alias) =>
    text
      .trimStart()
      .toLowerCase()
      .startsWith(`${fold(alias)} `),
  );
}

function fold(text: string): string {
  return text.trim().toLowerCase();
}

function localName(node: Pick<CommandNode, 'name' | 'name_localizations'>, locale: string): string {
  return node.name_localizations?.[locale as Locale] ?? node.name;
}

function describe(node: CommandNode, locale: string): string {
  return node.description_localizations?.[locale as Locale] ?? node.description;
}
