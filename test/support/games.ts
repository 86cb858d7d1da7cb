import { applyInput, type Input } from '../../src/boards/input.js';
import type { Level } from '../../src/computer/levels/levels.js';
import { createGame, type NewGame } from '../../src/game/challenge.js';
import { type Game, hasBegun, type OpenGame } from '../../src/game/game.js';
import { member, type Player, userIdOf } from '../../src/game/players.js';
import { chooseSetup, type SetupOptions } from '../../src/game/setup.js';
import type { KindName } from '../../src/kinds/index.js';
import type { Games } from '../../src/store/games.js';
import { unposted } from '../../src/store/saved-game.js';
import type { SeatRefusal } from '../../src/store/seats.js';

let lastId = 1_000_000_000_000_000_000n;
export const GUILD = '900000000000000000';

interface Terms extends Partial<Omit<NewGame, 'players'>> {
  readonly kind?: KindName;
  readonly options?: SetupOptions & { readonly level?: Level };
  readonly players?: readonly [host: string, guest: string | null];
  readonly now?: number;
  readonly guildId?: string | null;
  readonly channelId?: string;
}

function guestOf(id: string | null, level: Level | undefined): Player | null {
  if (id === null) return null;
  return level ? { type: 'computer', id, level } : member(id);
}

/** With a `level`, the guest is the computer and the game is under way. */
export function challenge({
  kind = 'tictactoe',
  options: { level, ...options } = {},
  players: [host, guest] = ['11', '22'],
  now = 0,
  id = String(++lastId),
  guildId = GUILD,
  channelId = id,
  ...fields
}: Terms = {}): OpenGame {
  const match = { againstComputer: level !== undefined, inServer: true };
  return createGame(
    {
      id,
      destination: { guildId, channelId },
      players: [member(host), guestOf(guest, level)],
      setup: chooseSetup(kind, options, match, { pace: '5m', textByDefault: false }),
      locale: 'en-US',
      marks: null,
      seed: 0,
      ...fields,
    },
    now,
  );
}

export function applied(game: Game, action: Input, now: number = 0): Game {
  const next = applyInput(unposted(game), action, now);
  if (typeof next === 'string') throw new Error(`Refused: ${next}`);
  return next.game;
}

function idIn({ players }: Game, seat: number): string {
  const id = userIdOf(players[seat]);
  if (id === null) throw new Error(`Nobody has seat ${seat}`);
  return id;
}

export const accepted = (game: Game): Game => applied(game, { type: 'challenge', answer: 'accept', by: idIn(game, 1) });

/** The host makes the first move, and the players alternate. */
export function afterMoves(game: Game, typed: string, now: number = 0): Game {
  const move = (current: Game, text: string): Game => {
    const played = hasBegun(current) ? current.moves.length : 0;
    return applied(current, { type: 'type-move', text, by: idIn(current, played % 2) }, now);
  };
  return typed.split(' ').reduce(move, game);
}

/** For a game whose board has never changed by itself, so that its revision is the game's version. */
export async function saveGame(
  games: Games,
  before: Game,
  next: Game,
  dueAt: number = 0,
): Promise<Game | 'conflict' | SeatRefusal> {
  const loaded = unposted(before);
  const board = { ...loaded.board, revision: before.version };
  const saved = await games.save({ ...loaded, board }, { ...loaded, board, game: next }, dueAt);
  return typeof saved === 'string' ? saved : saved.game;
}
