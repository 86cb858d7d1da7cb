import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig, readEnvironment, readToken } from '../src/config.js';
import { scratchFolder } from './support/database.js';

const TOKEN = 'MTIzNDU2Nzg5MDEyMzQ1Njc4.Gabc-d.efg_hijklmnopqrstuvwxyz0123456789';
const PLAIN = `DISCORD_TOKEN=${TOKEN}\nLOG_LEVEL=debug\n`;
const utf16 = (text) => Buffer.from(text, 'utf16le');

function environmentOf(contents, processEnv = {}) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, contents);
  return readEnvironment(processEnv, file);
}

test.each(
  Object.entries({
    plain: PLAIN,
    'a BOM': `\ufeff${PLAIN}`,
    CRLF: PLAIN.replaceAll('\n', '\r\n'),
    'UTF-16 from PowerShell': utf16(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`),
    'big-endian UTF-16': utf16(`\ufeff${PLAIN}`).swap16(),
    'a comment in Windows-1252': Buffer.from(`# für Jürgen\n${PLAIN}`, 'latin1'),
    'quotes and export': `export DISCORD_TOKEN="${TOKEN}"\nexport LOG_LEVEL='DEBUG'`,
    'spaces and comments': `# mine\n DISCORD_TOKEN = ${TOKEN}  # secret\nLOG_LEVEL=debug `,
    'a Bot prefix': `DISCORD_TOKEN="Bot ${TOKEN}"\nLOG_LEVEL=debug`,
    'curly quotes and an invisible character': `DISCORD_TOKEN=“${TOKEN}\u200b”\nLOG_LEVEL=debug`,
  }),
)('a .env with %s works', (_, contents) => {
  const env = environmentOf(contents);
  expect([readToken(env), readConfig(env).logLevel]).toEqual([TOKEN, 'debug']);
});

test.each(
  Object.entries({
    'UTF-16 with no mark': utf16(PLAIN),
    'big-endian UTF-16 with no mark': utf16(PLAIN).swap16(),
    'a value in Windows-1252': Buffer.from(`${PLAIN}DATABASE_URL=sqlite:Jürgen/games.db`, 'latin1'),
  }),
)('a .env with %s is refused with its fix', (_, contents) => {
  expect(() => environmentOf(contents)).toThrow(/^Cannot read the text in .*\.env: save it as UTF-8\.$/);
});

test('the environment wins over the file, and an empty value is unset in both', () => {
  const env = environmentOf(`${PLAIN}DATABASE_URL=\nTHINK_MS=""`, {
    DISCORD_TOKEN: '',
    LOG_LEVEL: 'error',
    BOT_SHARDS: ' ',
  });
  expect(readToken(env)).toBe(TOKEN);
  expect(readConfig(env)).toEqual({
    ...readConfig({}),
    logLevel: 'error',
    database: { engine: 'sqlite', path: 'data/games.db' },
  });
});

test('.env.example, copied as it is, gives the defaults', () => {
  expect(readConfig(readEnvironment({}, '.env.example'))).toEqual(readConfig({}));
});

test.each([
  [undefined, 'is not set'],
  ['your-token-here', 'a placeholder'],
  ['AbCdEfGhIjKlMnOpQrStUvWxYz012345', 'the client secret'],
  ['123456789012345678', 'the application id'],
  ['ab'.repeat(32), 'the public key'],
])('the token %s is explained', (token, cause) => {
  expect(() => readToken({ DISCORD_TOKEN: token })).toThrow(
    new RegExp(`^(?!.*${token})DISCORD_TOKEN.*${cause}.*Reset Token.*$`),
  );
});

test.each([
  'DISCORD_GUILD_ID',
  'DATABASE_URL',
  'DISCORD_API_URL',
  'LOG_LEVEL',
  'THINK_MS',
  'SEARCH_WORKERS',
  'RETENTION_DAYS',
  'BOT_SHARDS',
  'BOT_SHARD_COUNT',
  'METRICS_PORT',
])('a wrong %s gets one line that names it and does not repeat the value', (name) =>
  expect(() => readConfig({ [name]: TOKEN })).toThrow(new RegExp(`^(?!.*${TOKEN})${name} .+$`)),
);

test('shards, addresses and ports are read as people write them', () => {
  const shards = (list) => readConfig({ BOT_SHARDS: list, BOT_SHARD_COUNT: '4' }).shards.ids;
  expect([undefined, '2', '0, 3', '1 - 3', '[0,1]'].map(shards)).toEqual([
    [0, 1, 2, 3],
    [2],
    [0, 3],
    [1, 2, 3],
    [0, 1],
  ]);
  for (const list of ['4', '3-1', 'a', '-1']) expect(() => shards(list)).toThrow('from 0 to 3');
  expect(readConfig({ DISCORD_API_URL: 'http://127.0.0.1:1/api/v10/' }).apiUrl).toBe('http://127.0.0.1:1/api');
  expect(readConfig({ DATABASE_URL: 'sqlite:///var/games.db' }).database.path).toBe('/var/games.db');
  expect(readConfig({ METRICS_PORT: '9100' }).metrics).toEqual({ host: '127.0.0.1', port: 9100 });
});
