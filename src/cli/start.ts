import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { type APIGatewayBotInfo, type Client, Events, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { type Bot, startBot } from '../bot/index.js';
import { createComputer } from '../computer/index.js';
import type { Config } from '../config.js';
import { openDatabase, requireLastingDisk } from '../database/index.js';
import { loggable } from '../discord/errors.js';
import { inviteLink } from '../discord/permissions.js';
import { computerFault } from '../kinds/index.js';
import { KIND_LIST } from '../kinds/list.js';
import { messageOf, SetupError } from '../setup-error.js';
import { VERSION } from '../version.js';
import { ENDPOINT_SET, explainFailure, fetchApplication, fetchRegistration, INVITE_NOTE } from './application.js';
import { createClient, explainClose } from './client.js';
import { createLog } from './log.js';

/** Discord resets the token of a bot that uses up its daily logins, so a crash loop is slowed down before that. */
const LOGIN_RESERVE = 100;
const STOP_LIMIT_MS = 9000;

/** Runs the bot until a signal, or rejects when Discord closes the gateway for good. */
export async function runBot(config: Config, token: string, onReady?: () => void): Promise<void> {
  requireLastingDisk(config.database, process.env);
  // Left alone on a large machine, V8 lets the heap grow to four times what is live before it collects.
  // This saves a quarter of the process's memory in the soak.
  setFlagsFromString('--heap-growing-percent=40');
  const log = await createLog(config.logLevel, token);
  const client = createClient(config, log);
  client.rest.setToken(token);
  for (const { warmUp } of KIND_LIST) warmUp?.();
  const application = await fetchApplication(client.rest, config);
  if (application.interactions_endpoint_url) log.warn(ENDPOINT_SET);

  const database = await openDatabase(config.database, (message) => log.warn(message));
  const registration = await fetchRegistration(client.rest, application, config);
  if (!registration.isCurrent) {
    await registration.update().catch((error: unknown) => Promise.reject(explainFailure(error, config)));
    log.info('Registered the commands');
  }
  await spareLogins(client, config, log);
  // After the checks, so that a wrong setting still ends with its one line.
  log.info(`Starting In a Row ${VERSION}`);

  const computer = createComputer({ thinkMs: config.thinkMs, workers: config.searchWorkers });
  const checks = {
    isConnected: () => client.isReady() && bot.isHearing(),
    pingDatabase: database.ping,
    canSave: () => bot.parts.uptime.canSave,
    computerFault: () => computerFault(computer),
  };
  const metrics = config.metrics && (await (await import('./metrics.js')).serveMetrics(config.metrics, checks));
  const bot: Bot = startBot(client, {
    database,
    computer,
    log,
    retentionDays: config.retentionDays,
    observer: metrics?.observer,
  });
  client.on(Events.Error, (error) => log.error(loggable(error), 'discord.js reported an error'));
  client.on(Events.ShardError, (error, shard) =>
    log.warn({ shard, error: messageOf(error) }, 'The gateway reported an error'),
  );
  client.once(Events.ClientReady, ({ user }) => {
    if (onReady) return onReady();
    // The link is printed whatever LOG_LEVEL says, since a first start is no use without it.
    log
      .child({}, { level: 'info' })
      .info(`Ready as ${user.username}. Invite link: ${inviteLink(application.id)} ${INVITE_NOTE}`);
  });

  try {
    await untilStopped(client, token);
    log.info('Stopping');
  } finally {
    const stopping = (async (): Promise<void> => {
      await bot.close();
      metrics?.close();
      await Promise.allSettled([client.destroy(), computer.close(), database.close()]);
    })();
    await Promise.race([stopping, sleep(STOP_LIMIT_MS)]);
  }
}

function untilStopped(client: Client, token: string): Promise<void> {
  return new Promise((resolve, reject) => {
    // The listeners stay, because npm passes on a signal that the terminal has already sent.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
    // After a fatal close discord.js neither reconnects nor stops calling itself ready.
    client.on(Events.ShardDisconnect, ({ code }) => reject(new SetupError(explainClose(code))));
    client.login(token).catch((error: unknown) => {
      reject(new SetupError(`Could not connect to Discord's gateway (${messageOf(error)}): run inarow doctor.`));
    });
  });
}

async function spareLogins(client: Client, config: Config, log: Logger): Promise<void> {
  const gateway = await client.rest
    .get(Routes.gatewayBot())
    .catch((error: unknown) => Promise.reject(explainFailure(error, config)));
  const { shards: recommended, session_start_limit: limit } = gateway as APIGatewayBotInfo;
  const needed = config.shards?.ids.length ?? recommended;
  if (limit.remaining - needed >= LOGIN_RESERVE) return;
  const wait = Math.ceil(Math.min(1, needed / Math.max(limit.remaining - 1, 1)) * limit.reset_after);
  log.warn(
    `Only ${limit.remaining} of today's logins are left, so this one waits ${Math.ceil(wait / 1000)} s. Is the bot restarting in a loop?`,
  );
  await sleep(wait);
}
