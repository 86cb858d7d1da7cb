// Builds everything that the features ask for.
import { randomInt } from 'node:crypto';
import type { Client } from 'discord.js';
import { type Computer, SearchQuota } from '../computer/index.js';
import type { Database } from '../database/index.js';
import type { GatewayWatch } from '../discord/gateway-watch.js';
import { MemberNames } from '../discord/member-names.js';
import { Messenger } from '../discord/messenger.js';
import type { Transport } from '../discord/transport.js';
import { IMPORT_LIMITS, lastExploration } from '../features/analysis/index.js';
import { Analyst, lastExercise, type SolvedDaily } from '../features/puzzles/index.js';
import { Analyses, lastGuess } from '../features/review/index.js';
import { SHARE_LIMITS } from '../features/sharing/index.js';
import { crowdBoard } from '../features/together/index.js';
import type { Tournament } from '../features/tournaments/index.js';
import type { Over } from '../game/game.js';
import { LiveMessages } from '../live/live-messages.js';
import type { Log } from '../log.js';
import { ApiWatch } from '../outages/api-watch.js';
import { runningTimeAgo } from '../outages/heartbeats.js';
import { Uptime } from '../outages/uptime.js';
import { RateLimit } from '../rate-limit.js';
import { GameQueues } from '../referee/queue.js';
import { Referee } from '../referee/referee.js';
import { Games } from '../store/games.js';
import { Tasks } from '../tasks.js';
import { MINUTE } from '../time.js';
import { FEATURES, type Parts } from './features.js';

export interface Observer {
  acknowledged?(milliseconds: number): void;
  failed?(): void;
  gameEnded?(game: Over): void;
  tournamentEnded?(tournament: Tournament): void;
  dailySolved?(solved: SolvedDaily): void;
}

export interface BotOptions {
  readonly database: Database;
  readonly computer: Computer;
  readonly log: Log;
  readonly retentionDays: number;
  /** In a host bot, the commands that are ours. Without it every command and click is answered. */
  readonly commandNames?: readonly string[];
  readonly observer?: Observer;
  readonly now?: () => number;
  readonly newSeed?: () => number;
  /** How long a used prompt stays before it is deleted. */
  readonly promptStaysMs?: number;
}

export function assemble(
  client: Client,
  options: BotOptions,
  transport: Transport,
  gateway: GatewayWatch,
  now: () => number,
): Parts {
  const { database, computer, log, retentionDays, observer } = options;
  const tasks = new Tasks(log);
  // A listener that throws is logged, and the click goes on.
  const tell = (listener: () => void): void => tasks.start('An event listener failed', (async () => listener())());
  const onGameEnd = (game: Over): void => {
    analyst.noteEnd(game);
    tell(() => observer?.gameEnded?.(game));
  };
  const games = new Games(database, log, now, onGameEnd);
  const analyst = new Analyst({ database, games, computer, tasks, now });
  const messenger = new Messenger(transport, () => client.application?.id ?? '');
  const api = new ApiWatch({ messenger, log, now });
  const uptime = new Uptime(database.db, gateway, api, now);
  const live = new LiveMessages({ database, messenger, tasks, log, now });
  const referee = new Referee({ database, messenger, games, live, uptime, api, computer, tasks, log, now });
  const parts: Parts = {
    database,
    games,
    referee,
    live,
    messenger,
    uptime,
    api,
    computer,
    quota: new SearchQuota(),
    analyses: new Analyses(),
    refuting: new SearchQuota(),
    importRate: new RateLimit(IMPORT_LIMITS.aMinute, MINUTE),
    shareRate: new RateLimit(SHARE_LIMITS.posts, SHARE_LIMITS.span),
    shareQuota: new SearchQuota(SHARE_LIMITS.atOnce),
    channelQueues: new GameQueues(),
    tournamentQueues: new GameQueues(),
    exportQuota: new SearchQuota(),
    memberNames: new MemberNames(messenger),
    onTournamentEnd: (tournament) => tell(() => observer?.tournamentEnded?.(tournament)),
    onDailySolved: (solved) => tell(() => observer?.dailySolved?.(solved)),
    apiUrl: client.rest.options.api,
    otherBoards: async (exchange) =>
      (
        await Promise.all([lastExercise, lastGuess, lastExploration, crowdBoard].map((find) => find(parts, exchange)))
      ).filter((board) => board !== null),
    erasers: FEATURES,
    analyst,
    otherStats: async (...asked) =>
      (await Promise.all(FEATURES.flatMap(({ statsOf }) => statsOf?.(parts, ...asked) ?? []))).flat(),
    retentionDays,
    runningTimeAgo: (span) => runningTimeAgo(database.db, gateway.shardCount, span, now()),
    tasks,
    log,
    now,
    newSeed: options.newSeed ?? (() => randomInt(2 ** 30)),
    botId: () => client.user?.id ?? '',
  };
  return parts;
}
