// The only place where a game becomes a row, or a row a game. `games.state` is the game's JSON, less what has a column.
import { ZodError } from 'zod';
import { ERASED_ID, placeOf, type Schema } from '../database/index.js';
import { type Game, hasBegun, isOpen } from '../game/game.js';
import { type Player, userIdOf } from '../game/players.js';
import { positionOf } from '../game/state.js';
import { messageOf } from '../setup-error.js';
import { STORED_GAME } from './stored-game.js';

/** In `games.guest_id`, for an open challenge. */
export const ANYONE_ID = 'anyone';

export const GAME_COLUMNS = ['id', 'guild_id', 'games.channel_id', 'host_id', 'guest_id', 'version', 'state'] as const;
export type GameRow = Pick<
  Schema['games'],
  'id' | 'guild_id' | 'channel_id' | 'host_id' | 'guest_id' | 'version' | 'state'
>;

export function toRow(game: Game): Schema['games'] {
  const { id, destination, version, players } = game;
  // Members' ids stay out of the JSON, so that they can be found and erased.
  const state = { ...game, id: undefined, destination: undefined, version: undefined, players: players.map(withoutId) };
  return {
    id,
    place_id: placeOf(destination),
    guild_id: destination.guildId,
    channel_id: destination.channelId,
    host_id: playerColumn(players[0]),
    guest_id: playerColumn(players[1]),
    rematch_of: game.rematchOf,
    version,
    ended_at: isOpen(game) ? null : game.endedAt,
    state: JSON.stringify(state),
    review: null,
    fault: null,
  };
}

function withoutId(player: Player | null): object | null {
  return player && { ...player, id: undefined };
}

function playerColumn(player: Player | null): string {
  return player ? (userIdOf(player) ?? ERASED_ID) : ANYONE_ID;
}

function withId(stored: object | null, id: string): object | null {
  return stored && Object.assign(stored, id === ERASED_ID ? { type: 'erased' } : { id });
}

/** The game, or why it cannot be read. */
export function fromRow(row: GameRow): Game | string {
  try {
    const state = JSON.parse(row.state);
    const players = [row.host_id, row.guest_id].map((id, seat) => withId(state.players?.[seat], id));
    const destination = { guildId: row.guild_id, channelId: row.channel_id };
    const game = STORED_GAME.parse(Object.assign(state, { id: row.id, destination, version: row.version, players }));
    // Replaying the moves throws at the first that the rules refuse.
    const isDecided = hasBegun(game) && positionOf(game).result.status !== 'playing';
    return isDecided && isOpen(game) ? 'its moves have already ended it' : game;
  } catch (error) {
    if (error instanceof ZodError) return `its ${error.issues[0].path.join('.')} cannot be read`;
    // A JSON error quotes the text, which may hold anything.
    return error instanceof SyntaxError ? 'its state is not JSON' : messageOf(error);
  }
}
