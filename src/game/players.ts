import type { Level } from '../computer/levels/levels.js';

/** The host, who started the game, has seat 0. The computer always has seat 1. */
export type Seat = 0 | 1;

export type Player =
  | { readonly type: 'member'; readonly id: string }
  /** It plays under the bot's own user id. `isMatched` says that its level was picked from the member's results. */
  | { readonly type: 'computer'; readonly id: string; readonly level: Level; readonly isMatched?: true }
  /** A member who asked to be forgotten. */
  | { readonly type: 'erased' };

export function member(id: string): Player {
  return { type: 'member', id };
}

export function userIdOf(player: Player | null): string | null {
  return player && player.type !== 'erased' ? player.id : null;
}

export function levelOf(player: Player | null): Level | null {
  return player?.type === 'computer' ? player.level : null;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
