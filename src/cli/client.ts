import { Client, GatewayCloseCodes, Options, type RateLimitData, type RESTOptions } from 'discord.js';
import type { Config } from '../config.js';
import { BAD_TOKEN } from './application.js';

/** A board's edit holds its game's queue, so past this wait it is left to the sweep. */
const LONGEST_RATE_LIMIT_WAIT_MS = 5000;

export function restOptions({ apiUrl }: Pick<Config, 'apiUrl'>): Partial<RESTOptions> {
  return {
    ...(apiUrl && { api: apiUrl }),
    rejectOnRateLimit: ({ route, retryAfter }: RateLimitData) =>
      retryAfter > LONGEST_RATE_LIMIT_WAIT_MS && /^\/(channels|webhooks)\//.test(route),
    // Each interaction token gets a queue of its own, which would otherwise be kept for an hour.
    handlerSweepInterval: 30_000,
  };
}

/** No intents and no caches: an interaction carries all that a game needs. */
export function createClient(config: Pick<Config, 'apiUrl' | 'shards'>): Client {
  // discord.js reads these itself, and they would override our own settings.
  for (const name of ['SHARDS', 'SHARD_COUNT', 'SHARDING_MANAGER']) delete process.env[name];
  const { shards } = config;
  const client: Client = new Client({
    intents: [],
    rest: restOptions(config),
    ...(shards ? { shards: [...shards.ids], shardCount: shards.count } : { shards: 'auto' }),
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === client.user?.id },
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === client.user?.id },
    }),
  });
  skipInteractionObjects(client);
  return client;
}

/**
 * The bot reads the raw event, so the objects that discord.js builds from each one would only be thrown away.
 * It has no option for this. Should its internals change, they are built again and nothing else is affected.
 */
function skipInteractionObjects(client: Client): void {
  const { actions } = client as unknown as { actions?: { InteractionCreate?: { handle(): void } } };
  if (actions?.InteractionCreate) actions.InteractionCreate.handle = () => {};
}

export function explainClose(code: number): string {
  if (code === GatewayCloseCodes.AuthenticationFailed) return BAD_TOKEN;
  const isSharding = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const fix = isSharding ? 'correct BOT_SHARDS and BOT_SHARD_COUNT, or leave both empty' : 'upgrade discord-inarow';
  return `Discord closed the gateway for good (code ${code}): ${fix}.`;
}
