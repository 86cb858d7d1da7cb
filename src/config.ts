// The environment, parsed once.
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import type { DatabaseLocation } from './database/index.js';
import { messageOf, SetupError } from './setup-error.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

export const DEFAULTS = { databaseUrl: 'sqlite:data/games.db', thinkMs: 1000, retentionDays: 365 } as const;
export const RANGES = { thinkMs: [10, 60_000], retentionDays: [1, 36_500], searchWorkers: [1, 64] } as const;
const MOST_SHARDS = 10_000;

export interface Config {
  readonly guildId: string | null;
  readonly apiUrl: string | null;
  readonly database: DatabaseLocation;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly thinkMs: number;
  /** Undefined for as many as the machine or container has room for. */
  readonly searchWorkers: number | undefined;
  readonly retentionDays: number;
  /** Null for as many as Discord recommends, all in this process. */
  readonly shards: { readonly count: number; readonly ids: readonly number[] } | null;
  readonly metrics: { readonly host: string; readonly port: number } | null;
}

/** Without the quotes that Docker's --env-file, a hosting dashboard or a word processor leaves in. */
function tidy(value: string): string {
  return value
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, '$1')
    .trim();
}

function readSettingsFile(file: string): Environment {
  let text: string;
  try {
    text = legacyHookDecode(readFileSync(file));
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return {};
    throw new SetupError(`Cannot read ${file} (${messageOf(error)}): make it a readable text file.`);
  }
  const settings = parse(text);
  // A garbled comment does no harm, but a garbled value or a file of NULs would be misread in silence.
  if (text.includes('\0') || Object.values(settings).some((value) => value.includes('\ufffd'))) {
    throw new SetupError(`Cannot read the text in ${file}: save it as UTF-8.`);
  }
  return settings;
}

/** The process's environment over the file's. An empty value, in either, is unset. */
export function readEnvironment(processEnv: Environment, file: string = '.env'): Environment {
  const entries = [...Object.entries(readSettingsFile(file)), ...Object.entries(processEnv)];
  return Object.fromEntries(
    entries.map(([name, value = '']) => [name, tidy(value)]).filter(([, value]) => value !== ''),
  );
}

export const TOKEN_SOURCE = 'in the Developer Portal open your application, then Bot, then Reset Token';

// No message here repeats a value: a token pasted on the wrong line must not be printed.
export function readToken(env: Environment): string {
  const token = tidy((env.DISCORD_TOKEN ?? '').replace(/^Bot\s+/i, ''));
  const fix = `${TOKEN_SOURCE}, and put that token in .env as DISCORD_TOKEN=…`;
  if (token === '') throw new SetupError(`DISCORD_TOKEN is not set: ${fix}`);
  const lookalikes: [RegExp, string][] = [
    [/^\d{17,20}$/, 'the application id'],
    [/^[0-9a-f]{64}$/, 'the public key'],
    [/^[^.]*(your|here|paste|change|replace|example)[^.]*$|^(token|x+|\.+|…|<.*>)$/i, 'a placeholder'],
    [/^[\w-]{32}$/, 'the client secret'],
  ];
  const lookalike = lookalikes.find(([shape]) => shape.test(token))?.[1];
  // Whatever else could be a token is for Discord to judge.
  if (!lookalike && /^[!-~]+$/.test(token)) return token;
  throw new SetupError(`DISCORD_TOKEN ${lookalike ? `looks like ${lookalike}, not` : 'is not'} a bot token: ${fix}`);
}

export function parseDatabaseUrl(url: string, name: string): DatabaseLocation {
  if (/^postgres(ql)?:\/\//i.test(url)) {
    if (URL.canParse(url)) return { engine: 'postgres', url };
    throw new SetupError(
      `${name} is not a valid URL: write postgres://user:password@host/database, with any # / or ? in the password percent-encoded.`,
    );
  }
  const path = /^sqlite:(?:\/\/)?(.+)$/i.exec(url)?.[1];
  if (path) return { engine: 'sqlite', path };
  throw new SetupError(`${name} must be sqlite:path/to/games.db or postgres://user:password@host/database.`);
}

export function readDatabase(env: Environment): DatabaseLocation {
  return parseDatabaseUrl(env.DATABASE_URL ?? DEFAULTS.databaseUrl, 'DATABASE_URL');
}

export function wholeNumber(name: string, given: string | number, [min, max]: readonly [number, number]): number {
  const value = /^\d+$/.test(String(given)) ? Number(given) : Number.NaN;
  if (!(value >= min && value <= max)) throw new SetupError(`${name} must be a whole number from ${min} to ${max}.`);
  return value;
}

function readShards({ BOT_SHARDS: list = 'auto', BOT_SHARD_COUNT: total = 'auto' }: Environment): Config['shards'] {
  if (total === 'auto') {
    if (list === 'auto') return null;
    throw new SetupError('BOT_SHARDS needs BOT_SHARD_COUNT: set it to the number of shards over all processes.');
  }
  const count = wholeNumber('BOT_SHARD_COUNT', total, [1, MOST_SHARDS]);
  const spans =
    list === 'auto'
      ? [`0-${count - 1}`]
      : list
          .replace(/^\[|\]$/g, '')
          .replace(/\s*-\s*/g, '-')
          .trim()
          .split(/[\s,]+/);
  const ids = spans.flatMap((span) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(span) ?? [];
    if (!(Number(first) <= Number(last) && Number(last) < count)) {
      throw new SetupError(`BOT_SHARDS must list shards from 0 to ${count - 1}, in the form 0,1 or 0-3.`);
    }
    return Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => Number(first) + index);
  });
  return { count, ids: [...new Set(ids)] };
}

function readApiUrl({ DISCORD_API_URL: url }: Environment): string | null {
  if (url === undefined) return null;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new SetupError(
      'DISCORD_API_URL must be an address like http://127.0.0.1:8080/api; leave it empty for Discord itself.',
    );
  }
  // discord.js adds the version.
  return url.replace(/(\/v\d+)?\/*$/, '');
}

export function readConfig(env: Environment): Config {
  const guildId = env.DISCORD_GUILD_ID ?? null;
  if (guildId !== null && !/^\d{17,20}$/.test(guildId)) {
    throw new SetupError(
      'DISCORD_GUILD_ID must be a server id of 17 to 20 digits: turn on Developer Mode, right-click the server and choose Copy Server ID.',
    );
  }
  const logLevel = LOG_LEVELS.find(
    (level) => level === (env.LOG_LEVEL ?? 'info').toLowerCase().replace('warning', 'warn'),
  );
  if (!logLevel) throw new SetupError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
  return {
    guildId,
    logLevel,
    apiUrl: readApiUrl(env),
    database: readDatabase(env),
    thinkMs: wholeNumber('THINK_MS', env.THINK_MS ?? DEFAULTS.thinkMs, RANGES.thinkMs),
    searchWorkers: env.SEARCH_WORKERS
      ? wholeNumber('SEARCH_WORKERS', env.SEARCH_WORKERS, RANGES.searchWorkers)
      : undefined,
    retentionDays: wholeNumber('RETENTION_DAYS', env.RETENTION_DAYS ?? DEFAULTS.retentionDays, RANGES.retentionDays),
    shards: readShards(env),
    metrics: env.METRICS_PORT
      ? { host: env.METRICS_HOST ?? '127.0.0.1', port: wholeNumber('METRICS_PORT', env.METRICS_PORT, [1, 65_535]) }
      : null,
  };
}
