import { loggable, retryDelay } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import { turnNumber } from '../game/game.js';
import { seatToAct } from '../game/state.js';
import type { Needs } from '../services.js';
import type { SavedGame } from '../store/saved-game.js';
import { type DuePing, isStale, type SentPing } from './pings.js';
import { pingNotice } from './screens/notices.js';

/** Null if it failed in a way that may pass. Never rejects. */
export async function sendPing(
  { messenger, log }: Needs<'messenger' | 'log'>,
  saved: SavedGame,
  { reason, seats }: DuePing,
  exchange: Exchange | null,
): Promise<SentPing | null> {
  const [{ game }, { delivery }] = [saved, saved.board];
  const { channelId } = game.destination;
  const message = pingNotice(saved, reason, seats);
  const unkept = { reason, stamp: turnNumber(game), id: null, token: null };
  try {
    const isHere = exchange?.caller.channelId === channelId && !exchange.caller.isForcedPrivate;
    const posted = isHere ? await exchange.post(message) : null;
    // One turn can be paused more than once.
    const occasion = reason === 'paused' ? saved.board.revision : unkept.stamp;
    const nonce = `${game.id}${reason.slice(0, 3)}${occasion.toString(36)}`;
    const id = posted?.id ?? (delivery.channelOpen ? await messenger.post(channelId, message, nonce) : null);
    // A result stays, so nothing is kept to remove it by.
    return reason === 'result' ? unkept : { ...unkept, id, token: posted?.token ?? null };
  } catch (error) {
    log.warn({ game: game.id, ...loggable(error) }, 'A player could not be pinged');
    return retryDelay(error) === null ? unkept : null;
  }
}

/** Points a standing ping to the board's new place. The edit notifies nobody again. */
export async function relinkPing(
  { messenger }: Needs<'messenger' | 'log'>,
  saved: SavedGame,
  now: number,
): Promise<void> {
  const [{ game }, { delivery }] = [saved, saved.board];
  const { ping } = delivery;
  if (!ping?.id || game.phase !== 'playing' || isStale(ping, game)) return;
  const seats =
    ping.reason === 'paired' || ping.reason === 'paused'
      ? ([0, 1] as const)
      : [ping.reason === 'accepted' ? 0 : seatToAct(game)];
  const message = pingNotice(saved, ping.reason, seats);
  if (ping.token && now < ping.token.expiresAt) await messenger.editByToken(ping.token, message);
  else if (delivery.channelOpen) await messenger.edit(game.destination.channelId, ping.id, message);
}
