import { type Move, type Point, parseMove } from '../engine/index.js';
import { answerChallenge } from './challenge.js';
import { end } from './clock.js';
import {
  type AbortReason,
  bothHaveMoved,
  focusOf,
  type Game,
  hasBegun,
  isAgainstComputer,
  isChoosingColour,
  notationOf,
  type Offer,
  otherSeat,
  type Seat,
  seatOf,
  seatToAct,
} from './game.js';
import { type Arrow, type ColourChoice, chooseColour, makeMove, moveCursor, pickColumn } from './moves.js';
import { answerOffer, makeOffer } from './offers.js';
import type { Applied, Refusal } from './refusal.js';

/** What only the player to act may do. */
type TurnDeed =
  | { type: 'move'; move: Move; despiteBan?: boolean }
  | { type: 'type-move'; text: string }
  | { type: 'place'; point: Point }
  | { type: 'step'; arrow: Arrow }
  | { type: 'pick-column'; column: number | null }
  | { type: 'choose'; choice: ColourChoice }
  | { type: 'ask-hint' };

/** `onlyIfFree` says that the player was told that leaving would cost nothing. */
type Leaving = { type: 'leave'; startingOver?: boolean; onlyIfFree?: boolean };

export type Deed =
  | TurnDeed
  | Leaving
  | { type: 'challenge'; answer: 'accept' | 'decline' | 'cancel' }
  | { type: 'offer'; kind: Offer['kind'] }
  | { type: 'answer'; offerId: number; accepted: boolean }
  | { type: 'close' }
  | { type: 'look' };

/** A deed with its doer, and the turn it was meant for if it came from a button or a search. */
export type Action = (Deed & { by: string; turn?: number }) | { type: 'abort'; reason: AbortReason };

/** Returns the next game or a refusal, and leaves `game` as it was. Time is applied beforehand, by `settle`. */
export function apply(game: Game, action: Action, now: number): Applied {
  if (action.type === 'abort') return game.outcome ? 'game-over' : end(game, action, now);
  if (action.type === 'challenge') return answerChallenge(game, action.answer, action.by, now);

  const seat = seatOf(game, action.by);
  if (seat === null) return 'not-your-game';
  if (action.type === 'close') return game.outcome ? { ...game, closed: true } : 'not-over';
  if (game.outcome) return 'game-over';
  if (action.type === 'look') return game;
  if (action.type === 'leave') return leave(game, seat, action, now);
  if (!hasBegun(game)) return 'not-begun';
  if (action.turn !== undefined && action.turn !== game.turn) return 'stale';
  if (action.type === 'offer') return makeOffer(game, action.kind, seat, now);
  if (action.type === 'answer') return answerOffer(game, action.offerId, action.accepted, seat, now);
  if (action.type === 'ask-hint' && !isAgainstComputer(game)) return 'no-hints';
  if (seat !== seatToAct(game)) return isAgainstComputer(game) ? 'computer-thinking' : 'not-your-turn';
  return takeTurn(game, action, now);
}

function takeTurn(game: Game, deed: TurnDeed, now: number): Applied {
  if (deed.type === 'choose') return chooseColour(game, deed.choice, now);
  if (isChoosingColour(game)) return 'choose-colour';
  if (deed.type === 'step') return moveCursor(game, deed.arrow);
  if (deed.type === 'pick-column') return pickColumn(game, deed.column);
  const move = moveOf(game, deed);
  if (typeof move !== 'number') return move ?? game;
  return makeMove(game, move, deed.type === 'move' && deed.despiteBan === true, now);
}

/** The move that a deed names, why it names none that can be used, or null for a deed that is no move. */
export function moveOf(game: Game, deed: Deed): Move | Refusal | null {
  if (deed.type === 'move') return deed.move;
  if (deed.type === 'place') return deed.point === focusOf(game) ? deed.point : 'cursor-moved';
  if (deed.type !== 'type-move') return null;
  const parsed = parseMove(notationOf(game), game.setup.rules.size, deed.text);
  return parsed.ok ? parsed.move : parsed.refusal;
}

/** Whether leaving now would count as a loss. Starting over against the computer never does. */
export function leavingLoses(game: Game, startingOver: boolean): boolean {
  return hasBegun(game) && bothHaveMoved(game) && !(startingOver && isAgainstComputer(game));
}

function leave(game: Game, seat: Seat, { startingOver = false, onlyIfFree }: Leaving, now: number): Applied {
  if (!hasBegun(game)) return answerChallenge(game, seat === 0 ? 'cancel' : 'decline', game.players[seat], now);
  if (!leavingLoses(game, startingOver)) {
    return end(game, { type: 'abort', reason: bothHaveMoved(game) ? 'abandoned' : 'left-early' }, now);
  }
  return onlyIfFree
    ? 'stakes-changed'
    : end(game, { type: 'win', winner: otherSeat(seat), reason: 'resignation' }, now);
}
