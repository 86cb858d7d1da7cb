// A game is in one of four phases: a challenge becomes `playing` and then `over`, or else `unplayed`.
import type { Ban, Choice, DRAWS, Move, Side } from '../engine/index.js';
import type { Clock } from './clock.js';
import type { Player, Seat } from './players.js';
import type { Policy } from './policy.js';
import type { Setup } from './setup.js';

export type Game = Challenge | Unplayed | Playing | Over;
export type OpenGame = Challenge | Playing;
export type BegunGame = Playing | Over;

/** Where a game's board is posted. */
export interface Destination {
  readonly guildId: string | null;
  readonly channelId: string;
}

/** The competition that a game is part of. */
export interface GameEvent {
  readonly id: string;
  readonly name: string | null;
  readonly round: number;
  /** From 1, where the same two play several games of a round at once. */
  readonly game?: number;
}

/** The score of the earlier games in a run of rematches. */
export interface Series {
  readonly wins: readonly [host: number, guest: number];
  readonly draws: number;
}

/** What a game has in every phase. */
export interface Header {
  /** For a member's game, the id of the interaction that started it, so two processes that both hear that make one game. */
  readonly id: string;
  readonly destination: Destination;
  /** The finished game that this one is a rematch of. */
  readonly rematchOf: string | null;
  readonly series?: Series;
  readonly event: GameEvent | null;
  readonly policy: Policy;
  readonly setup: Setup;
  readonly locale: string;
  /** The guest's language, once it is known to differ. */
  readonly guestLocale: string | null;
  /** The server's own X and O. */
  readonly marks: Readonly<Record<Side, string>> | null;
  readonly seed: number;
  /** Who makes the first move. */
  readonly opener: Seat;
  /** Rises with every save. */
  readonly version: number;
}

export interface Challenge extends Header {
  readonly phase: 'challenge';
  /** With no guest, anyone may accept. */
  readonly players: readonly [host: Player, guest: Player | null];
  readonly clock: Clock;
}

/** A challenge that ended without being accepted. */
export interface Unplayed extends Header {
  readonly phase: 'unplayed';
  readonly players: Challenge['players'];
  readonly reason: AbortReason;
  readonly endedAt: number;
}

interface Begun extends Header {
  readonly players: readonly [host: Player, guest: Player];
  readonly moves: readonly Move[];
  /** When the game began, and then when each move was made. It has gaps where moves were given, or came from an older release. */
  readonly timeline?: readonly (number | null)[];
  /** What was chosen at the opening's steps. */
  readonly choices: readonly Choice[];
  readonly assistance: Assistance | null;
}

/** The help that a member has had against the computer: hints or undo, or a start from a finished game's moves. */
export type Assistance = 'aids' | 'retry';

export interface Playing extends Begun {
  readonly phase: 'playing';
  readonly turn: Turn;
  readonly clock: Clock;
  readonly offer: Offer | null;
}

export interface Over extends Begun {
  readonly phase: 'over';
  readonly lastTurn: number;
  readonly outcome: Outcome;
  readonly endedAt: number;
  readonly ratingChanges: readonly [RatingChange, RatingChange] | null;
}

/** What lasts only until the next move, choice or takeback. */
export interface Turn {
  /** From 1, and never used twice. Buttons name the turn that they are for. */
  readonly number: number;
  /** Who is pinged when this turn is first shown. */
  readonly ping: Seat | null;
  /** Offers that were turned down, and may not be repeated. */
  readonly declined: readonly Offer[];
  /** It began when a member allowed a takeback. */
  readonly followsUndo: boolean;
  /** How many of the opening's offers have been taken back and not yet made again. Neither wins any time. */
  readonly offersTakenBack: number;
}

export interface Offer {
  /** The game's version when the offer was made, so that an answer cannot reach a later offer. */
  readonly id: number;
  readonly kind: 'draw' | 'undo';
  readonly by: Seat;
}

export const ABORT_REASONS = [
  'declined',
  'cancelled',
  'expired',
  'left-early',
  'no-show',
  'abandoned',
  'idle',
  'moderator',
  'starter',
  'unreachable',
  'called-off',
  'ruled',
  'deserted',
  'no-computer',
] as const;
export type AbortReason = (typeof ABORT_REASONS)[number];

/** A `forfeit` is a game that cannot be aborted, for which the loser did not show up. */
export type Outcome =
  | { readonly type: 'win'; readonly winner: Seat; readonly reason: 'line' | Ban | 'resignation' | 'time' | 'forfeit' }
  | { readonly type: 'draw'; readonly reason: (typeof DRAWS)[number] | 'agreement' }
  | { readonly type: 'abort'; readonly reason: AbortReason };

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
}

export function isOpen(game: Game): game is OpenGame {
  return game.phase === 'challenge' || game.phase === 'playing';
}

export function hasBegun(game: Game): game is BegunGame {
  return game.phase === 'playing' || game.phase === 'over';
}

/** 0 until the game has begun. */
export function turnNumber(game: Game): number {
  return game.phase === 'playing' ? game.turn.number : game.phase === 'over' ? game.lastTurn : 0;
}
