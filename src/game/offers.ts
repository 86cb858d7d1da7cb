import { sideOfMove } from '../engine/index.js';
import type { Offer, Playing } from './game.js';
import { assisted, end, nextTurn, withTurn } from './phases.js';
import type { Seat } from './players.js';
import type { Applied } from './refusal.js';
import { bothHaveActed, isAgainstComputer, sideOfSeat, undoFloor } from './state.js';

export function makeOffer(game: Playing, kind: Offer['kind'], by: Seat, now: number): Applied {
  if (kind === 'undo') {
    if (!game.policy.allowsHelp) return game.event ? 'event-undo' : 'rated-undo';
    if (lastMoveOf(game, by) === null) return 'nothing-to-undo';
    if (isAgainstComputer(game)) return takeBack(assisted(game), by);
  } else {
    if (isAgainstComputer(game)) return 'no-draw-with-computer';
    if (!bothHaveActed(game)) return 'too-early-to-draw';
    if (game.offer?.kind === 'draw' && game.offer.by !== by) return answerOffer(game, game.offer.id, true, by, now);
  }
  if (game.offer) return game.offer.by === by && game.offer.kind === kind ? 'own-offer' : 'offer-pending';
  if (game.turn.declined.some((offer) => offer.by === by && offer.kind === kind)) return 'offer-declined';
  return { ...game, offer: { id: game.version, kind, by } };
}

/** Declining one's own offer withdraws it. */
export function answerOffer(game: Playing, offerId: number, accepted: boolean, by: Seat, now: number): Applied {
  const { offer } = game;
  if (offer?.id !== offerId) return 'offer-gone';
  if (!accepted) return withTurn({ ...game, offer: null }, { declined: [...game.turn.declined, offer] });
  if (offer.by === by) return 'own-offer';
  return offer.kind === 'draw' ? end(game, { type: 'draw', reason: 'agreement' }, now) : takeBack(game, offer.by);
}

/** An answer from the board, where the button has only just taken another's place. It neither ends a game nor withdraws. */
export function answerAskingFirst(game: Playing, offerId: number, accepted: boolean, by: Seat, now: number): Applied {
  const { offer } = game;
  if (offer?.id !== offerId) return 'offer-gone';
  if (offer.by === by) return 'own-offer';
  return accepted && offer.kind === 'draw' ? 'confirm-draw' : answerOffer(game, offerId, accepted, by, now);
}

/** Takes back several moves at once, to an earlier turn of the player to move. Only the computer allows that. */
export function rewind(game: Playing, played: number): Applied {
  const taken = game.moves.length - played;
  if (played < undoFloor(game) || taken <= 0 || taken % 2 === 1) return 'nothing-to-undo';
  return nextTurn(assisted(game), { moves: game.moves.slice(0, played) });
}

/** The index of a seat's latest move, if that can be taken back. */
function lastMoveOf(game: Playing, seat: Seat): number | null {
  const latest = game.moves.length - 1;
  const index = sideOfMove(latest) === sideOfSeat(game, seat) ? latest : latest - 1;
  return index >= undoFloor(game) ? index : null;
}

/** Takes back the seat's latest move, and the reply to it if there is one. */
function takeBack(game: Playing, seat: Seat): Applied {
  const index = lastMoveOf(game, seat);
  if (index === null) return 'nothing-to-undo';
  const next = nextTurn(game, { moves: game.moves.slice(0, index), offer: null });
  return withTurn(next, { followsUndo: !isAgainstComputer(game) });
}
