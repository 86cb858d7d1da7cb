// What the player to act can do. `apply` has already checked that it is their turn.
import { type Arrow, banAt, type Move, play, stepCursor } from '../engine/index.js';
import type { Playing } from './game.js';
import type { Choice } from './openings.js';
import { end, nextTurn, withTurn } from './phases.js';
import type { Applied } from './refusal.js';
import { cursorOf, openingOf, positionOf, seatOfSide, seatToAct } from './state.js';

export function makeMove(game: Playing, move: Move, despiteBan: boolean, now: number): Applied {
  const position = positionOf(game);
  const played = play(position, move);
  if (!played.ok) return played.refusal;
  const ban = despiteBan ? null : banAt(position, move);
  if (ban) return ban;

  const { moves, result } = played.position;
  // "I offer a draw" and then a move is the custom; any other move answers the offer or overtakes it.
  const offer = game.offer?.kind === 'draw' && game.offer.by === seatToAct(game) ? game.offer : null;
  const next = nextTurn(game, { moves, offer }, now);
  if (result.status === 'playing') return next;
  if (result.status === 'draw') return end(next, { type: 'draw', reason: result.reason }, now);
  return end(next, { type: 'win', winner: seatOfSide(game, result.winner), reason: result.reason }, now);
}

export function choose(game: Playing, choice: Choice, now: number): Applied {
  const step = openingOf(game);
  if (step.type !== 'choose' || !step.choices.includes(choice)) return 'stale';
  return nextTurn(game, { choices: [...game.choices, choice] }, now);
}

export function pickColumn(game: Playing, column: number | null): Applied {
  if (column !== null && !(Number.isInteger(column) && column >= 0 && column < game.setup.rules.size)) {
    return 'out-of-range';
  }
  return withTurn(game, { pickedColumn: column });
}

export function moveCursor(game: Playing, arrow: Arrow): Playing {
  const cursor = stepCursor(game.setup.rules.size, cursorOf(game), arrow);
  return cursor === null ? game : withTurn(game, { cursor });
}
