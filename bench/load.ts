// CPU, memory and latency of a real bot process under clicks in 3×3 games between members. See docs/benchmarks.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import {
  type Channel,
  type Member,
  type Message,
  type StandIn,
  startStandIn,
} from '../src/playground/stand-in/index.js';
import { buttonsOf, textOf } from '../test/support/reading.js';
import { inParallel, launchBot, OUR_BOT, percentile, rounded } from './bot/harness.js';

const { values: flags } = parseArgs({
  options: {
    clicks: { type: 'string', default: '16000' },
    games: { type: 'string', default: '100,20000' },
    database: { type: 'string' },
    peer: { type: 'string' },
    'peer-start': { type: 'string', default: 'tictactoe' },
    'peer-games': { type: 'string', default: '100,2000' },
  },
});

const AT_ONCE = 16;
const GAMES_A_ROUND = 100;
/** A bot that uses collectors listens to a message only some time after it has sent it. */
const SETTLING_MS = 150;
/** A drawn game, so that every cell is clicked and one click in nine also writes a result. */
const CELLS = [0, 4, 8, 1, 7, 6, 2, 5, 3];

interface Contender {
  name: string;
  command: string[];
  start: string;
  openGames: number;
}

interface Table {
  channel: Channel;
  players: Member[];
  board?: Message;
}

async function untilQuiet(discord: StandIn): Promise<void> {
  for (let seen = -1; seen !== discord.requestCount; await sleep(SETTLING_MS)) seen = discord.requestCount;
}

async function beginGames(discord: StandIn, start: string, tables: Table[]): Promise<void> {
  const challenges: Message[] = [];
  await inParallel(tables.length, AT_ONCE, async (index) => {
    const { channel, players } = tables[index];
    const command = discord.command(players[0], channel, start, { opponent: players[1].id });
    await command.answered;
    challenges[index] = command.messages[0];
  });
  await untilQuiet(discord);
  await inParallel(tables.length, AT_ONCE, async (index) => {
    const board = challenges[index];
    await discord.click(tables[index].players[1], board, buttonsOf(board)[0].custom_id).answered;
    if (buttonsOf(board).length < CELLS.length) throw new Error(`No board after accepting: ${textOf(board)}`);
    tables[index].board = board;
  });
  await untilQuiet(discord);
}

/** The member whom the board names last is the one to move. */
async function click(discord: StandIn, { board, players }: Table, cell: number): Promise<number> {
  if (!board) throw new Error('The game has not begun');
  const text = board.content + textOf(board);
  const mover = text.lastIndexOf(players[0].id) >= text.lastIndexOf(players[1].id) ? players[0] : players[1];
  const interaction = discord.click(mover, board, buttonsOf(board)[cell].custom_id);
  await interaction.answered;
  if (interaction.messages.length > 0) throw new Error(`A click was refused: ${textOf(interaction.messages[0])}`);
  return interaction.ackMs ?? 0;
}

interface Run {
  readonly clicks: () => number;
  playRound(round: number): Promise<void>;
  finish(): Promise<Record<string, number>>;
}

async function prepare({ command, start, openGames }: Contender): Promise<Run> {
  const discord = await startStandIn({ record: false });
  const tables: Table[] = Array.from({ length: openGames }, (_, index) => ({
    channel: discord.addChannel(),
    players: ['Host', 'Guest'].map((name) => discord.addMember({ name: `${name} ${index}` })),
  }));
  const { bot, readyMs, stop } = await launchBot(discord, { server: flags.database, command });
  await sleep(2000);
  const idleMb = bot.memoryMb();
  await beginGames(discord, start, tables);

  const latencies: number[] = [];
  const total = { cpuMs: 0, wallMs: 0, requests: 0 };
  const reading = (): typeof total => ({
    cpuMs: bot.cpuMs(),
    wallMs: performance.now(),
    requests: discord.requestCount,
  });
  const stride = Math.ceil(openGames / GAMES_A_ROUND);
  let peakMb = 0;
  return {
    clicks: () => latencies.length,
    async playRound(round) {
      // Spread over all the open games, so that no cache flatters a large database.
      const playing = tables.filter((_, index) => index % stride === round % stride);
      const before = reading();
      for (const cell of CELLS) {
        await inParallel(playing.length, AT_ONCE, async (index) =>
          latencies.push(await click(discord, playing[index], cell)),
        );
      }
      const { wallMs } = reading();
      // What the bot still does about the last clicks is part of their cost.
      await untilQuiet(discord);
      const after = { ...reading(), wallMs };
      for (const figure of ['cpuMs', 'wallMs', 'requests'] as const) total[figure] += after[figure] - before[figure];
      peakMb = Math.max(peakMb, bot.memoryMb());
      await beginGames(discord, start, playing);
    },
    async finish() {
      await stop();
      const clicks = latencies.length;
      return {
        'CPU ms a click': rounded(total.cpuMs / clicks, 3),
        'requests a click': rounded(total.requests / clicks, 2),
        'clicks a second': rounded(clicks / (total.wallMs / 1000)),
        'p99 ms': rounded(percentile(latencies, 0.99), 1),
        'idle MB': rounded(idleMb),
        'busy MB': rounded(peakMb),
        'ready ms': rounded(readyMs),
      };
    },
  };
}

const each = (counts: string, contender: Omit<Contender, 'openGames'>): Contender[] =>
  [...new Set(counts.split(','))].map((count) => ({ ...contender, openGames: Number(count) }));
const bare = [process.execPath, fileURLToPath(new URL('bot/bare.js', import.meta.url))];
const contenders = [
  ...each('100', { name: 'bare discord.js', command: bare, start: 'tictactoe start' }),
  ...each(flags.games, {
    name: `ours on ${flags.database ? 'PostgreSQL' : 'SQLite'}`,
    command: OUR_BOT,
    start: 'tictactoe start',
  }),
  ...(flags.peer
    ? each(flags['peer-games'], {
        name: 'peer',
        command: ['sh', '-c', `exec ${flags.peer}`],
        start: flags['peer-start'],
      })
    : []),
];

const runs = new Map<string, Run>();
for (const contender of contenders) {
  const name = `${contender.name}, ${contender.openGames} games`;
  console.log(`Starting ${name}`);
  runs.set(name, await prepare(contender));
}
// The bots take turns, a round each, so that a change in the machine's speed touches them all alike.
const unfinished = (): Run[] => [...runs.values()].filter((run) => run.clicks() < Number(flags.clicks));
for (let round = 0; unfinished().length > 0; round++) {
  for (const run of unfinished()) await run.playRound(round);
}
const results: Record<string, Record<string, number>> = {};
for (const [name, run] of runs) results[name] = await run.finish();
console.table(results);
