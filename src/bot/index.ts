// Joins the games to a discord.js client, whether that is our own or a host bot's.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteraction, type Client, Events, GatewayDispatchEvents, Status } from 'discord.js';
import { type Computer, SearchQuota } from '../computer/index.js';
import type { Database } from '../database/index.js';
import { isDiscordError, loggable } from '../discord/errors.js';
import { Exchange } from '../discord/exchange.js';
import { Messenger } from '../discord/messenger.js';
import type { Shards } from '../features/feature.js';
import { Games, Referee, Uptime } from '../features/play/index.js';
import type { Over } from '../game/game.js';
import type { Log } from '../log.js';
import { Tasks } from '../tasks.js';
import { FEATURES, type Parts } from './features.js';
import { isCommandOrClick, isOurs, route } from './router.js';
import { Sweep } from './sweep.js';

/** Leaves room to close the connections inside the ten seconds that a supervisor may give. */
const DRAIN_LIMIT_MS = 7000;

export interface Observer {
  acknowledged?(milliseconds: number): void;
  failed?(): void;
  gameEnded?(game: Over): void;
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
}

export interface Bot {
  readonly parts: Parts;
  connectedShards(): Shards;
  /** Runs the sweep now instead of at its next tick. */
  sweep(): Promise<void>;
  /** Resolves when nothing is in flight. */
  idle(): Promise<void>;
  /** Finishes what is in flight, then lets go of the client. The database and the computer stay open. */
  close(): Promise<void>;
}

export function startBot(client: Client, options: BotOptions): Bot {
  const { database, computer, log, retentionDays, commandNames, observer = {}, now = Date.now } = options;
  const newSeed = options.newSeed ?? ((): number => randomInt(2 ** 30));
  const botId = (): string => client.user?.id ?? '';
  const shardCount = (): number => client.options.shardCount ?? 1;
  const connectedShards = (): Shards => ({
    count: shardCount(),
    ids: client.ws.shards.filter((shard) => shard.status === Status.Ready).map((shard) => shard.id),
  });
  const tasks = new Tasks(log);
  const games = new Games(database);
  const referee = new Referee({
    messenger: new Messenger(client.rest, () => client.application?.id ?? ''),
    onGameEnd: (game) => tasks.start('A game-ended listener failed', (async () => observer.gameEnded?.(game))()),
    games,
    computer,
    tasks,
    log,
    now,
  });
  const uptime = new Uptime(database.db, shardCount, now);
  const parts: Parts = {
    database,
    games,
    referee,
    uptime,
    computer,
    quota: new SearchQuota(),
    erasers: FEATURES,
    retentionDays,
    tasks,
    log,
    now,
    newSeed,
    botId,
  };
  const sweep = new Sweep(
    { tasks, log, connectedShards },
    FEATURES.flatMap(({ sweeper }) => sweeper?.(parts) ?? []),
  );

  async function answer(exchange: Exchange): Promise<void> {
    try {
      await uptime.catchUp(exchange.shardId);
      await route(parts, exchange);
      await exchange.confirmIfSilent();
    } catch (error) {
      observer.failed?.();
      log[isDiscordError(error) ? 'warn' : 'error'](loggable(error), 'An interaction failed');
      await exchange
        .say('notice.try-again')
        .catch((cause: unknown) => log.debug(loggable(cause), 'So did the apology'));
    } finally {
      await exchange.finish();
    }
  }

  // The raw event, since discord.js holds its own back until every shard is ready, by when a click has expired.
  function onInteraction(interaction: APIInteraction, shardId: number): void {
    if (!isCommandOrClick(interaction) || (commandNames && !isOurs(interaction, commandNames))) return;
    const arrivedAt = now();
    const exchange = new Exchange(client.rest, interaction, shardId, arrivedAt, () =>
      observer.acknowledged?.(now() - arrivedAt),
    );
    tasks.start('An interaction was left unanswered', answer(exchange));
  }
  const onInterruption = (shardId: number): void => uptime.interrupt(shardId);

  client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
  client.on(Events.ShardReconnecting, onInterruption);
  sweep.start();

  return {
    parts,
    connectedShards,
    sweep: () => sweep.run(),
    idle: () => tasks.drained(),
    async close() {
      sweep.stop();
      client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction);
      client.off(Events.ShardReconnecting, onInterruption);
      const limit = new AbortController();
      await Promise.race([tasks.drained(), sleep(DRAIN_LIMIT_MS, null, limit).catch(() => null)]);
      limit.abort();
    },
  };
}
