import type { Level } from '../computer/levels/levels.js';

/** The host, who started the game, has seat 0. The computer always has seat 1. */
export type Seat = 0 | 1;

/** How long a crowd has for a turn. The first is the default. */
export const CROWD_PACES = ['30s', '1h', '1d'] as const;
export type CrowdPace = (typeof CROWD_PACES)[number];

/** Everyone in a channel, by vote. It plays under the server's id, so the server has seats and results as a member does. */
export interface Crowd {
  readonly type: 'crowd';
  readonly id: string;
  readonly pace: CrowdPace;
}

export type Player =
  | Crowd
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

/** For the next game. None if the level followed the results, since it then does so again. */
export function levelToKeep(player: Player): Level | undefined {
  return player.type === 'computer' && !player.isMatched ? player.level : undefined;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
