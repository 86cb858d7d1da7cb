import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import type english from './locales/en-US.json';

export type MessageKey = keyof typeof english;
/** The names that have a message `PREFIX` + name + `SUFFIX`. A name that lacks its words then fails to compile. */
export type NamesWithWords<
  Prefix extends string,
  Suffix extends string = '',
  Key = MessageKey,
> = Key extends `${Prefix}${infer Name}${Suffix}` ? Name : never;
export type Values = Record<string, string | number>;
export type Translate = (key: MessageKey, values?: Values) => string;

export const DEFAULT_LOCALE = 'en-US';

const FOLDER = new URL('./locales/', import.meta.url);

/** Every file in the folder is a language, named by its Discord locale. */
export const LOCALES: readonly string[] = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.json'))
  .map((name) => name.slice(0, -'.json'.length))
  .sort();

/** The catalogue for a Discord locale: its own, else one of the same language (es-419, en-GB), else English. */
export function nearestLocale(locale: string): string {
  if (LOCALES.includes(locale)) return locale;
  const language = locale.split('-')[0];
  return LOCALES.find((known) => known.split('-')[0] === language) ?? DEFAULT_LOCALE;
}

const translators = new Map<string, Translate>();

export function translator(locale: string): Translate {
  const known = nearestLocale(locale);
  const translate = translators.get(known) ?? loadTranslator(known);
  translators.set(known, translate);
  return translate;
}

function readCatalogue(locale: string): Record<MessageKey, string> {
  return JSON.parse(readFileSync(new URL(`${locale}.json`, FOLDER), 'utf8'));
}

function loadTranslator(locale: string): Translate {
  const catalogue = readCatalogue(locale);
  const formats = new Map<MessageKey, IntlMessageFormat>();
  return (key, values) => {
    const message = catalogue[key];
    // A new language may be unfinished.
    if (!message && locale !== DEFAULT_LOCALE) return translator(DEFAULT_LOCALE)(key, values);
    if (!message.includes('{')) return message;
    const format = formats.get(key) ?? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
    formats.set(key, format);
    return String(format.format(values));
  };
}
