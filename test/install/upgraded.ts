// Kills an earlier release in the middle of things, starts this one on its data, and plays everything to its end.
// Usage: npm run test:upgrade -- REVISION [POSTGRES_URL]
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord.js';
import { BotProcess, OUR_BOT, scratchDatabase, waitFor } from '../../bench/bot/harness.js';
import { MEMBER_PERMISSIONS, startStandIn } from '../../src/playground/stand-in/index.js';
import { boardIn, boardsIn, buttonOn, buttonsOf, labelsOf, selectsOf, textOf } from '../support/reading.js';

const [revision, postgresUrl] = process.argv.slice(2);
assert(revision, 'Name the release to upgrade from, such as 9a8d3e0');

function buildRelease(folder) {
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', revision], { maxBuffer: 2 ** 30 }),
  });
  execSync('npm ci', { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  return [process.execPath, join(folder, 'dist/main.js'), 'start'];
}

/** Four members, who act only on what their screens show. */
function openServer(discord) {
  const permissions = MEMBER_PERMISSIONS | PermissionFlagsBits.ManageGuild;
  const members = ['Alice', 'Bob', 'Carol', 'Dave'].map((name) => discord.addMember({ name, permissions }));
  const shows = (message, words) =>
    waitFor(`${words} in:\n${textOf(message)}\n`, () => new RegExp(words, 's').test(textOf(message)));

  async function run(member, channel, name, values) {
    const { messages, answered } = discord.command(member, channel, name, values);
    await answered;
    const reply = () => messages.find(({ loading, deleted }) => !loading && !deleted);
    await waitFor(`an answer to /${name}`, reply);
    return reply();
  }
  async function press(member, message, label) {
    const before = message.components;
    await discord.click(member, message, buttonOn(message, label).custom_id).answered;
    await waitFor(`${label} to change:\n${textOf(message)}\n`, () => message.components !== before);
  }
  const actorOn = (board) =>
    members.find(({ id }) => new RegExp(`^<@${id}> (to move|places)`, 'm').test(textOf(board)));
  async function play(board, labels) {
    for (const label of labels.split(' ')) await press(actorOn(board), board, label);
  }
  async function challenge(name, values) {
    const board = await run(members[0], discord.addChannel(), name, { opponent: members[1].id, ...values });
    await press(members[1], board, 'Accept');
    return board;
  }
  /** Plays the move that the hints name. */
  async function solveOneMove(member, puzzle) {
    while (!buttonOn(puzzle, 'Hint').disabled) await press(member, puzzle, 'Hint');
    await press(member, puzzle, /Look at \*\*(.+?)\*\*/.exec(textOf(puzzle))[1]);
  }
  async function solve(member, puzzle) {
    while (!textOf(puzzle).includes('Solved!')) await solveOneMove(member, puzzle);
  }
  return { discord, members, shows, run, press, actorOn, play, challenge, solveOneMove, solve };
}

/** Each begins something on the old release, and returns how it goes on. */
const UNDER_WAY = {
  async 'a game between members'({ challenge, play, shows }) {
    const board = await challenge('tictactoe start');
    await play(board, '1,1 2,1');
    return () => play(board, '1,2 2,2 1,3').then(() => shows(board, 'wins'));
  },

  async 'a rated game with a clock, in its opening'({ challenge, play, shows }) {
    const board = await challenge('gomoku start', { rules: 'renju', opening: 'taraguchi10', pace: '10+5' });
    await play(board, 'h8 h9');
    return () => play(board, 'i8 i9 j8 j9 g8 g9 f8').then(() => shows(board, 'wins.*Ratings'));
  },

  async 'an open challenge'({ discord, members, run, press, shows }) {
    const board = await run(members[2], discord.addChannel(), 'gomoku start', { open: true });
    return () => press(members[3], board, 'Accept').then(() => shows(board, 'to move'));
  },

  async 'a tournament'({ discord, members, run, play, actorOn }) {
    const channel = discord.addChannel();
    const table = await run(members[0], channel, 'tictactoe tournament', { rounds: 2 });
    for (const member of members) await discord.click(member, table, buttonOn(table, 'Join').custom_id).answered;
    await discord.click(members[0], table, buttonOn(table, 'Start').custom_id).answered;
    const boards = () => discord.threads(channel).flatMap((thread) => boardsIn(discord, thread));
    const inPlay = () => boards().filter(actorOn);
    await waitFor('the first round', () => inPlay().length === 2);
    const [finished, begun] = inPlay();
    await play(finished, '1,1 2,1 1,2 2,2 1,3');
    await play(begun, '1,1 2,1');
    return async () => {
      await play(begun, '1,2 2,2 1,3');
      const finalTable = () => discord.messages(channel).find((message) => /^### 🏆.*🥇/s.test(textOf(message)));
      while (!finalTable()) {
        await waitFor('the next game', () => inPlay().length > 0 || finalTable());
        for (const board of inPlay()) await play(board, '1,1 2,1 1,2 2,2 1,3');
      }
      // The first player has won every game, and everyone has been first once a round.
      assert.deepEqual([boards().length, textOf(finalTable()).match(/> \*\*2\*\* /g).length], [8, 4]);
    };
  },

  async 'a puzzle'({ discord, members: [, bob], run, solveOneMove, solve }) {
    const puzzle = await run(bob, discord.addChannel(), 'gomoku puzzle', { theme: 'four-three' });
    await solveOneMove(bob, puzzle);
    assert(labelsOf(puzzle).includes('Hint'));
    return () => solve(bob, puzzle);
  },

  async 'a daily post'({ discord, members: [alice, bob, carol, dave], run, shows, solve }) {
    const channel = discord.addChannel();
    const panel = await run(alice, channel, 'game-admin daily');
    await discord.click(alice, panel, selectsOf(panel).at(-1).custom_id, [channel.id]).answered;
    await waitFor('the daily post', () => discord.messages(channel).length > 0);
    const [post] = discord.messages(channel);
    async function open(member) {
      const { messages } = discord.click(member, post, buttonOn(post, 'Solve').custom_id);
      await waitFor('the daily puzzle', () => messages.some((message) => buttonsOf(message).length > 0));
      return messages.at(-1);
    }
    await solve(bob, await open(bob));
    await shows(post, 'so far: 1');
    const begun = await open(carol);
    return async () => {
      await solve(carol, begun);
      await shows(post, 'so far: 2');
      await solve(dave, await open(dave));
      await shows(post, 'so far: 3');
      assert.equal(discord.messages(channel).length, 1);
    };
  },

  // It comes last, so that the computer is still thinking when the process is killed.
  async "the computer's turn"({ discord, members: [alice], run, press, shows }) {
    const channel = discord.addChannel();
    const board = await run(alice, channel, 'gomoku start', { level: 'expert' });
    await press(alice, board, 'h8');
    assert.match(textOf(board), /is thinking/);
    return () => shows(boardIn(discord, channel), 'Last move: ⚪');
  },
};

async function upgrade(release, postgresServer) {
  const [discord, database] = await Promise.all([startStandIn(), scratchDatabase(postgresServer)]);
  const old = new BotProcess(release, discord, { DATABASE_URL: database.url, THINK_MS: '60000' });
  await discord.ready();
  const server = openServer(discord);
  const endings = [];
  for (const [name, begin] of Object.entries(UNDER_WAY)) endings.push([name, await begin(server)]);
  await old.kill('SIGKILL');
  await sleep(1000);

  const bot = new BotProcess(OUR_BOT, discord, { DATABASE_URL: database.url });
  await discord.ready();
  for (const [name, finish] of endings) {
    await finish();
    console.log(`ok: on ${postgresServer ? 'PostgreSQL' : 'SQLite'}, ${name} goes on after ${revision}`);
  }
  assert.deepEqual(discord.violations, []);
  await bot.kill();
  await Promise.all([discord.close(), database.remove()]);
}

const folder = mkdtempSync(join(tmpdir(), 'inarow-upgrade-'));
try {
  const release = buildRelease(folder);
  await upgrade(release);
  if (postgresUrl) await upgrade(release, postgresUrl);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
