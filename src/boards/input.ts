// What a player does at a board: an action in the game, or a change to the board's view alone. Pure.
import {
  type Arrow,
  focusOf,
  type Move,
  PASS,
  type Point,
  refusalOf,
  stepCursor,
  tidyTyping,
} from '../engine/index.js';
import { type Action, apply, type PlayerAction } from '../game/apply.js';
import { type Game, hasBegun, type Playing } from '../game/game.js';
import { isRefusal, type Refusal } from '../game/refusal.js';
import { isAgainstComputer, isComputersTurn, kindOf, openingOf, positionOf, seatToAct } from '../game/state.js';
import { LOCALES, translator } from '../i18n/index.js';
import type { BoardView, SavedGame } from '../store/saved-game.js';

/** The ways of naming a move other than by its own button. */
type Aiming =
  | { type: 'type-move'; text: string }
  /** A voter's cursor is not stored, so their step says where it is `from`. */
  | { type: 'step'; arrow: Arrow; from?: Point | null }
  | { type: 'pick-column'; column: number | null }
  /** Plays the point under the cursor. */
  | { type: 'place'; point: Point };

export type PlayerInput = (PlayerAction | (Aiming & { turn?: number })) & {
  /** Which of the window's buttons was tapped. */
  key?: number | null;
  /** Only check the move and ask: a point is marked on the board, and a pass is put to the player. */
  confirmFirst?: boolean;
  /** A move for the next board to point out. */
  suggested?: Move | null;
  /** Saved even if nothing changes, so that the player's `/move` comes here next. */
  marksAsUsed?: boolean;
};

export type Input = (PlayerInput & { by: string }) | Extract<Action, { type: 'abort' }>;

/** Returns `saved` itself if there is nothing to save. */
export function applyInput(saved: SavedGame, input: Input, now: number, arrivedAt: number = now): SavedGame | Refusal {
  const { game, view } = saved;
  if (input.type === 'step' || input.type === 'pick-column' || input.type === 'place' || input.type === 'type-move') {
    const { by, turn } = input;
    const aimed = apply(game, { type: 'aim', by, turn }, now);
    if (isRefusal(aimed) || aimed.phase !== 'playing') return isRefusal(aimed) ? aimed : 'not-begun';
    if (input.type === 'step' || input.type === 'pick-column') return aim(saved, aimed, input);
    if (input.type === 'place' && input.point !== cursorOf(aimed, view)) return 'cursor-moved';
    const move = moveIn(aimed, input);
    return typeof move === 'number'
      ? applyInput(saved, { type: 'move', move, by, turn }, now, arrivedAt)
      : (move ?? saved);
  }
  const next = apply(game, input, now, arrivedAt);
  if (isRefusal(next)) return next;
  if (input.type === 'abort') return { ...saved, game: next };
  if (input.type === 'move' && input.confirmFirst) {
    return input.move === PASS ? 'confirm-pass' : withView(saved, { cursor: input.move });
  }
  if (next === game) return input.marksAsUsed ? withView(saved, {}) : saved;
  const isNewTurn = game.phase === 'playing' && next.phase === 'playing' && next.turn.number !== game.turn.number;
  return withView({ ...saved, game: next }, isNewTurn ? viewOfNewTurn(game, next, view, input) : {});
}

export function withView(saved: SavedGame, change: Partial<BoardView>): SavedGame {
  return { ...saved, view: { ...saved.view, ...change } };
}

function aim(
  saved: SavedGame,
  game: Playing,
  input: Extract<Aiming, { type: 'step' | 'pick-column' }>,
): SavedGame | Refusal {
  const { size } = game.setup.rules;
  if (input.type === 'step') {
    const cursor = stepCursor(size, cursorOf(game, saved.view), input.arrow);
    return cursor === null ? saved : withView(saved, { cursor });
  }
  const { column } = input;
  const isOnBoard = column === null || (Number.isInteger(column) && column >= 0 && column < size);
  return isOnBoard ? withView(saved, { pickedColumn: column, cursor: null }) : 'out-of-range';
}

/** The tapped key is kept only if the same member moves next. */
function viewOfNewTurn(before: Playing, next: Playing, view: BoardView, input: PlayerInput): Partial<BoardView> {
  const isSameFinger = isAgainstComputer(before) || seatToAct(next) === seatToAct(before);
  const key = isComputersTurn(before) && input.type !== 'offer' ? view.tappedKey : (input.key ?? null);
  return {
    pickedColumn: null,
    cursor: null,
    tappedKey: isSameFinger ? key : null,
    suggested: suggestionIn(next, input.suggested),
  };
}

/** Null for a pass, or for a move that cannot be played. */
export function suggestionIn(game: Game, move: Move | null = null): Move | null {
  return move !== null && move !== PASS && hasBegun(game) && !refusalOf(positionOf(game), move) ? move : null;
}

export function cursorOf(game: Playing, { cursor }: BoardView): Point {
  const step = openingOf(game);
  return cursor ?? focusOf(game.setup.rules.size, [...game.moves, ...(step.type === 'offer' ? step.offered : [])]);
}

/** The move that an input names, why its text names none, or null for an input that is no move. */
export function moveIn(game: Playing, input: Input): Move | Refusal | null {
  if (input.type !== 'type-move')
    return input.type === 'place' ? input.point : input.type === 'move' ? input.move : null;
  const parsed = kindOf(game).lookOf(game.setup.rules).parse(input.text);
  return parsed.ok ? parsed.move : parsed.refusal;
}

/** What was typed after `/move`. */
export function typedInput(typed: string): PlayerInput {
  return meansPass(typed) ? { type: 'move', move: PASS } : { type: 'type-move', text: typed };
}

/** In any language, since the board's may not be the member's. */
export function meansPass(typed: string): boolean {
  const word = tidyTyping(typed);
  return !/\d/.test(word) && LOCALES.some((locale) => translator(locale)('move.pass-words').split(', ').includes(word));
}
