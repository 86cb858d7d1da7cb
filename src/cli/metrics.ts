import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../bot/parts.js';
import { messageOf, SetupError } from '../setup-error.js';

const DATABASE_PATIENCE_MS = 2000;

export interface Checks {
  isConnected(): boolean;
  pingDatabase(): Promise<void>;
  canSave(): boolean;
  computerFault(): string | null;
}

export interface Metrics {
  readonly observer: Observer;
  close(): void;
}

export async function serveMetrics({ host, port }: { host: string; port: number }, checks: Checks): Promise<Metrics> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const up = new Gauge({ name: 'inarow_up', help: '1 while a part is working', labelNames: ['part'], registers });
  const failures = new Counter({
    name: 'inarow_interaction_failures_total',
    help: 'Interactions that ended in an error',
    registers,
  });
  const games = new Counter({
    name: 'inarow_games_ended_total',
    help: 'Games ended',
    labelNames: ['game', 'result'],
    registers,
  });
  const latency = new Histogram({
    name: 'inarow_acknowledgement_seconds',
    help: 'From the arrival of an interaction until Discord accepted its first answer',
    buckets: [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });

  async function answer(path: string, response: ServerResponse): Promise<void> {
    if (path !== '/healthz' && path !== '/metrics')
      return void response.writeHead(404).end('Try /healthz or /metrics\n');
    const ping = checks.pingDatabase().then(
      () => true,
      () => false,
    );
    // A slow database is not down. One that hangs soon fails the bot's own writes.
    const answers = await Promise.race([ping, sleep(DATABASE_PATIENCE_MS, true, { ref: false })]);
    const database = answers && checks.canSave();
    const reason = checks.computerFault() ?? undefined;
    const health = { gateway: checks.isConnected(), database, computer: !reason };
    if (path === '/healthz') {
      response.writeHead(Object.values(health).every(Boolean) ? 200 : 503, { 'content-type': 'application/json' });
      return void response.end(JSON.stringify({ ...health, reason }));
    }
    for (const [part, isUp] of Object.entries(health)) up.set({ part }, Number(isUp));
    const body = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(body);
  }

  const server = createServer((request, response) => {
    answer((request.url ?? '').split('?')[0], response).catch(() => response.destroy());
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new SetupError(`Cannot serve metrics (${messageOf(error)}): choose another METRICS_PORT or METRICS_HOST.`);
  });
  return {
    observer: {
      acknowledged: (milliseconds) => latency.observe(milliseconds / 1000),
      failed: () => failures.inc(),
      gameEnded: ({ setup, outcome }) => games.inc({ game: setup.kind, result: outcome.type }),
    },
    close: () => server.close().closeAllConnections(),
  };
}
