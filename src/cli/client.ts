import { Client, DefaultRestOptions, GatewayCloseCodes, Options, RESTEvents, type RESTOptions } from 'discord.js';
import type { Config } from '../config.js';
import { BLOCK_ADVICE, pausingWhenBlocked } from '../discord/block.js';
import type { Log } from '../log.js';
import { BAD_TOKEN } from './application.js';

/** For start-up's requests and the gateway's; the games have their own. `onBlocked` is told of each pause. */
export function restOptions(
  { apiUrl }: Pick<Config, 'apiUrl'>,
  onBlocked: (waitMs: number) => void,
): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), makeRequest: pausingWhenBlocked(DefaultRestOptions.makeRequest, onBlocked) };
}

/** No intents and no caches: an interaction carries all that a game needs. */
export function createClient(config: Pick<Config, 'apiUrl' | 'shards'>, log: Log): Client {
  // discord.js reads these itself, and they would override our own settings.
  for (const name of ['SHARDS', 'SHARD_COUNT', 'SHARDING_MANAGER']) delete process.env[name];
  const { shards } = config;
  const client: Client = new Client({
    intents: [],
    rest: restOptions(config, (waitMs) => log.warn({ waitMs }, BLOCK_ADVICE)),
    ...(shards ? { shards: [...shards.ids], shardCount: shards.count } : { shards: 'auto' }),
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === client.user?.id },
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === client.user?.id },
    }),
  });
  client.rest.on(RESTEvents.Response, ({ route }, { status, headers }) => {
    if (status !== 429 || !headers.has('x-ratelimit-scope')) return;
    log.warn({ route, waitSeconds: Number(headers.get('retry-after')) }, 'Waiting for a rate limit of Discord to pass');
  });
  return client;
}

export function explainClose(code: number): string {
  if (code === GatewayCloseCodes.AuthenticationFailed) return BAD_TOKEN;
  const isSharding = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const fix = isSharding ? 'correct BOT_SHARDS and BOT_SHARD_COUNT, or leave both empty' : 'upgrade discord-inarow';
  return `Discord closed the gateway for good (code ${code}): ${fix}.`;
}
