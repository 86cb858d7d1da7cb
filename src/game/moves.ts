// What the player to act can do. `apply` has already checked that it is their turn.
import { banAt, type Direction, type Move, play, type Side, stepFrom } from '../engine/index.js';
import { beginTurn, end } from './clock.js';
import {
  focusOf,
  type Game,
  isChoosingColour,
  otherSeat,
  positionOf,
  type Swap2Stage,
  seatOfSide,
  seatToAct,
} from './game.js';
import type { Applied } from './refusal.js';

export const ARROWS = {
  left: [0, -1],
  up: [-1, 0],
  down: [1, 0],
  right: [0, 1],
} as const satisfies Record<string, Direction>;
export type Arrow = keyof typeof ARROWS;

export const COLOUR_CHOICES = ['x', 'o', 'add'] as const;
export type ColourChoice = (typeof COLOUR_CHOICES)[number];

export function makeMove(game: Game, move: Move, despiteBan: boolean, now: number): Applied {
  const position = positionOf(game);
  const played = play(position, move);
  if (!played.ok) return played.refusal;
  const ban = despiteBan ? null : banAt(position, move);
  if (ban) return ban;

  const { moves, result } = played.position;
  // "I offer a draw" and then a move is the custom; any other move answers the offer or overtakes it.
  const offer = game.offer?.kind === 'draw' && game.offer.by === seatToAct(game) ? game.offer : null;
  const next = beginTurn(game, { ...game, moves, offer, swap2: stageAfter(game.swap2, moves.length) }, now);
  if (result.status === 'playing') return next;
  if (result.status === 'draw') return end(next, { type: 'draw', reason: result.reason }, now);
  return end(next, { type: 'win', winner: seatOfSide(game, result.winner), reason: result.reason }, now);
}

function stageAfter(stage: Swap2Stage | null, stones: number): Swap2Stage | null {
  if (stage === 'place-three' && stones === 3) return 'choose';
  if (stage === 'place-two' && stones === 5) return 'choose-back';
  return stage;
}

export function chooseColour(game: Game, choice: ColourChoice, now: number): Applied {
  if (!isChoosingColour(game)) return 'stale';
  if (choice === 'add')
    return game.swap2 === 'choose' ? beginTurn(game, { ...game, swap2: 'place-two' }, now) : 'stale';
  return beginTurn(game, withColourSettled(game, choice), now);
}

function withColourSettled(game: Game, side: Side): Game {
  const chooser = seatToAct(game);
  return { ...game, swap2: null, openingLength: game.moves.length, xSeat: side === 'x' ? chooser : otherSeat(chooser) };
}

export function pickColumn(game: Game, column: number | null): Applied {
  if (column !== null && !(Number.isInteger(column) && column >= 0 && column < game.setup.rules.size)) {
    return 'out-of-range';
  }
  return { ...game, pickedColumn: column };
}

export function moveCursor(game: Game, arrow: Arrow): Game {
  const target = stepFrom(game.setup.rules.size, focusOf(game), ARROWS[arrow], 1);
  return target < 0 ? game : { ...game, cursor: target };
}
