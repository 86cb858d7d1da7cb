import type { EditToken } from '../../discord/messenger.js';
import { type Game, turnNumber } from '../../game/game.js';

export type PingKind = 'challenge' | 'accepted' | 'turn' | 'reminder' | 'result' | 'paired' | 'paused';

export interface SentPing {
  readonly kind: PingKind;
  readonly turn: number;
  /** Null if there is no message to remove later. */
  readonly id: string | null;
  readonly token: EditToken | null;
}

/** Where a game's board is posted, how it can be edited, and how far it has caught up. */
export interface Delivery {
  readonly messageId: string | null;
  readonly token: EditToken | null;
  /** Whether the channel's own routes are worth trying. */
  readonly channelOpen: boolean;
  /** At the last click. Unlike `channelOpen`, a failed edit does not change it. */
  readonly botWasPresent: boolean;
  readonly mayAttach: boolean;
  /** Discord has rejected the picture or the server's emoji so many times running, and they are left out until that turn. */
  readonly rejected: { readonly times: number; readonly untilTurn: number } | null;
  readonly shownVersion: number;
  readonly shownTurn: number;
  /** Failed attempts since the last success, for backing off. */
  readonly failures: number;
  /** The latest, until it is stale. */
  readonly ping: SentPing | null;
}

/** What it takes to delete a board or a ping. */
export type Removable = Pick<Delivery, 'messageId' | 'token' | 'channelOpen'>;

/** About six hours of trying. */
export const MOST_REPAINTS = 45;

export const UNPOSTED: Delivery = {
  messageId: null,
  token: null,
  channelOpen: true,
  botWasPresent: true,
  mayAttach: true,
  rejected: null,
  shownVersion: 0,
  shownTurn: -1,
  failures: 0,
  ping: null,
};

export interface SavedGame {
  readonly game: Game;
  readonly delivery: Delivery;
}

export interface LoadedGame extends SavedGame {
  /** Modulo the shard count, this is the game's shard. */
  readonly shardKey: number;
}

export function isBehind({ game, delivery }: SavedGame): boolean {
  return delivery.shownVersion < game.version;
}

export function turnWasShown({ game, delivery }: SavedGame): boolean {
  return delivery.shownTurn >= turnNumber(game);
}

/** Whether no board of the game is in view yet, at its start or after one was lost. */
export function awaitsBoard({ delivery }: SavedGame): boolean {
  return delivery.shownTurn === UNPOSTED.shownTurn;
}

/** Its turn has not been shown, so no clock runs, and the bot has no way left to show it unasked. */
export function isStranded(saved: SavedGame): boolean {
  const { channelOpen, failures } = saved.delivery;
  return saved.game.phase === 'playing' && !turnWasShown(saved) && (!channelOpen || failures > MOST_REPAINTS);
}

/** As if the game had never been shown, so that no clock runs until it is. */
export function withoutBoard(delivery: Delivery, change: Partial<Delivery>): Delivery {
  return { ...delivery, token: null, ping: null, shownTurn: UNPOSTED.shownTurn, ...change };
}
