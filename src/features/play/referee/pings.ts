// An edit notifies nobody, so whoever is waited for gets a message of their own. It is removed once it is stale.
import { type Game, turnNumber } from '../../../game/game.js';
import { isPaused } from '../../../game/pause.js';
import { type Seat, userIdOf } from '../../../game/players.js';
import { bothHaveActed, inTournament, isSlow, seatedMembers, seatToAct, seatToPing } from '../../../game/state.js';
import { remindsAt } from '../../../game/timeouts.js';
import { awaitsBoard, isBehind, type PingKind, type SavedGame, type SentPing, turnWasShown } from '../saved-game.js';

export interface DuePing {
  readonly kind: PingKind;
  readonly seats: readonly Seat[];
}

/** Null if there is no reminder to come in this turn. */
export function reminderDueAt(saved: SavedGame): number | null {
  const { ping } = saved.delivery;
  const wasSent = ping?.kind === 'reminder' && !isStale(ping, saved.game);
  return wasSent || !turnWasShown(saved) ? null : remindsAt(saved.game);
}

export function owesPausePing({ game, delivery }: SavedGame): boolean {
  return isPaused(game) && delivery.ping?.kind !== 'paused';
}

/** The clock runs again, and the last that the player to act has heard is that it was stopped. */
export function owesResumePing({ game, delivery: { ping } }: SavedGame): boolean {
  return game.phase === 'playing' && !isPaused(game) && ping?.kind === 'paused' && ping.turn === game.turn.number;
}

/** `clickerId` is whoever is looking at the board just now, and so needs no ping for a turn. */
export function duePing(saved: SavedGame, clickerId: string | null, now: number): DuePing | null {
  const { game, delivery } = saved;
  if (game.phase === 'over') {
    const isNews = isSlow(game) && isBehind(saved) && game.closedBy === null && delivery.ping?.kind !== 'result';
    const seats = isNews ? seatedMembers(game).map(({ seat }) => seat) : [];
    return seats.length > 0 ? { kind: 'result', seats } : null;
  }
  if (isPaused(game)) return owesPausePing(saved) ? { kind: 'paused', seats: [0, 1] } : null;
  if (game.phase === 'playing' && owesResumePing(saved)) {
    const seat = seatToAct(game);
    return userIdOf(game.players[seat]) === clickerId ? null : { kind: 'turn', seats: [seat] };
  }
  if (game.phase === 'playing' && clickerId === null && now >= (reminderDueAt(saved) ?? Number.POSITIVE_INFINITY)) {
    return { kind: 'reminder', seats: [seatToAct(game)] };
  }
  if (inTournament(game) && awaitsBoard(saved)) {
    return delivery.ping?.kind === 'paired' ? null : { kind: 'paired', seats: [0, 1] };
  }
  const seat = turnWasShown(saved) ? null : seatToPing(game);
  if (seat === null || userIdOf(game.players[seat]) === clickerId) return null;
  const kind = game.phase === 'challenge' ? 'challenge' : turnNumber(game) === 1 && seat === 0 ? 'accepted' : 'turn';
  return { kind, seats: [seat] };
}

export function isStale({ kind, turn }: SentPing, game: Game): boolean {
  if (kind === 'result') return false;
  if (kind === 'challenge') return game.phase !== 'challenge';
  if (game.phase !== 'playing') return true;
  if (kind === 'paused') return !isPaused(game);
  // The guest may open at once, before the challenger has looked.
  return kind === 'accepted' || (kind === 'paired' && turn === 1) ? bothHaveActed(game) : turn !== game.turn.number;
}
