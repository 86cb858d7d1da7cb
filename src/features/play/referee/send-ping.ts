import { loggable, retryDelay } from '../../../discord/errors.js';
import type { Exchange } from '../../../discord/exchange.js';
import { turnNumber } from '../../../game/game.js';
import { seatToAct } from '../../../game/state.js';
import { pingNotice } from '../messages/notices.js';
import type { SavedGame, SentPing } from '../saved-game.js';
import { type DuePing, isStale } from './pings.js';
import type { ShowingParts } from './show-board.js';

/** Null if it failed in a way that may pass. Never rejects. */
export async function sendPing(
  { messenger, log }: ShowingParts,
  saved: SavedGame,
  { kind, seats }: DuePing,
  exchange: Exchange | null,
): Promise<SentPing | null> {
  const { game, delivery } = saved;
  const { channelId } = game.destination;
  const message = pingNotice(saved, kind, seats);
  const unkept = { kind, turn: turnNumber(game), id: null, token: null };
  try {
    const isHere = exchange?.caller.channelId === channelId && !exchange.caller.isForcedPrivate;
    const posted = isHere ? await exchange.post(message) : null;
    // One turn can be paused more than once.
    const occasion = kind === 'paused' ? game.version : unkept.turn;
    const nonce = `${game.id}${kind.slice(0, 3)}${occasion.toString(36)}`;
    const id = posted?.id ?? (delivery.channelOpen ? await messenger.post(channelId, message, nonce) : null);
    // A result stays, so nothing is kept to remove it by.
    return kind === 'result' ? unkept : { ...unkept, id, token: posted?.token ?? null };
  } catch (error) {
    log.warn({ game: game.id, ...loggable(error) }, 'A player could not be pinged');
    return retryDelay(error) === null ? unkept : null;
  }
}

/** Points a standing ping to the board's new place. The edit notifies nobody again. */
export async function relinkPing({ messenger }: ShowingParts, saved: SavedGame, now: number): Promise<void> {
  const { game, delivery } = saved;
  const { ping } = delivery;
  if (!ping?.id || game.phase !== 'playing' || isStale(ping, game)) return;
  const seats =
    ping.kind === 'paired' || ping.kind === 'paused'
      ? ([0, 1] as const)
      : [ping.kind === 'accepted' ? 0 : seatToAct(game)];
  const message = pingNotice(saved, ping.kind, seats);
  if (ping.token && now < ping.token.expiresAt) await messenger.editByToken(ping.token, message);
  else if (delivery.channelOpen) await messenger.edit(game.destination.channelId, ping.id, message);
}
