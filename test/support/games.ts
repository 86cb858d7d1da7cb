import { apply } from '../../src/game/apply.js';
import { createGame } from '../../src/game/challenge.js';
import { chooseSetup } from '../../src/game/setup.js';

let lastId = 1_000_000_000_000_000_000n;
export const GUILD = '900000000000000000';

export function challenge({ kind = 'tictactoe', wishes = {}, players = ['11', '22'], now = 0, ...founding } = {}) {
  const circumstances = { againstComputer: 'level' in wishes, inServer: true, defaultPace: '5m', textByDefault: false };
  const setup = chooseSetup(kind, wishes, circumstances);
  const id = String(++lastId);
  return createGame(
    {
      id,
      guildId: GUILD,
      channelId: id,
      locale: 'en-US',
      marks: null,
      seed: 0,
      rematchOf: null,
      players,
      setup,
      ...founding,
    },
    now,
  );
}

export function applied(game, action, now = 0) {
  const next = apply(game, action, now);
  if (typeof next === 'string') throw new Error(`Refused: ${next}`);
  return next;
}

export const accepted = (game) => applied(game, { type: 'challenge', answer: 'accept', by: game.players[1] });

/** The host makes the first move, and the players alternate. */
export function afterMoves(game, typed, now = 0) {
  const move = (current, text) =>
    applied(current, { type: 'type-move', text, by: current.players[current.moves.length % 2] }, now);
  return typed.split(' ').reduce(move, game);
}

export const UNSHOWN = {
  messageId: null,
  hook: null,
  channelOpen: true,
  mayAttach: true,
  plain: false,
  shownVersion: 0,
  shownTurn: -1,
  failures: 0,
};
