// Plays many games through a real bot process while everything around it fails. See docs/benchmarks.md.
import { exec } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import { sql } from 'kysely';
import { parseDatabaseUrl } from '../src/config.js';
import { openDatabase } from '../src/database/index.js';
import { USUAL_DAILY } from '../src/features/puzzles/bank.js';
import { dailySlot } from '../src/features/puzzles/exercise.js';
import { dayOf } from '../src/features/puzzles/pick.js';
import { countSolvers } from '../src/features/puzzles/storage/attempts.js';
import { chooseChannel } from '../src/features/puzzles/storage/posts.js';
import { type Fault, startStandIn } from '../src/playground/stand-in/index.js';
import { Games } from '../src/store/games.js';
import { DAY, MINUTE } from '../src/time.js';
import { textOf } from '../test/support/reading.js';
import { BotProcess, inParallel, OUR_BOT, percentile, rounded, scratchDatabase } from './bot/harness.js';
import { playOneCrowdGame } from './bot/soak-crowd.js';
import { playOneGame } from './bot/soak-player.js';
import { solveOnePuzzle } from './bot/soak-solver.js';
import { holdOneTournament } from './bot/soak-tournament.js';
import { seededChoices } from './computer/choices.js';

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string', default: '10000' },
    seed: { type: 'string', default: '1' },
    database: { type: 'string' },
    'restart-database': { type: 'string' },
  },
});
const [GAMES, SEED] = [Number(flags.games), Number(flags.seed)];
const AT_ONCE = 40;
const CROWDS = 4;
const GAMES_A_PUZZLE = 5;
const OUTAGE_MS = 3000;
/** Below this the heap is still warming up, so memory is reported but not judged. */
const GAMES_TO_JUDGE_MEMORY = 5000;
const ALLOWED_GROWTH = 1.1;

const discord = await startStandIn({ record: false });
const database = await scratchDatabase(flags.database);
const location = parseDatabaseUrl(database.url, '--database');
// The second connection holds the lock during an outage, while the first goes on reading.
const [reader, { db }] = [await openDatabase(location), await openDatabase(location)];
const games = new Games(reader, console, Date.now);
const events: Record<string, number> = {};
const count = (event: string): void => {
  events[event] = (events[event] ?? 0) + 1;
};

const clockFolder = mkdtempSync(join(tmpdir(), 'inarow-clock-'));
const CLOCK_FILE = join(clockFolder, 'offset');
const putClockOutBy = (ms: number): void => writeFileSync(CLOCK_FILE, String(ms));
putClockOutBy(0);

function launch(): BotProcess {
  const NODE_OPTIONS = `--import=${new URL('../test/support/jumping-clock.js', import.meta.url)}`;
  const launched = new BotProcess(OUR_BOT, discord, { DATABASE_URL: database.url, CLOCK_FILE, NODE_OPTIONS });
  launched.exited.then(() => {
    if (bot !== launched) return;
    console.error('The bot exited by itself');
    process.exit(1);
  });
  return launched;
}
let bot: BotProcess | null = launch();
await discord.ready();

const dailyChannel = discord.addChannel();
const firstDay = dayOf(Date.now());
await chooseChannel(
  db,
  discord.guildId,
  { channel_id: dailyChannel.id, locale: 'en-US', style: 'picture', kind: null },
  Date.now(),
);

const { chance, oneOf } = seededChoices(SEED);
const ANSWERS = /^\/(interactions|webhooks|channels)\//;
const FAULTS: Record<string, Partial<Fault>> = {
  '429s': { retryAfter: 0.2 },
  '5xx': { status: 503, times: 6 },
  'answers lost on the way back': { status: 502, afterEffect: true },
  'reset connections': { reset: true },
  'slow answers': { delayMs: 2000 },
  'answers too slow': { delayMs: 3200 },
  '429s that name no wait': { ban: true },
  'failed answers': { code: 10062, path: /callback$/ },
};

const UPHEAVALS: Record<string, () => Promise<unknown>> = {
  async 'kill -9'() {
    const doomed = bot;
    bot = null;
    await doomed?.kill('SIGKILL');
    bot = launch();
    await sleep(100).then(discord.ready);
  },
  'dropped gateways': async () => discord.dropGateway(),
  async 'silent gateways'() {
    discord.silenceGateway();
    await sleep(2 * OUTAGE_MS);
    discord.dropGateway();
  },
  async 'jumps of the system clock'() {
    for (const offset of [400 * DAY, -10 * MINUTE]) {
      putClockOutBy(offset);
      await sleep(OUTAGE_MS);
    }
    putClockOutBy(0);
  },
  async 'pauses beside a second process'() {
    const second = launch();
    await sleep(OUTAGE_MS);
    bot?.signal('SIGSTOP');
    await sleep(oneOf([1, 2]) * OUTAGE_MS);
    bot?.signal('SIGCONT');
    await sleep(OUTAGE_MS);
    await second.kill();
    if (second.hasCrashed) count('crashes');
  },
  // SQLite has no server to restart, so its write lock is held instead.
  'database outages': () =>
    flags['restart-database']
      ? promisify(exec)(flags['restart-database'])
      : db.transaction().execute(async (transaction) => {
          if (flags.database) await sql`lock table games`.execute(transaction);
          await sleep(OUTAGE_MS);
        }),
};

const memory: number[] = [];
const upheavalEvery = Math.min(250, Math.ceil(GAMES / 12));
let upheaval: Promise<unknown> = Promise.resolve();
function upheave(name: string): void {
  count(name);
  upheaval = upheaval.then(UPHEAVALS[name]);
}

let isPlaying = true;
/** One after another for as long as the games last. The first is disturbed just as two of its rounds go up. */
async function holdTournaments(): Promise<void> {
  const atRounds = ['kill -9', 'pauses beside a second process'];
  for (let index = 0; isPlaying; index++) {
    const onRound = (): void => {
      for (const name of atRounds.splice(0, 1)) upheave(name);
    };
    await holdOneTournament({ discord, games, count }, reader.db, seededChoices(SEED * 1000 + index), 'swiss', onRound);
  }
}
async function holdLeagues(): Promise<void> {
  for (let index = 1; isPlaying; index++) {
    await holdOneTournament(
      { discord, games, count },
      reader.db,
      seededChoices(SEED * 1000 - index),
      'league',
      () => {},
    );
  }
}
const tournaments = Promise.all([holdTournaments(), holdLeagues()]);

/** A turn takes seconds, so several channels play at once. */
const crowds = inParallel(CROWDS, CROWDS, async (lane) => {
  for (let index = 0; isPlaying; index++) {
    await playOneCrowdGame({ discord, games, count }, reader.db, seededChoices(SEED * 10_000 + index * CROWDS + lane));
  }
});

await inParallel(GAMES, AT_ONCE, async (index) => {
  // The second half has no kill, so that one process lives long enough to show whether its memory levels off.
  const isSecondHalf = index >= GAMES / 2;
  if (index > 0 && index % upheavalEvery === 0) {
    const names = Object.keys(UPHEAVALS).slice(isSecondHalf ? 1 : 0);
    upheave(names[(index / upheavalEvery + SEED) % names.length]);
  }
  if (chance(0.3)) {
    const name = oneOf(Object.keys(FAULTS));
    count(name);
    discord.inject({ path: ANSWERS, ...FAULTS[name] });
  }
  if (index % 1000 === 0) console.log(`${index} of ${GAMES} games`);
  const [stage, choices] = [{ discord, games, count }, seededChoices(SEED * 1_000_000 + index)];
  await playOneGame(stage, choices);
  if (index % GAMES_A_PUZZLE === 0) await solveOnePuzzle(stage, reader.db, choices);
  if (isSecondHalf && bot) memory.push(bot.memoryMb());
});
isPlaying = false;
await Promise.all([tournaments, crowds]);
await upheaval;

const countOf = async (query: string): Promise<number> => (await sql.raw<{ n: number }>(query).execute(db)).rows[0].n;
const open = (): Promise<number> => countOf('select count(*) as n from games where ended_at is null');
for (let seconds = 0; seconds < 30 && (await open()) > 0; seconds++) await sleep(1000);
const isDailyPostTrue = async (): Promise<boolean> => {
  const [today, posts] = [dayOf(Date.now()), discord.messages(dailyChannel)];
  const solvers = await countSolvers(db, discord.guildId, dailySlot(USUAL_DAILY, today));
  return posts.length === today - firstDay + 1 && textOf(posts[posts.length - 1]).endsWith(`so far: ${solvers}`);
};
// Long enough for the lease of a process that was killed in mid-edit.
for (let seconds = 0; seconds < 150 && !(await isDailyPostTrue()); seconds++) await sleep(1000);
const third = Math.floor(memory.length / 3);
const [earlierMb, laterMb] = [memory.slice(third, -third), memory.slice(-third)].map((part) =>
  rounded(percentile(part, 0.5)),
);
const checks = {
  'every game ended': (await open()) === 0 && (await countOf('select count(*) as n from seats')) === 0,
  'one result a game':
    (await countOf('select count(distinct game_id) as n from results')) ===
    GAMES + events['tournament games'] + events['games by vote'],
  'each result counted once':
    (await countOf('select coalesce(sum(wins + losses + draws), 0) as n from standings')) ===
    (await countOf('select count(*) as n from results where level is null')),
  'one daily post, with a true count': await isDailyPostTrue(),
  'no process crashed as it stopped': !events.crashes,
  'no request broke a rule of Discord': discord.violations.length === 0,
  ...(GAMES >= GAMES_TO_JUDGE_MEMORY && { 'memory levelled off': laterMb <= earlierMb * ALLOWED_GROWTH }),
};
console.table({
  games: GAMES,
  ...events,
  'MB in the fifth sixth': earlierMb,
  'MB in the last sixth': laterMb,
  ...checks,
});
for (const violation of discord.violations.slice(0, 5)) console.error(violation);

const last = bot;
bot = null;
await last?.kill();
await Promise.all([discord.close(), reader.close(), db.destroy()]);
await database.remove();
rmSync(clockFolder, { recursive: true });
process.exitCode = Object.values(checks).every(Boolean) ? 0 : 1;
