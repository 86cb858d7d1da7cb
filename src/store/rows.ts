import type { Game } from '../game/game.js';
import type { Schema } from './schema.js';

/** Where a game is shown, and how far that message has caught up. */
export interface Board {
  readonly messageId: string | null;
  /** An interaction token that can edit the message, and the name that the message has under it. */
  readonly hook: { readonly token: string; readonly target: string; readonly expiresAt: number } | null;
  /** Whether editing through the channel is worth trying. */
  readonly channelOpen: boolean;
  readonly mayAttach: boolean;
  /** Discord rejected the picture or the server's emoji, so this message does without. */
  readonly plain: boolean;
  readonly shownVersion: number;
  readonly shownTurn: number;
  /** Failed attempts since the last success, for backing off. */
  readonly failures: number;
}

export interface Stored {
  readonly game: Game;
  readonly board: Board;
}

export const GAME_COLUMNS = [
  'id',
  'guild_id',
  'channel_id',
  'host_id',
  'guest_id',
  'rematch_of',
  'version',
  'deadline',
  'ended_at',
  'state',
  'board',
] as const;

export type GameRow = Pick<Schema['games'], (typeof GAME_COLUMNS)[number]>;

export function placeOf({ guildId, channelId }: Pick<Game, 'guildId' | 'channelId'>): string {
  return guildId ?? channelId;
}

/** Everything that has no column of its own. */
export function stateOf(game: Game): string {
  const { id, guildId, channelId, players, rematchOf, version, deadline, endedAt, ...state } = game;
  return JSON.stringify(state);
}

export function toRow({ game, board }: Stored, dueAt: number | null, shard?: number): Schema['games'] {
  return {
    id: game.id,
    place_id: placeOf(game),
    guild_id: game.guildId,
    channel_id: game.channelId,
    shard_key: shard ?? Number(BigInt(game.guildId ?? 0) >> 22n),
    host_id: game.players[0],
    guest_id: game.players[1],
    rematch_of: game.rematchOf,
    version: game.version,
    deadline: game.deadline,
    due_at: dueAt,
    ended_at: game.endedAt,
    state: stateOf(game),
    board: JSON.stringify(board),
    review: null,
  };
}

export function fromRow(row: GameRow): Stored {
  const game: Game = Object.assign(JSON.parse(row.state), {
    id: row.id,
    guildId: row.guild_id,
    channelId: row.channel_id,
    players: [row.host_id, row.guest_id],
    rematchOf: row.rematch_of,
    version: row.version,
    deadline: row.deadline,
    endedAt: row.ended_at,
  });
  return { game, board: JSON.parse(row.board) };
}
