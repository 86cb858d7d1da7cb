import { type Cell, type Move, PASS, type Point, type Side, sideOfMove } from './board.js';
import { centreOf, DIRECTIONS, runLength, runThrough } from './lines.js';
import type { Ban } from './renju.js';
import { RULE_SETS, type Rules, rulesFault } from './rules.js';

export const DRAWS = ['full-board', 'passes'] as const;

export type Result =
  | { readonly status: 'playing' }
  | { readonly status: 'win'; readonly winner: Side; readonly reason: 'line' | Ban; readonly line: readonly Point[] }
  | { readonly status: 'draw'; readonly reason: (typeof DRAWS)[number] };

export interface Position {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  readonly cells: readonly Cell[];
  readonly toMove: Side;
  /** A win by the opponent's banned move has an empty `line`. */
  readonly result: Result;
}

export type MoveRefusal = 'game-over' | 'out-of-range' | 'taken' | 'centre-first' | 'no-passing' | 'early-pass';
export type Played =
  { readonly ok: true; readonly position: Position } | { readonly ok: false; readonly refusal: MoveRefusal };

type Draft = { -readonly [Key in keyof Position]: Position[Key] } & { moves: Move[]; cells: Cell[] };

const PLAYING: Result = { status: 'playing' };

/** The position after `moves`. Throws a RangeError for rules that make no game or a move that `play` would refuse. */
export function createPosition(rules: Rules, moves: readonly Move[] = []): Position {
  const fault = rulesFault(rules);
  if (fault) throw new RangeError(`These rules make no game: ${fault}`);
  const cells = new Array<Cell>(rules.size * rules.size).fill(null);
  const draft: Draft = { rules, moves: [], cells, toMove: 'x', result: PLAYING };
  for (const move of moves) {
    const isGiven = draft.moves.length < (rules.given ?? 0);
    const refusal = refusalOf(draft, move);
    const isOverlooked = isGiven && (move === PASS || refusal === 'centre-first');
    if (refusal && !isOverlooked) throw new RangeError(`Move ${draft.moves.length + 1} is refused: ${refusal}`);
    (isGiven ? advanceGiven : advance)(draft, move);
  }
  return draft;
}

/** Plays a move and leaves `position` as it was. A banned move is played, and loses; `banAt` tells beforehand. */
export function play(position: Position, move: Move): Played {
  const refusal = refusalOf(position, move);
  if (refusal) return { ok: false, refusal };
  const draft: Draft = { ...position, moves: [...position.moves], cells: [...position.cells] };
  advance(draft, move);
  return { ok: true, position: draft };
}

/** Takes a pass or a stone on an empty point as given, whatever the rules say of it or of the game so far. */
export function playGiven(position: Position, move: Move): Position {
  const { rules, moves, cells } = position;
  const draft: Draft = {
    ...position,
    rules: { ...rules, given: moves.length + 1 },
    moves: [...moves],
    cells: [...cells],
  };
  advanceGiven(draft, move);
  return draft;
}

export function refusalOf({ rules, moves, cells, result }: Position, move: Move): MoveRefusal | null {
  const { passAfter, centreOpening } = RULE_SETS[rules.ruleSet];
  if (result.status !== 'playing') return 'game-over';
  if (move === PASS) {
    if (passAfter === undefined) return 'no-passing';
    return moves.length < passAfter ? 'early-pass' : null;
  }
  if (!Number.isInteger(move) || move < 0 || move >= cells.length) return 'out-of-range';
  if (cells[move] !== null) return 'taken';
  if (centreOpening && moves.length === 0 && move !== centreOf(rules.size)) return 'centre-first';
  return null;
}

/** The ban that the side to move would break on this point. */
export function banAt(
  { rules, cells, toMove }: Pick<Position, 'rules' | 'cells' | 'toMove'>,
  point: Point,
): Ban | null {
  if (toMove !== 'x' || cells[point] !== null) return null;
  return RULE_SETS[rules.ruleSet].ban?.(cells, rules.size, point) ?? null;
}

/** Whether the opponent has just passed. A given pass does not count: it may only say whose turn it is. */
export function passWouldDraw({ rules, moves }: Pick<Position, 'rules' | 'moves'>): boolean {
  return moves.at(-1) === PASS && moves.length > (rules.given ?? 0);
}

export function winningLine({ result }: Position): readonly Point[] {
  return result.status === 'win' ? result.line : [];
}

export function bannedPoints(position: Position): Point[] {
  if (position.result.status !== 'playing' || !RULE_SETS[position.rules.ruleSet].ban) return [];
  return [...position.cells.keys()].filter((point) => banAt(position, point));
}

/** The points where the side to move may play without breaking a ban. Passing is not listed. */
export function legalPoints(position: Position): Point[] {
  return [...position.cells.keys()].filter((point) => !refusalOf(position, point) && !banAt(position, point));
}

function advance(draft: Draft, move: Move): void {
  if (move === PASS) {
    if (passWouldDraw(draft)) draft.result = { status: 'draw', reason: 'passes' };
  } else {
    const ban = banAt(draft, move);
    draft.cells[move] = draft.toMove;
    draft.result = ban ? { status: 'win', winner: 'o', reason: ban, line: [] } : resultOfStone(draft, move);
  }
  draft.moves.push(move);
  draft.toMove = sideOfMove(draft.moves.length);
}

function advanceGiven(draft: Draft, move: Move): void {
  if (move !== PASS) draft.cells[move] = draft.toMove;
  draft.result = draft.cells.includes(null) ? PLAYING : { status: 'draw', reason: 'full-board' };
  draft.moves.push(move);
  draft.toMove = sideOfMove(draft.moves.length);
}

function resultOfStone({ rules, cells, toMove }: Position, point: Point): Result {
  const longerWins = RULE_SETS[rules.ruleSet].longerLineWins[toMove];
  for (const direction of DIRECTIONS) {
    const length = runLength(cells, rules.size, point, direction);
    if (length === rules.line || (longerWins && length > rules.line)) {
      return { status: 'win', winner: toMove, reason: 'line', line: runThrough(cells, rules.size, point, direction) };
    }
  }
  return cells.includes(null) ? PLAYING : { status: 'draw', reason: 'full-board' };
}
