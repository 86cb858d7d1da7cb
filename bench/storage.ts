// How long the queries take with a million finished games: one in ten in a single large server.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { FEATURES } from '../src/bot/features.js';
import { parseDatabaseUrl } from '../src/config.js';
import { openDatabase } from '../src/database/index.js';
import { retireIdlePlace } from '../src/features/privacy/retention.js';
import { loadLeaderboard } from '../src/features/ratings/leaderboard.js';
import { loadStats } from '../src/features/ratings/stats.js';
import { deliveryColumns, UNPOSTED } from '../src/live/message.js';
import { workLoop } from '../src/live/work-loop.js';
import { resumeHeartbeat } from '../src/outages/heartbeats.js';
import { pastGameIds } from '../src/scoring/records.js';
import { Games } from '../src/store/games.js';
import { toRow } from '../src/store/rows.js';
import { BOARDS, NEW_VIEW } from '../src/store/saved-game.js';
import { Tasks } from '../src/tasks.js';
import { accepted, afterMoves, challenge } from '../test/support/games.js';
import { percentile, rounded, scratchDatabase } from './bot/harness.js';

const { values: flags } = parseArgs({
  options: { games: { type: 'string', default: '1000000' }, database: { type: 'string' } },
});
const FINISHED = Number(flags.games);
const OPEN = 20_000;
const BATCH = 10_000;
const NOW = Date.now();
/** When every open game falls due. */
const DUE_AT = NOW + 300_000;

const database = await scratchDatabase(flags.database);
const location = parseDatabaseUrl(database.url, '--database');
const opened = await openDatabase(location);
const { db } = opened;

const id = (kind: number, expression: string): string => `cast(${kind}000000000000000000 + (${expression}) as text)`;
const idOf = (kind: number, index: number): string => String(BigInt(kind) * 10n ** 18n + BigInt(index));
const [BIG_SERVER, REGULAR] = [idOf(1, 0), idOf(2, 0)];
const { state } = toRow(afterMoves(accepted(challenge({ kind: 'gomoku' })), 'h8 h9 i8 i9 j8 j9 k8 k9 l8'));
const [{ delivery }, view] = [deliveryColumns(UNPOSTED), JSON.stringify(NEW_VIEW)];

// The large server has 5,000 guests and 50 hosts, so each of its hosts has played a five-hundredth of all games.
const place = id(1, 'case when n % 10 = 0 then 0 else n % 100000 end');
const host = id(2, 'case when n % 10 = 0 then n % 500 else 1000 + n % 200000 end');
const guest = id(3, 'case when n % 10 = 0 then n % 49990 else 50000 + n % 300000 end');
const isOpen = `n >= ${FINISHED}`;
const ending = `case when ${isOpen} then null else ${NOW} - cast(n as bigint) * 1000 end`;
const dueAt = `case when ${isOpen} then ${DUE_AT} end`;
for (let first = 0; first < FINISHED + OPEN; first += BATCH) {
  const numbers = `with recursive numbers(n) as (select ${first} union all select n + 1 from numbers where n < ${first + BATCH - 1})`;
  const games = `${numbers} insert into games (id, place_id, guild_id, channel_id, host_id, guest_id, version, ended_at, state)
    select ${id(4, 'n')}, ${place}, ${place}, ${id(5, 'n')}, ${host}, ${guest}, 9, ${ending}`;
  await sql`${sql.raw(games)}, ${state} from numbers`.execute(db);
  const boards = `${numbers} insert into messages (subject_id, channel_id, shard_key, revision, due_at, held_until, topic, delivery, view)
    select ${id(4, 'n')}, ${id(5, 'n')}, n, 9, ${dueAt}, 0`;
  await sql`${sql.raw(boards)}, ${BOARDS}, ${delivery}, ${view} from numbers`.execute(db);
  for (const [user, opponent, score] of [
    [host, guest, '(n % 3) / 2.0'],
    [guest, host, '1 - (n % 3) / 2.0'],
  ]) {
    const from = `from numbers where not ${isOpen}`;
    await sql
      .raw(
        `${numbers} insert into results (game_id, user_id, place_id, kind, opponent_id, score, ended_at, won_on)
          select ${id(4, 'n')}, ${user}, ${place}, 'gomoku', ${opponent}, ${score}, ${ending}, case when ${score} = 1 then 'tictactoe' end ${from}`,
      )
      .execute(db);
    for (const ladder of ['freestyle', 'tictactoe']) {
      await sql
        .raw(
          `${numbers} insert into standings (place_id, ladder, user_id, rating, deviation, volatility, wins, losses, draws, played_at, points)
            select ${place}, '${ladder}', ${user}, 1000 + n % 997, 80, 0.06, 1, 1, 1, ${NOW}, 1 + n % 97 ${from} on conflict do nothing`,
        )
        .execute(db);
    }
  }
  await sql
    .raw(
      `${numbers} insert into places (id, active_at) select ${place}, ${NOW} from numbers where true on conflict do nothing`,
    )
    .execute(db);
}
// PostgreSQL's autovacuum would have done this in a live database.
if (flags.database) await sql`analyze`.execute(db);
await opened.flush();

const games = new Games(opened, console, Date.now);
const tasks = new Tasks(console);

/** One pass of the work loop, until it has claimed so many boards. It lets them go only after that, and they are due no more. */
function sweep(now: number, claims: number): Promise<void> {
  let claimed = 0;
  const allClaimed = new Promise<void>((resolve, reject) => {
    const refresh = async (): Promise<boolean> => {
      if (++claimed === claims) resolve();
      await allClaimed;
      await nextTurn();
      return false;
    };
    const pass = workLoop(
      { database: opened, tasks, now: () => now },
      { name: BOARDS, mostPerSecond: claims, refresh },
    );
    pass({ count: 1, ids: [0] }).then(() => claims === 0 && resolve(), reject);
  });
  return allClaimed;
}

const queries: Record<string, [runs: number, query: (run: number) => Promise<unknown>]> = {
  'stats, a typical member': [
    50,
    (run) => loadStats(db, idOf(1, run * 10 + 1), 'gomoku', idOf(2, 1001 + run * 10), REGULAR),
  ],
  [`stats, a member with ${FINISHED / 500} games`]: [
    50,
    (run) => loadStats(db, BIG_SERVER, 'gomoku', idOf(2, run * 10), REGULAR),
  ],
  'history of that member': [50, async (run) => games.loadFinished(await pastGameIds(db, idOf(2, run * 10), 0, 11))],
  'leaderboard of 5,000, with own place': [50, (run) => loadLeaderboard(db, BIG_SERVER, 'freestyle', run, REGULAR)],
  'the same, by members beaten': [50, (run) => loadLeaderboard(db, BIG_SERVER, 'tictactoe', run, REGULAR)],
  'sweep, nothing due': [50, () => sweep(NOW, 0)],
  'sweep, claiming 40 of 20,000 due': [50, () => sweep(DUE_AT, 40)],
  'retention, nothing idle': [50, () => retireIdlePlace(db, FEATURES, 0, NOW)],
  'noting an outage of 20,000 games': [
    50,
    (run) => resumeHeartbeat(db, { count: 1, id: 0, process: 'a', now: NOW + run * 60_000 }, NOW),
  ],
};
const results: Record<string, object> = {};
for (const [name, [runs, query]] of Object.entries(queries)) {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const startedAt = performance.now();
    await query(run);
    times.push(performance.now() - startedAt);
    await tasks.drained();
  }
  results[name] = { 'median ms': rounded(percentile(times, 0.5), 2), 'slowest ms': rounded(percentile(times, 1), 2) };
}
console.table(results);
await opened.close();
await database.remove();
