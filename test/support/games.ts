import { applyInput } from '../../src/boards/input.js';
import { createGame } from '../../src/game/challenge.js';
import { member } from '../../src/game/players.js';
import { chooseSetup } from '../../src/game/setup.js';
import { unposted } from '../../src/store/saved-game.js';

let lastId = 1_000_000_000_000_000_000n;
export const GUILD = '900000000000000000';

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
} = {}) {
  const match = { againstComputer: level !== undefined, inServer: true };
  return createGame(
    {
      id,
      destination: { guildId, channelId },
      players: [member(host), level ? { type: 'computer', id: guest, level } : guest && member(guest)],
      setup: chooseSetup(kind, options, match, { pace: '5m', textByDefault: false }),
      locale: 'en-US',
      marks: null,
      seed: 0,
      ...fields,
    },
    now,
  );
}

export function applied(game, action, now = 0) {
  const next = applyInput(unposted(game), action, now);
  if (typeof next === 'string') throw new Error(`Refused: ${next}`);
  return next.game;
}

export const accepted = (game) => applied(game, { type: 'challenge', answer: 'accept', by: game.players[1].id });

/** The host makes the first move, and the players alternate. */
export function afterMoves(game, typed, now = 0) {
  const move = (current, text) =>
    applied(current, { type: 'type-move', text, by: current.players[current.moves.length % 2].id }, now);
  return typed.split(' ').reduce(move, game);
}

/** For a game whose board has never changed by itself, so that its revision is the game's version. */
export async function saveGame(games, before, next, dueAt = 0) {
  const loaded = unposted(before);
  const board = { ...loaded.board, revision: before.version };
  const saved = await games.save({ ...loaded, board }, { ...loaded, board, game: next }, dueAt);
  return saved.game ?? saved;
}
