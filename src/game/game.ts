import {
  type Ban,
  centreOf,
  createPosition,
  type Move,
  type Notation,
  PASS,
  type Point,
  type Position,
  type Side,
  sideOfMove,
} from '../engine/index.js';
import type { Setup } from './setup.js';

/** The host, who started the game, has seat 0. The computer always has seat 1, under the bot's own user id. */
export type Seat = 0 | 1;

/** Stands for the guest of an open challenge. */
export const ANYONE = 'anyone';
/** Stands for a member who asked to be forgotten. */
export const ERASED = 'erased';

export type Swap2Stage = 'place-three' | 'choose' | 'place-two' | 'choose-back';

export interface Offer {
  /** The game's version when the offer was made, so that an answer cannot reach a later offer. */
  readonly id: number;
  readonly kind: 'draw' | 'undo';
  readonly by: Seat;
}

export type AbortReason =
  'declined' | 'cancelled' | 'expired' | 'left-early' | 'no-show' | 'abandoned' | 'idle' | 'moderator' | 'unreachable';

export type Outcome =
  | { readonly type: 'win'; readonly winner: Seat; readonly reason: 'line' | Ban | 'resignation' | 'time' }
  | { readonly type: 'draw'; readonly reason: 'full-board' | 'passes' | 'agreement' }
  | { readonly type: 'abort'; readonly reason: AbortReason };

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
}

export interface Game {
  /** The id of the interaction that started it, so two processes that both hear that interaction make one game. */
  readonly id: string;
  readonly guildId: string | null;
  readonly channelId: string;
  readonly players: readonly [host: string, guest: string];
  readonly setup: Setup;
  readonly locale: string;
  readonly marks: Readonly<Record<Side, string>> | null;
  readonly seed: number;
  readonly rematchOf: string | null;

  /** Rises with every save. */
  readonly version: number;
  /** 0 for a challenge; then rises with each move, colour choice and takeback. Buttons name the turn they are for. */
  readonly turn: number;
  readonly turnBeganAt: number;
  readonly deadline: number | null;
  /** Who is pinged when this turn is first shown. */
  readonly alert: Seat | null;
  /** The ids of the interactions behind the latest changes, which a second process on the shard must not repeat. */
  readonly interactions: readonly string[];

  /** Who made, or makes, the first move. */
  readonly opener: Seat;
  /** Who plays X. It is the opener, unless Swap2 settled it otherwise. */
  readonly xSeat: Seat;
  readonly moves: readonly Move[];
  readonly swap2: Swap2Stage | null;
  /** How many stones Swap2 placed, once the colours are settled. They cannot be taken back. */
  readonly openingLength: number;
  readonly offer: Offer | null;
  /** Offers turned down during this turn, which may not be repeated until the next. */
  readonly declined: readonly Offer[];
  readonly pickedColumn: number | null;
  readonly cursor: Point | null;

  readonly outcome: Outcome | null;
  readonly endedAt: number | null;
  readonly ratingChanges: readonly [RatingChange, RatingChange] | null;
  readonly closed: boolean;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function seatOf(game: Game, userId: string): Seat | null {
  return game.players[0] === userId ? 0 : game.players[1] === userId ? 1 : null;
}

export function seatOfSide(game: Game, side: Side): Seat {
  return side === 'x' ? game.xSeat : otherSeat(game.xSeat);
}

export function sideOfSeat(game: Game, seat: Seat): Side {
  return seat === game.xSeat ? 'x' : 'o';
}

export function hasBegun(game: Game): boolean {
  return game.turn > 0;
}

export function isAgainstComputer(game: Game): boolean {
  return game.setup.level !== null;
}

/** The seats held by people. A challenged member holds none before accepting, so a challenge blocks them from nothing. */
export function memberSeats(game: Game): Seat[] {
  return hasBegun(game) && !isAgainstComputer(game) ? [0, 1] : [0];
}

export function seatToAct(game: Game): Seat {
  if (game.swap2 === null) return seatOfSide(game, sideOfMove(game.moves.length));
  return game.swap2 === 'choose' || game.swap2 === 'place-two' ? otherSeat(game.opener) : game.opener;
}

export function isChoosingColour(game: Game): boolean {
  return game.swap2 === 'choose' || game.swap2 === 'choose-back';
}

export function isComputersTurn(game: Game): boolean {
  return isAgainstComputer(game) && !game.outcome && seatToAct(game) === 1;
}

/** Until both have acted, leaving or running out of time only aborts. */
export function bothHaveMoved(game: Game): boolean {
  if (game.setup.opening === 'free') return game.moves.length >= 2;
  return game.swap2 !== 'place-three' && game.swap2 !== 'choose';
}

export function notationOf({ setup }: Game): Notation {
  return setup.kind === 'gomoku' ? 'club' : 'grid';
}

/** Where the window is centred and the cursor starts. */
export function focusOf(game: Game): Point {
  return game.cursor ?? game.moves.findLast((move) => move !== PASS) ?? centreOf(game.setup.rules.size);
}

export function positionOf(game: Game): Position {
  return createPosition(game.setup.rules, game.moves);
}
