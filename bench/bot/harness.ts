// What the benchmarks share: a real bot process, a database of its own, and readings from Linux's /proc.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import type { StandIn } from '../../src/playground/stand-in/index.js';

const LONGEST_WAIT_MS = 60_000;

export const OUR_BOT = [process.execPath, fileURLToPath(new URL('../../dist/main.js', import.meta.url)), 'start'];

export class BotProcess {
  private readonly child: ChildProcess;
  readonly exited: Promise<unknown>;

  constructor([program, ...args]: string[], discord: StandIn, env: Record<string, string>) {
    const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env };
    // Away from the checkout, so that no .env file changes what is measured.
    this.child = spawn(program, args, {
      cwd: tmpdir(),
      env: {
        PATH: process.env.PATH,
        ...settings,
        NODE_OPTIONS: [process.env.BOT_NODE_OPTIONS, env.NODE_OPTIONS].join(' '),
      },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const orphan = (): boolean => this.child.kill('SIGKILL');
    process.on('exit', orphan);
    this.exited = once(this.child, 'exit').finally(() => process.off('exit', orphan));
  }

  /** Over all living threads. */
  cpuMs(): number {
    const folder = `/proc/${this.child.pid}/task`;
    const nanoseconds = readdirSync(folder).map((id) =>
      Number(readFileSync(`${folder}/${id}/schedstat`, 'utf8').split(' ')[0]),
    );
    return nanoseconds.reduce((sum, time) => sum + time) / 1e6;
  }

  /** Resident memory, in MB of 2^20 bytes: now, or the most that it has been. */
  memoryMb(figure: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
    return (
      Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(readFileSync(`/proc/${this.child.pid}/status`, 'utf8'))?.[1]) /
      1024
    );
  }

  /** Died of a signal that nobody sent it, as when native code aborts. */
  get hasCrashed(): boolean {
    return ![null, 'SIGTERM', 'SIGKILL'].includes(this.child.signalCode);
  }

  signal(signal: NodeJS.Signals): void {
    this.child.kill(signal);
  }

  async kill(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child.kill(signal);
    await this.exited;
  }
}

/** A new SQLite file, or a new schema on the given PostgreSQL server. Nothing that is already there is touched. */
export async function scratchDatabase(server: string | undefined): Promise<{ url: string; remove(): Promise<void> }> {
  if (!server) {
    const folder = mkdtempSync(join(tmpdir(), 'inarow-bench-'));
    return { url: `sqlite:${join(folder, 'games.db')}`, remove: async () => rmSync(folder, { recursive: true }) };
  }
  const schema = `bench_${Date.now()}`;
  const run = async (statement: string): Promise<void> => {
    const client = new pg.Client(server);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  await run(`create schema ${schema}`);
  const url = new URL(server);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return { url: url.href, remove: () => run(`drop schema ${schema} cascade`) };
}

/** A bot on a scratch database, ready for interactions. `stop` also closes the stand-in. */
export async function launchBot(
  discord: StandIn,
  { server, command = OUR_BOT, env }: { server?: string; command?: string[]; env?: Record<string, string> } = {},
): Promise<{ bot: BotProcess; readyMs: number; stop(): Promise<void> }> {
  const database = await scratchDatabase(server);
  const spawnedAt = performance.now();
  const bot = new BotProcess(command, discord, { DATABASE_URL: database.url, ...env });
  await Promise.race([discord.ready(), bot.exited.then(() => Promise.reject(new Error('The bot exited')))]);
  const stop = async (): Promise<void> => {
    await bot.kill();
    await Promise.all([discord.close(), database.remove()]);
  };
  return { bot, readyMs: performance.now() - spawnedAt, stop };
}

export async function waitFor(what: string, condition: () => boolean): Promise<void> {
  for (const start = performance.now(); !condition(); await sleep(5)) {
    if (performance.now() - start > LONGEST_WAIT_MS) throw new Error(`Gave up waiting for ${what}`);
  }
}

export async function inParallel(
  count: number,
  atOnce: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

export function rounded(value: number, digits: number = 0): number {
  return Number(value.toFixed(digits));
}
