// An edit notifies nobody, so whoever is waited for gets a message of their own. It is removed once it is stale.
import { type Game, turnNumber } from '../game/game.js';
import { isPaused } from '../game/pause.js';
import { type Seat, userIdOf } from '../game/players.js';
import { bothHaveActed, isSlow, seatedMembers, seatToAct, seatToPing } from '../game/state.js';
import { remindsAt } from '../game/timeouts.js';
import { type Delivery, isBehind } from '../live/message.js';
import { awaitsBoard, type SavedGame, turnWasShown } from '../store/saved-game.js';

export type PingReason = 'challenge' | 'accepted' | 'turn' | 'reminder' | 'result' | 'paired' | 'paused';

/** Its stamp is the turn in which it was sent. */
export type SentPing = NonNullable<Delivery['ping']>;

export interface DuePing {
  readonly reason: PingReason;
  readonly seats: readonly Seat[];
}

/** Null if there is no reminder to come in this turn. */
export function reminderDueAt(saved: SavedGame): number | null {
  const { ping } = saved.board.delivery;
  const wasSent = ping?.reason === 'reminder' && !isStale(ping, saved.game);
  return wasSent || !turnWasShown(saved) ? null : remindsAt(saved.game);
}

export function owesPausePing({ game, board: { delivery } }: SavedGame): boolean {
  return isPaused(game) && delivery.ping?.reason !== 'paused';
}

/** The clock runs again, and the last that the player to act has heard is that it was stopped. */
export function owesResumePing({ game, board }: SavedGame): boolean {
  const { ping } = board.delivery;
  return game.phase === 'playing' && !isPaused(game) && ping?.reason === 'paused' && ping.stamp === game.turn.number;
}

/** `clickerId` is whoever is looking at the board just now, and so needs no ping for a turn. */
export function duePing(saved: SavedGame, clickerId: string | null, now: number): DuePing | null {
  const [{ game }, { delivery }] = [saved, saved.board];
  if (game.phase === 'over') {
    // Whoever stops an assigned game tells its players why.
    const wasStopped = game.outcome.reason === 'called-off' || game.outcome.reason === 'ruled';
    const isNews = isSlow(game) && !wasStopped && isBehind(saved.board) && delivery.ping?.reason !== 'result';
    const seats = isNews ? seatedMembers(game).map(({ seat }) => seat) : [];
    return seats.length > 0 ? { reason: 'result', seats } : null;
  }
  if (isPaused(game)) return owesPausePing(saved) ? { reason: 'paused', seats: [0, 1] } : null;
  if (game.phase === 'playing' && owesResumePing(saved)) {
    const seat = seatToAct(game);
    return userIdOf(game.players[seat]) === clickerId ? null : { reason: 'turn', seats: [seat] };
  }
  if (game.phase === 'playing' && clickerId === null && now >= (reminderDueAt(saved) ?? Number.POSITIVE_INFINITY)) {
    return { reason: 'reminder', seats: [seatToAct(game)] };
  }
  if (game.policy.isAssigned && awaitsBoard(saved)) {
    return delivery.ping?.reason === 'paired' ? null : { reason: 'paired', seats: [0, 1] };
  }
  const seat = turnWasShown(saved) ? null : seatToPing(game);
  if (seat === null || userIdOf(game.players[seat]) === clickerId) return null;
  const reason = game.phase === 'challenge' ? 'challenge' : turnNumber(game) === 1 && seat === 0 ? 'accepted' : 'turn';
  return { reason, seats: [seat] };
}

export function isStale({ reason, stamp: turn }: SentPing, game: Game): boolean {
  if (reason === 'result') return false;
  if (reason === 'challenge') return game.phase !== 'challenge';
  if (game.phase !== 'playing') return true;
  if (reason === 'paused') return !isPaused(game);
  // The guest may open at once, before the challenger has looked.
  return reason === 'accepted' || (reason === 'paired' && turn === 1) ? bothHaveActed(game) : turn !== game.turn.number;
}
