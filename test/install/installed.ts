// Installs the package outside the checkout, from a tarball and from git, and plays every game with each copy.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { BotProcess } from '../../bench/bot/harness.js';
import { startStandIn } from '../../src/playground/stand-in/index.js';
import { buttonsOf, labelsOf, textOf } from '../support/reading.js';

const GAMES = [
  { command: 'tictactoe start', options: { size: 4 } },
  { command: 'tictactoe start', options: { rules: 'vanishing' } },
  { command: 'tictactoe start', options: { rules: 'ultimate' }, hasPicture: true },
  { command: 'fourinarow start', options: {} },
  { command: 'gomoku start', options: {}, hasPicture: true },
];

const scratch = mkdtempSync(join(tmpdir(), 'inarow-install-'));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function until(condition, what) {
  for (let tries = 0; !(await condition()); tries++) {
    assert(tries < 1200, `Never happened: ${what}`);
    await sleep(50);
  }
}

async function check(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', source);
  const program = `import { createPosition } from 'discord-inarow';
    console.log(createPosition({ size: 3, line: 3, ruleSet: 'freestyle' }, [0, 3, 1, 4, 2]).result.winner);`;
  assert.equal(run(project, process.execPath, '--input-type=module', '-e', program), 'x\n');

  await playWith([join(project, 'node_modules/.bin/inarow')], project);
  console.log(`ok: installed from ${name}, it plays every game with pictures and workers, and serves the playground`);
}

/** The member takes the first free key each time, and `expert` answers from a worker. */
async function playToTheEnd(discord, member, { command, options, hasPicture = false }) {
  const start = discord.command(member, discord.addChannel(), command, { ...options, level: 'expert' });
  await until(() => start.messages.some((message) => buttonsOf(message).length > 0), `the board of ${command}`);
  const [board] = start.messages;
  const isFree = (key) => !key.disabled && (key.custom_id.includes(':pick:') || /^[a-o]?\d+(,\d)?$/.test(key.label));
  while (!labelsOf(board).includes('Play again')) {
    const before = board.components;
    discord.click(member, board, buttonsOf(board).find(isFree).custom_id);
    await until(() => board.components !== before && !textOf(board).includes('thinking'), "the computer's reply");
    assert.equal(board.attachments[0]?.contentType, hasPicture ? 'image/png' : undefined);
  }
  assert.match(textOf(board), /wins|It’s a draw/);
}

async function playWith(command, project) {
  const discord = await startStandIn();
  const bot = new BotProcess(command, discord, {
    DATABASE_URL: `sqlite:${join(project, 'games.db')}`,
    THINK_MS: '100',
  });
  await Promise.race([discord.ready(), bot.exited.then(() => assert.fail('The bot exited'))]);
  const member = discord.addMember({ name: 'Alice' });
  for (const game of GAMES) await playToTheEnd(discord, member, game);
  // A bank is read only on first use, so a copy that lacked one would start and play all the same.
  for (const command of ['tictactoe puzzle', 'fourinarow daily', 'gomoku daily']) {
    const puzzle = discord.command(member, discord.addChannel(), command);
    await until(() => puzzle.messages.some((message) => labelsOf(message).includes('Hint')), command);
  }
  await bot.kill();
  await discord.close();

  // The stand-in's port has just come free.
  const { port } = new URL(discord.apiUrl);
  const playground = new BotProcess([...command, 'playground', '--port', port], discord, {});
  const page = () =>
    fetch(`http://127.0.0.1:${port}/`).then(
      (response) => response.text(),
      () => '',
    );
  await until(async () => (await page()).includes('<script'), "the playground's page");
  const script = /<script[^>]* src="([^"]+)"/.exec(await page())[1];
  assert.equal((await fetch(new URL(script, `http://127.0.0.1:${port}/`))).status, 200);
  await playground.kill();
}

/** As a hosting panel does it: a clone, no development packages, and `node .`. */
async function checkProductionClone() {
  const clone = join(scratch, 'clone');
  run('.', 'git', 'clone', '--quiet', '.', clone);
  execFileSync('npm', ['ci'], {
    cwd: clone,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  assert(!existsSync(join(clone, 'node_modules/typescript')));
  await playWith([process.execPath, clone], clone);
  console.log('ok: a production install of a clone plays every game with `node .`, and serves the playground');
}

try {
  run('.', 'npm', 'pack', '--pack-destination', scratch);
  await check('a tarball', join(scratch, readdirSync(scratch)[0]));
  await check('git', `git+${pathToFileURL('.').href.replace(/\/$/, '')}`);
  await checkProductionClone();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
