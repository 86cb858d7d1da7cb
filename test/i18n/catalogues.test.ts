import { readFileSync } from 'node:fs';
import { Locale } from 'discord.js';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { commandDefinitions } from '../../src/bot/definitions.js';
import { fitsOneRow } from '../../src/discord/row-width.js';
import { DEFAULT_LOCALE, LOCALES, nearestLocale, translator } from '../../src/i18n/index.js';

const read = (locale) =>
  JSON.parse(readFileSync(new URL(`../../src/i18n/locales/${locale}.json`, import.meta.url), 'utf8'));

const ENGLISH = read(DEFAULT_LOCALE);
const KEYS = Object.keys(ENGLISH);

/** Any other language may be unfinished. */
const COMPLETE = 'de en-US es-ES fr ja ko pt-BR ru zh-CN zh-TW'.split(' ');

const LENGTH_LIMITS = [
  { keys: /^(command|option)\./, limit: 100 },
  { keys: /^(level|first|pace|style|rules|opening|controls)\./, limit: 100 },
  // Discord takes 80, but its design guidelines ask for 34.
  { keys: /^button\./, limit: 34 },
  // A phone cuts off a longer placeholder.
  { keys: /^(select\.|history\.pick|language\.name$)/, limit: 25 },
  { keys: /^admin\.(all-channels|all-roles|language|starter-language|pace|style|rich-style)$/, limit: 100 },
];
/** If one of these rows were split, a board's keys would move under the thumb, or a double tap would confirm a prompt. */
const UNBROKEN_ROWS = [
  ...[
    'undo hint',
    'undo draw',
    'draw pass',
    'accept-draw decline',
    'accept-undo decline',
    'swap offer-ten',
    'swap take-back',
  ].map((keys) => `${keys} more`),
  ...['resign', 'leave', 'pass-and-draw', 'accept-draw', 'end-game'].map((key) => `play-on ${key}`),
  'other-point anyway',
  'place back',
  'hint give-up skip',
  'hint solution skip',
];
const LONGEST_COMMAND = 8000;
/** Up to this many letters, a message such as "Standard Gomoku" may rightly be the same in another language. */
const SHORT_MESSAGE = 15;

/** Every argument of a parsed message, with those inside a plural's branches. */
function argumentsOf(elements) {
  const LITERAL = 0;
  return elements
    .filter((element) => element.type !== LITERAL && 'value' in element)
    .flatMap((element) => [
      element,
      ...Object.values(element.options ?? {}).flatMap(({ value }) => argumentsOf(value)),
    ]);
}

const parse = (message, locale) =>
  argumentsOf(new IntlMessageFormat(message, locale, undefined, { ignoreTag: true }).getAst());
const placeholders = (message, locale) => [...new Set(parse(message, locale).map(({ value }) => value))].sort();
const codeSpans = (message) => (message.match(/`[^`]*`?/g) ?? []).sort();
const perKey = (keys, catalogue, describeMessage) =>
  Object.fromEntries(keys.map((key) => [key, describeMessage(catalogue[key])]));

describe.each(LOCALES)('the %s catalogue', (locale) => {
  const catalogue = read(locale);
  const keys = KEYS.filter((key) => catalogue[key]);
  const format = (key, value) =>
    translator(locale)(
      key,
      Object.fromEntries(placeholders(ENGLISH[key], DEFAULT_LOCALE).map((name) => [name, value])),
    );

  it('is named by a Discord locale', () => {
    expect(Object.values(Locale)).toContain(locale);
  });

  it('has the English keys, in order', () => {
    expect(Object.keys(catalogue)).toEqual(COMPLETE.includes(locale) ? KEYS : keys);
    expect(keys).toEqual(Object.keys(catalogue));
  });

  it('has the English placeholders', () => {
    expect(perKey(keys, catalogue, (message) => placeholders(message, locale))).toEqual(
      perKey(keys, ENGLISH, (message) => placeholders(message, DEFAULT_LOCALE)),
    );
  });

  it('keeps everything in backticks as it is', () => {
    expect(perKey(keys, catalogue, codeSpans)).toEqual(perKey(keys, ENGLISH, codeSpans));
  });

  it('closes every bold span', () => {
    expect(keys.filter((key) => catalogue[key].split('**').length % 2 === 0)).toEqual([]);
  });

  it('has no ASCII apostrophe, which ICU reads as a quote', () => {
    expect(keys.filter((key) => catalogue[key].includes("'"))).toEqual([]);
  });

  it('lets nothing touch a link', () => {
    expect(keys.filter((key) => /\S\{link\}|\{link\}\S/.test(catalogue[key]))).toEqual([]);
  });

  it.each([0, 1, 2, 5, 21])('formats every message for %i', (number) => {
    for (const key of KEYS) expect(format(key, number), key).toMatch(/^[^{}]+$/);
  });

  it('gives each plural every form that the language uses for counts', () => {
    const rules = new Intl.PluralRules(locale);
    const forms = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
    for (const key of keys) {
      for (const { options } of parse(catalogue[key], locale).filter((element) => element.pluralType === 'cardinal')) {
        expect(Object.keys(options), key).toEqual(expect.arrayContaining(forms));
      }
    }
  });

  it.each(LENGTH_LIMITS)('keeps $keys within $limit characters', ({ keys: pattern, limit }) => {
    const limited = KEYS.filter((key) => pattern.test(key));
    expect(limited).not.toEqual([]);
    expect(limited.filter((key) => format(key, 'h15').length > limit)).toEqual([]);
  });

  it('keeps the rows that must not be split on one line of a phone', () => {
    const labelsIn = (row) => row.split(' ').map((key) => format(`button.${key}`, 'm10'));
    expect(UNBROKEN_ROWS.map(labelsIn).filter((labels) => !fitsOneRow(labels))).toEqual([]);
  });

  it.skipIf(locale.startsWith('en-'))('leaves no long message in English', () => {
    const isLong = (key) => format(key, 2).replace(/`[^`]*`|\P{L}/gu, '').length > SHORT_MESSAGE;
    expect(KEYS.filter((key) => catalogue[key] === ENGLISH[key] && isLong(key))).toEqual([]);
  });
});

it('ships the ten complete languages, and gives each language a name of its own', () => {
  expect(LOCALES).toEqual(expect.arrayContaining(COMPLETE));
  expect(new Set(LOCALES.map((locale) => translator(locale)('language.name'))).size).toBe(LOCALES.length);
});

describe.each(commandDefinitions('user-install'))('the $name command', (command) => {
  /** Discord adds up names, descriptions and choice values, counting the longest translation of each. */
  function sizeOf(entry) {
    const longest = (field) =>
      Math.max(...[entry[field] ?? '', ...Object.values(entry[`${field}_localizations`] ?? {})].map((s) => s.length));
    const own = longest('name') + longest('description') + String(entry.value ?? '').length;
    return [...(entry.options ?? []), ...(entry.choices ?? [])].reduce((sum, child) => sum + sizeOf(child), own);
  }

  it('is described in every language', () => {
    expect(
      [DEFAULT_LOCALE, ...Object.keys(command.description_localizations ?? command.name_localizations)].sort(),
    ).toEqual(LOCALES);
  });

  it('is within Discord’s limit for a whole command', () => {
    expect(sizeOf(command)).toBeLessThanOrEqual(LONGEST_COMMAND);
  });
});

describe('nearestLocale', () => {
  it.each(LOCALES)('keeps %s', (locale) => {
    expect(nearestLocale(locale)).toBe(locale);
  });

  it.each([
    ['en-GB', 'en-US'],
    ['es-419', 'es-ES'],
    ['xx-YY', 'en-US'],
    ['', 'en-US'],
  ])('falls back from "%s" to %s', (locale, nearest) => {
    expect(nearestLocale(locale)).toBe(nearest);
  });
});
