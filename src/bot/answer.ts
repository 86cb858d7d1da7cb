// From an interaction's arrival to its last answer, whatever goes wrong on the way.
import { SnowflakeUtil } from 'discord.js';
import { ComputerFault, isStopping } from '../computer/index.js';
import { isDiscordError, loggable } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import { SECOND } from '../time.js';
import type { Parts } from './features.js';
import { route } from './router.js';

/** Discord takes a first answer for this long. */
const STALE_AGE = 3 * SECOND;

/**
 * A process that was paused, or a gateway that resumes, brings interactions that have failed or that another process
 * has dealt with. Whether Discord still takes an answer tells which, and needs no trust in our clock.
 */
async function isReplay(exchange: Exchange): Promise<boolean> {
  await exchange.defer();
  return !exchange.isOursAlone;
}

export async function answer(parts: Parts, exchange: Exchange, onFailure?: () => void): Promise<void> {
  const { log } = parts;
  try {
    if (exchange.arrivedAt - SnowflakeUtil.timestampFrom(exchange.id) > STALE_AGE) {
      // However short the stall was, clicks did not arrive in it.
      parts.uptime.interrupt(exchange.shardId);
      if (await isReplay(exchange)) return;
    }
    await route(parts, exchange);
    await exchange.confirmIfSilent();
  } catch (error) {
    if (!isStopping(error)) {
      onFailure?.();
      log[isDiscordError(error) ? 'warn' : 'error'](loggable(error), 'An interaction failed');
    }
    const apology = error instanceof ComputerFault ? 'notice.no-computer' : 'notice.try-again';
    await exchange
      .apologise(isStopping(error) ? 'notice.restarting' : apology)
      .catch((cause: unknown) => log.debug(loggable(cause), 'So did the apology'));
  } finally {
    await exchange.finish();
  }
}
