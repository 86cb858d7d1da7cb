// A real bot on SQLite, with strace slowing every sync: are clicks acknowledged in time, and does the event loop stay
// free, also while a member with many games is erased? See docs/benchmarks.md.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { parseDatabaseUrl } from '../src/config.js';
import { openDatabase } from '../src/database/index.js';
import { type Member, type Message, startStandIn } from '../src/playground/stand-in/index.js';
import { BOARDS } from '../src/store/saved-game.js';
import { HOUR } from '../src/time.js';
import { freePort } from '../test/support/ports.js';
import { buttonOn, textOf } from '../test/support/reading.js';
import { BotProcess, OUR_BOT, percentile, rounded, scratchDatabase, waitFor } from './bot/harness.js';

const { values: flags } = parseArgs({
  options: {
    'sync-ms': { type: 'string', default: '20' },
    games: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '30' },
    erased: { type: 'string', default: '10000' },
    bot: { type: 'string' },
  },
});
const CLICKS = 'Accept 1,1 2,1 1,2 2,2 1,3'.split(' ');
const BETWEEN_CLICKS_MS = 500;
const ROWS_AN_INSERT = 500;

const [discord, database, port] = await Promise.all([startStandIn(), scratchDatabase(undefined), freePort()]);
const location = parseDatabaseUrl(database.url, 'The database');
const trace = `${database.url.replace('sqlite:', '')}.trace`;
const delay = `inject=fsync,fdatasync:delay_enter=${Number(flags['sync-ms']) * 1000}`;
const strace = ['strace', '-Df', '--seccomp-bpf', '-o', trace, '-e', 'trace=fsync,fdatasync', '-e', delay];
const command = flags.bot ? flags.bot.split(' ') : OUR_BOT;
const bot = new BotProcess([...strace, ...command], discord, {
  DATABASE_URL: database.url,
  METRICS_PORT: String(port),
});
await discord.ready();

let acknowledgements: number[] = [];
let unanswered = 0;

async function playOneGame(players: Member[]): Promise<void> {
  const start = discord.command(players[0], discord.addChannel(), 'tictactoe start', {
    opponent: players[1].id,
    first: 'me',
  });
  const board = (): Message | undefined => start.messages.find((message) => textOf(message).includes('challenges'));
  await waitFor('a challenge', () => board() !== undefined);
  const shown = board() as Message;
  for (const [index, label] of CLICKS.entries()) {
    await sleep(Math.random() * 2 * BETWEEN_CLICKS_MS);
    const before = shown.components;
    const click = discord.click(players[(index + 1) % 2], shown, buttonOn(shown, label).custom_id);
    await click.answered.catch(() => unanswered++);
    acknowledgements.push(click.ackMs ?? Number.POSITIVE_INFINITY);
    await waitFor('a move', () => shown.components !== before);
  }
}

const newPair = (): Member[] => ['Host', 'Guest'].map((name) => discord.addMember({ name }));
const syncs = (): number => readFileSync(trace, 'utf8').match(/sync\(/g)?.length ?? 0;
/** Each reading covers the time since the one before. */
async function longestStallMs(): Promise<number> {
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return Number(/^nodejs_eventloop_lag_max_seconds (.*)/m.exec(metrics)?.[1]) * 1000;
}

/** The games go on for as long as `work` takes. */
async function measure(work: () => Promise<unknown>): Promise<Record<string, number>> {
  let isRunning = true;
  const playing = Array.from({ length: Number(flags.games) }, async (_, index) => {
    await sleep(index * 10);
    while (isRunning) await playOneGame(newPair());
  });
  await sleep(5000);
  await longestStallMs();
  [acknowledgements, unanswered] = [[], 0];
  const [startedAt, syncsBefore] = [performance.now(), syncs()];
  await work();
  const seconds = (performance.now() - startedAt) / 1000;
  const figures = {
    seconds: rounded(seconds, 1),
    'clicks a second': rounded(acknowledgements.length / seconds),
    'syncs a second': rounded((syncs() - syncsBefore) / seconds),
    'median ack ms': rounded(percentile(acknowledgements, 0.5)),
    'slowest ack ms': rounded(percentile(acknowledgements, 1)),
    unanswered,
    'longest stall ms': rounded(await longestStallMs()),
  };
  isRunning = false;
  await Promise.all(playing);
  return figures;
}

/** A member whose one game is copied until they have that many, an hour apart. */
async function regular(): Promise<Member> {
  const pair = newPair();
  await playOneGame(pair);
  const { db, close } = await openDatabase(location);
  const game = await db.selectFrom('games').selectAll().where('host_id', '=', pair[0].id).executeTakeFirstOrThrow();
  const board = await db
    .selectFrom('messages')
    .selectAll()
    .where('topic', '=', BOARDS)
    .where('subject_id', '=', game.id)
    .executeTakeFirstOrThrow();
  const results = await db.selectFrom('results').selectAll().where('game_id', '=', game.id).execute();
  for (let copied = 0; copied < Number(flags.erased); copied += ROWS_AN_INSERT) {
    const ids = Array.from({ length: ROWS_AN_INSERT }, () => discord.newId());
    await db
      .insertInto('games')
      .values(ids.map((id, index) => ({ ...game, id, ended_at: Date.now() - (copied + index + 1) * HOUR })))
      .execute();
    await db
      .insertInto('messages')
      .values(ids.map((id) => ({ ...board, subject_id: id, due_at: null })))
      .execute();
    await db
      .insertInto('results')
      .values(ids.flatMap((id) => results.map((row) => ({ ...row, game_id: id }))))
      .execute();
  }
  await close();
  return pair[0];
}

async function forget(member: Member): Promise<void> {
  const { messages } = discord.command(member, discord.addChannel(), 'game forget');
  await waitFor('the prompt', () => messages.length > 0);
  discord.click(member, messages[0], buttonOn(messages[0], 'Delete').custom_id);
  await waitFor('the erasure', () => textOf(messages[0]).includes('have been erased'));
}

const playing = await measure(() => sleep(Number(flags.seconds) * 1000));
const member = await regular();
console.table({ playing, [`erasing ${flags.erased} games`]: await measure(() => forget(member)) });
await bot.kill();
await Promise.all([discord.close(), database.remove()]);
