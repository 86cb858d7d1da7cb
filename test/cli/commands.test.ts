import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { COMMAND_NAMES, MENUS } from '../../src/bot/features.js';
import { releasedDatabase, scratchFolder, tablesAt } from '../support/database.js';
import { freePort } from '../support/ports.js';
import { runCommand, settingsFor, spawnBot, spawnCommand } from '../support/process.js';
import { textOf } from '../support/reading.js';
import { openDiscord } from '../support/table.js';

const REGISTERED = [...COMMAND_NAMES, ...MENUS.map(({ name }) => name)];
const WRONG_TOKEN = 'MTIzNDU2Nzg5MDEyMzQ1Njc4.abcdef.not-the-one';
const NO_THREADS = fileURLToPath(new URL('../support/no-threads.cjs', import.meta.url));
const linesOf = (output) => output.trim().split('\n');
const logOf = (output) => linesOf(output).map((line) => JSON.parse(line));
const registrations = (discord) => discord.requests.filter(({ method }) => method === 'PUT');

describe('start', () => {
  test('registers its commands once, prints the invite link, and stops cleanly', async () => {
    const { discord } = await openDiscord();
    const folder = scratchFolder();
    writeFileSync(join(folder, '.env'), Buffer.from(`\ufeffDISCORD_TOKEN="Bot ${discord.token}"\r\n`, 'utf16le'));
    for (let starts = 0; starts < 2; starts++) {
      const bot = spawnCommand([], { DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: 'trace', SHARDS: 'auto' }, folder);
      await expect
        .poll(() => bot.output)
        .toContain(
          `oauth2/authorize?client_id=${discord.botId}&scope=bot+applications.commands&permissions=309237746688 Its permissions are for tournaments`,
        );
      expect(await bot.kill('SIGTERM')).toBe(0);
      expect(bot.output).not.toContain(discord.token);
      expect(logOf(bot.output).map(({ msg }) => msg)).toEqual(
        expect.arrayContaining([`Starting In a Row ${version}`, 'Stopping']),
      );
    }
    expect(registrations(discord)).toHaveLength(1);
    expect(registrations(discord)[0].body.map(({ name, integration_types }) => `${name} ${integration_types}`)).toEqual(
      REGISTERED.map((name) => `${name} 0`),
    );
    expect(existsSync(join(folder, 'data/games.db'))).toBe(true);
  });

  test('registers in one server when told to', async () => {
    const { discord } = await openDiscord();
    for (let starts = 0; starts < 2; starts++) {
      const bot = await spawnBot(discord, { DISCORD_GUILD_ID: discord.guildId });
      await bot.kill();
    }
    expect(registrations(discord).map(({ path }) => path)).toEqual([
      `/applications/${discord.botId}/guilds/${discord.guildId}/commands`,
    ]);
  });

  test.each([
    [['start'], { DISCORD_TOKEN: '' }, 'DISCORD_TOKEN is not set'],
    [[], { DISCORD_TOKEN: '', NODE_ENV: 'production' }, 'DISCORD_TOKEN is not set'],
    [['start'], { DISCORD_TOKEN: WRONG_TOKEN }, 'Discord rejected DISCORD_TOKEN'],
    [['start'], { DISCORD_API_URL: 'http://127.0.0.1:9/api' }, 'check DISCORD_API_URL'],
    [['start'], { DISCORD_GUILD_ID: '123456789012345678' }, 'not in the server'],
    [
      ['start'],
      { DATABASE_URL: 'postgres://me:hunter2@127.0.0.1:9/games' },
      'Cannot use PostgreSQL at 127.0.0.1:9/games',
    ],
    [['start'], { DYNO: 'worker.1' }, 'add Heroku Postgres'],
    [['strat'], {}, 'no such command'],
    [['start', '--fast'], {}, 'see inarow --help'],
    [['backup'], {}, 'Usage: inarow backup FILE'],
    [['copy-to', 'other.db'], {}, 'postgres://'],
  ])('%j with %j fails with one line that names the fix', async (args, env, fix) => {
    const { discord } = await openDiscord();
    discord.inject({ path: /guilds/, code: 50001 });
    const { code, output } = await runCommand(args, { ...settingsFor(discord), ...env });
    expect([code, linesOf(output)]).toEqual([1, [expect.stringContaining(fix)]]);
    for (const secret of [discord.token, WRONG_TOKEN, 'hunter2']) expect(output).not.toContain(secret);
  });

  test.each([
    [4004, 'rejected DISCORD_TOKEN'],
    [4011, 'BOT_SHARD_COUNT'],
  ])('a fatal gateway close (%i) exits non-zero', async (closeCode, fix) => {
    const { discord } = await openDiscord();
    const bot = await spawnBot(discord);
    discord.dropGateway(closeCode);
    expect([await bot.exited, bot.output]).toEqual([1, expect.stringContaining(fix)]);
  });

  test('keeps an Entry Point command, and does not register again for its sake', async () => {
    const { discord } = await openDiscord({ entryPoint: true });
    for (let starts = 0; starts < 2; starts++) await (await spawnBot(discord)).kill();
    expect(registrations(discord)).toMatchObject([
      { status: 200, body: { [REGISTERED.length]: { name: 'launch', type: 4 }, length: REGISTERED.length + 1 } },
    ]);
  });

  test('backs off from a 429 that names no wait, says why, and starts once it is over', async () => {
    const { discord } = await openDiscord();
    discord.inject({ path: /./, ban: true, times: 2 });
    const { output } = await spawnBot(discord);
    const warnings = logOf(output).filter(({ waitMs }) => waitMs);
    expect(warnings).toMatchObject(
      [1000, 2000].map((waitMs) => ({ waitMs, msg: expect.stringContaining('shared host') })),
    );
  });

  test('says why it waits during a ban of hours, and so does doctor', async () => {
    const { discord } = await openDiscord();
    discord.inject({ path: /./, ban: true, retryAfter: 36_000, times: Infinity });
    const bot = spawnCommand(['start'], settingsFor(discord));
    await expect.poll(() => bot.output).toContain('refusing requests from this address');
    const { code, output } = await runCommand(['doctor'], settingsFor(discord));
    expect([code, output, discord.requestCount]).toEqual([
      1,
      expect.stringContaining('FIX  Token: Discord is refusing'),
      2,
    ]);
  });

  test('/healthz fails while the database reads but refuses moves', async () => {
    const { discord, alice, channel } = await openDiscord();
    const [port, url] = [await freePort(), `sqlite:${join(scratchFolder(), 'games.db')}`];
    await spawnBot(discord, { METRICS_PORT: String(port), DATABASE_URL: url });
    const db = await tablesAt(url);
    async function healthAfterAStart() {
      await discord.command(alice, channel, 'tictactoe start').answered;
      const response = await fetch(`http://127.0.0.1:${port}/healthz`);
      return [response.status, (await response.json()).database];
    }
    await sql`create trigger full before insert on games begin select raise(fail, 'database or disk is full'); end`.execute(
      db,
    );
    expect(await healthAfterAStart()).toEqual([503, false]);
    await sql`drop trigger full`.execute(db);
    expect(await healthAfterAStart()).toEqual([200, true]);
  });

  test.each(
    [
      ['without SSE4.1', ['--no-enable-sse4-1'], 'SSE4.1', process.arch === 'x64'],
      ['where no thread can start', [], 'no threads here', true],
    ].filter((row) => row.at(-1)),
  )('%s, a game against the search ends with no result, and the log and /healthz say why', async (_, flags, cause) => {
    const { discord, alice, channel } = await openDiscord();
    const port = await freePort();
    const bot = await spawnBot(
      discord,
      { METRICS_PORT: String(port), NODE_OPTIONS: flags.length ? '' : `--require=${NO_THREADS}` },
      flags,
    );
    const text = () => discord.messages(channel).map(textOf).join();
    await discord.command(alice, channel, 'gomoku start', { level: 'expert', first: 'opponent' }).answered;
    await expect.poll(text).toContain('No result: the computer is out of order');
    const health = await fetch(`http://127.0.0.1:${port}/healthz`);
    expect([health.status, await health.json(), bot.output]).toMatchObject([
      503,
      { computer: false, reason: expect.stringContaining(cause) },
      expect.stringContaining(cause),
    ]);
    await discord.command(alice, channel, 'gomoku start', { level: 'easy', first: 'opponent' }).answered;
    await expect.poll(text).toContain('to move');
  });

  test('serves /healthz and /metrics', async () => {
    const { discord, alice, channel } = await openDiscord();
    const port = await freePort();
    await spawnBot(discord, { METRICS_PORT: String(port) });
    const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
    expect(await (await get('/healthz')).json()).toEqual({ gateway: true, database: true, computer: true });
    await discord.command(alice, channel, 'gomoku help').answered;
    await expect.poll(async () => (await get('/metrics')).text()).toContain('inarow_acknowledgement_seconds_count 1');
    await discord.close();
    await expect.poll(async () => (await get('/healthz')).status).toBe(503);
  });
});

test('with no token the playground runs, says how to go live, and leaves the real database alone', async () => {
  const folder = scratchFolder();
  const playground = spawnCommand([], { DATABASE_URL: 'sqlite:real.db' }, folder);
  await expect.poll(() => playground.output).toContain('To go live');
  expect((await fetch(/http:\/\/\S+/.exec(playground.output)[0])).status).toBe(200);
  expect([await playground.kill('SIGINT'), existsSync(join(folder, 'real.db'))]).toEqual([0, false]);
});

test('a backup that cannot be written, and a brain whose manager has gone, each end with one line', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'file'), '');
  const backup = await runCommand(['backup', 'file/copy.db'], { DATABASE_URL: releasedDatabase() }, folder);
  expect(backup).toEqual({ code: 1, output: expect.stringMatching(/^Cannot save a copy to file.copy.db \(E.*\n$/) });

  const brain = spawnCommand(['brain']);
  brain.child.stdout.destroy();
  brain.child.stdin.write('ABOUT\n');
  expect([await brain.exited, brain.output]).toEqual([1, 'The manager has stopped reading (write EPIPE).\n']);
});

test('the changelog begins with the version of the package', async () => {
  expect((await runCommand(['--version'])).output).toBe(`${version}\n`);
  expect(/^## (.*)/m.exec(readFileSync('CHANGELOG.md', 'utf8'))[1]).toBe(version);
});

describe('doctor', () => {
  test('names each fix and changes nothing', async () => {
    const { discord } = await openDiscord({ interactionsEndpointUrl: 'https://example.com/hook' });
    const folder = scratchFolder();
    writeFileSync(join(folder, 'file'), '');
    const { code, output } = await runCommand(
      ['doctor'],
      { ...settingsFor(discord), DATABASE_URL: 'sqlite:file/games.db' },
      folder,
    );
    expect(output).toMatch(
      /ok +Token.*\nFIX +Application.*Endpoint URL.*\nFIX +Install.*add the scope bot and the permissions.*SendMessages.*\nFIX +Privacy.*Privacy Policy URL.*\nFIX +Commands.*inarow start.*\nFIX +Database.*cannot write/,
    );
    expect([code, registrations(discord)]).toEqual([1, []]);
  });

  test('passes a working bot, whose database can be backed up while it runs', async () => {
    const { discord } = await openDiscord({
      userInstall: true,
      install: { scopes: ['bot', 'applications.commands'], permissions: '309237746688' },
      privacyPolicyUrl: 'https://example.com/privacy',
    });
    const folder = scratchFolder();
    const env = { ...settingsFor(discord), DATABASE_URL: `sqlite:${join(folder, 'games.db')}` };
    await spawnBot(discord, env);
    expect((await runCommand(['backup', 'copy.db'], env, folder)).code).toBe(0);
    const { code, output } = await runCommand(['doctor'], { ...env, DATABASE_URL: 'sqlite:copy.db' }, folder);
    expect([code, output.match(/^ok/gm).length]).toEqual([0, 8]);
    expect(output).toContain('copy.db, format 12');
    expect(output).toContain(`In a Row ${version}, on Node.js`);
    const copy = await runCommand(['copy-to', 'postgres://127.0.0.1:9/games'], env);
    expect(copy).toEqual({ code: 1, output: expect.stringContaining('stop it first') });
  });
});
