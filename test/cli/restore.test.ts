import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deleteOldCopies } from '../../src/database/sqlite/files.js';
import { contentsOf, releasedDatabase, scratchFolder, tablesAt } from '../support/database.js';
import { runCommand, spawnBot } from '../support/process.js';
import { boardIn, buttonOn, textOf } from '../support/reading.js';
import { DAY, openDiscord } from '../support/table.js';

const pathOf = (url) => url.slice('sqlite:'.length);
const daysAgo = (days) => new Date(Date.now() - days * DAY);
const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]));

describe('restore', () => {
  test('is refused while the bot runs. After a kill it brings a game back, and keeps what it replaces', async () => {
    const { discord, channel, alice, bob, carol } = await openDiscord();
    const folder = scratchFolder();
    const env = { DATABASE_URL: `sqlite:${join(folder, 'games.db')}` };
    const bot = await spawnBot(discord, env);
    await discord.command(alice, channel, 'tictactoe start', { opponent: bob.id, first: 'me' }).answered;
    const board = boardIn(discord, channel);
    const tap = (member, label) => discord.click(member, board, buttonOn(board, label).custom_id).answered;
    await tap(bob, 'Accept');
    await tap(alice, '1,1');
    expect((await runCommand(['backup', 'copy.db'], env, folder)).code).toBe(0);
    await discord.command(carol, discord.addChannel(), 'tictactoe start').answered;
    expect(await runCommand(['restore', 'copy.db'], env, folder)).toEqual({
      code: 1,
      output: 'The bot is running on this database: stop it first.\n',
    });

    await bot.kill();
    const { code, output } = await runCommand(['restore', 'copy.db'], env, folder);
    const gamesAt = async (url) => (await (await tablesAt(url)).selectFrom('games').select('id').execute()).length;
    const kept = /is now (.*), and will/.exec(output)[1];
    expect([code, await gamesAt(env.DATABASE_URL), await gamesAt(`sqlite:${kept}`)]).toEqual([0, 1, 2]);
    expect(statSync(pathOf(env.DATABASE_URL)).mode & 0o777).toBe(0o600);

    await spawnBot(discord, env);
    await tap(bob, '2,2');
    expect(textOf(board)).toContain('Last move: **O** 2,2');
  });

  test('works on a new machine, and over a database that cannot be read, which is kept for a week', async () => {
    const [folder, backup] = [scratchFolder(), releasedDatabase(5)];
    const path = join(folder, 'data/games.db');
    expect((await runCommand(['restore', pathOf(backup)], {}, folder)).code).toBe(0);
    writeFileSync(path, 'not a database '.repeat(1000));
    utimesSync(path, daysAgo(30), daysAgo(30));

    const { output } = await runCommand(['restore', pathOf(backup)], {}, folder);
    expect(await contentsOf(await tablesAt(`sqlite:${path}`))).toEqual(await contentsOf(await tablesAt(backup)));
    const kept = /is now (.*), and will/.exec(output)[1];
    expect([deleteOldCopies(path), readFileSync(kept, 'utf8').slice(0, 14)]).toEqual([[], 'not a database']);
    utimesSync(kept, daysAgo(8), daysAgo(8));
    expect(deleteOldCopies(path)).toHaveLength(1);
  });

  test('changes nothing if the file is no whole backup', async () => {
    const [folder, url] = [scratchFolder(), releasedDatabase(5)];
    const whole = readFileSync(pathOf(url));
    writeFileSync(join(folder, 'empty.db'), '');
    writeFileSync(join(folder, 'notes.txt'), 'not a database '.repeat(1000));
    writeFileSync(join(folder, 'half.db'), whole.subarray(0, whole.length / 2));
    const before = filesIn(join(pathOf(url), '..'));
    for (const [file, cause, databaseUrl = url] of [
      ['missing.db', 'There is no missing.db'],
      ['empty.db', 'is no backup of this bot'],
      ['notes.txt', 'is no backup of this bot'],
      ['half.db', 'is damaged'],
      [pathOf(url), "the bot's own database"],
      ['half.db', 'pg_restore', 'postgres://127.0.0.1:9/games'],
    ]) {
      const ran = await runCommand(['restore', file], { DATABASE_URL: databaseUrl }, folder);
      expect(ran).toEqual({ code: 1, output: expect.stringContaining(cause) });
    }
    expect(filesIn(join(pathOf(url), '..'))).toEqual(before);
  });
});

describe('the systemd units', () => {
  const UNITS = readdirSync('examples/systemd').map((name) => resolve('examples/systemd', name));

  test.skipIf(spawnSync('systemd-analyze', ['--version']).error)('pass systemd-analyze verify', () => {
    const { status, stderr } = spawnSync('systemd-analyze', ['verify', ...UNITS], { encoding: 'utf8' });
    expect([status, stderr.split('\n').filter((line) => line.includes('inarow'))]).toEqual([0, []]);
  });

  test.skipIf(process.platform === 'win32')('make a nightly backup, and delete only old nightly ones', () => {
    const folder = scratchFolder();
    symlinkSync(resolve('dist'), join(folder, 'dist'));
    mkdirSync(join(folder, 'backups'));
    for (const [name, days] of Object.entries({ 'mine.db': 30, 'nightly-old.db': 15, 'nightly-recent.db': 13 })) {
      writeFileSync(join(folder, 'backups', name), '');
      utimesSync(join(folder, 'backups', name), daysAgo(days), daysAgo(days));
    }
    const env = { PATH: process.env.PATH, DATABASE_URL: releasedDatabase(5) };
    const unit = readFileSync('examples/systemd/inarow-backup.service', 'utf8');
    for (const [, script] of unit.matchAll(/^ExecStart=\/bin\/sh -c '(.*)'$/gm)) {
      // A unit file doubles each $ and % that is meant for the shell.
      execFileSync('/bin/sh', ['-c', script.replace(/([$%])\1/g, '$1')], { cwd: folder, env });
    }
    expect(readdirSync(join(folder, 'backups')).sort()).toEqual([
      'mine.db',
      expect.stringMatching(/^nightly-\d{4}-\d\d-\d\d-\d{4}\.db$/),
      'nightly-recent.db',
    ]);
  });
});
