import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/database.js';
import { runCommand, settingsFor, spawnBot, spawnCommand } from '../support/process.js';
import { openDiscord } from '../support/table.js';

const WRONG_TOKEN = 'MTIzNDU2Nzg5MDEyMzQ1Njc4.abcdef.not-the-one';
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
        .toContain(`oauth2/authorize?client_id=${discord.botId}&scope=bot+applications.commands&permissions=0`);
      expect(await bot.kill('SIGTERM')).toBe(0);
      expect(bot.output).not.toContain(discord.token);
      expect(
        bot.output
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line).msg),
      ).toContain('Stopping');
    }
    expect(registrations(discord)).toHaveLength(1);
    expect(registrations(discord)[0].body.map(({ name, integration_types }) => `${name} ${integration_types}`)).toEqual(
      ['tictactoe', 'gomoku', 'move', 'game', 'game-admin'].map((name) => `${name} 0`),
    );
    expect(existsSync(join(folder, 'data/games.db'))).toBe(true);
  });

  test('registers in one server when told to, and warns of SQLite on Heroku', async () => {
    const { discord } = await openDiscord();
    for (let starts = 0; starts < 2; starts++) {
      const bot = await spawnBot(discord, { DISCORD_GUILD_ID: discord.guildId, DYNO: 'worker.1' });
      expect(bot.output).toContain('SQLite on Heroku');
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
    [['strat'], {}, 'no such command'],
    [['start', '--fast'], {}, 'see inarow --help'],
    [['backup'], {}, 'Usage: inarow backup FILE'],
    [['copy-to', 'other.db'], {}, 'postgres://'],
  ])('%j with %j fails with one line that names the fix', async (args, env, fix) => {
    const { discord } = await openDiscord();
    discord.inject({ path: /guilds/, code: 50001 });
    const { code, output } = await runCommand(args, { ...settingsFor(discord), ...env });
    expect([code, output.trim().split('\n')]).toEqual([1, [expect.stringContaining(fix)]]);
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

  test('serves /healthz and /metrics', async () => {
    const { discord, alice, channel } = await openDiscord();
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address();
    await once(probe.close(), 'close');
    await spawnBot(discord, { METRICS_PORT: String(port) });
    const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
    expect(await (await get('/healthz')).json()).toEqual({ gateway: true, database: true });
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
      /ok +Token.*\nFIX +Application.*Endpoint URL.*\nFIX +Commands.*inarow start.*\nFIX +Database.*cannot write/,
    );
    expect([code, registrations(discord)]).toEqual([1, []]);
  });

  test('passes a working bot, whose database can be backed up while it runs', async () => {
    const { discord } = await openDiscord({ userInstall: true });
    const folder = scratchFolder();
    const env = { ...settingsFor(discord), DATABASE_URL: `sqlite:${join(folder, 'games.db')}` };
    await spawnBot(discord, env);
    expect((await runCommand(['backup', 'copy.db'], env, folder)).code).toBe(0);
    const { code, output } = await runCommand(['doctor'], { ...env, DATABASE_URL: 'sqlite:copy.db' }, folder);
    expect([code, output.match(/^ok/gm).length]).toEqual([0, 5]);
    expect(output).toContain('copy.db, format 1');
  });
});
