import { type Cell, type Move, PASS, type Point, sideOfMove } from './board.js';
import { PLAYING } from './freestyle.js';
import type { Ban, MoveRefusal, Position, Rules, Sequence } from './rule-set.js';
import { heightOf, ruleSetOf, rulesFault } from './rules.js';

export type Played =
  { readonly ok: true; readonly position: Position } | { readonly ok: false; readonly refusal: MoveRefusal };

type Draft = { -readonly [Key in keyof Position]: Position[Key] } & { moves: Move[]; cells: Cell[] };

/** The position after `moves`. Throws a RangeError for rules that make no game or a move that `play` would refuse. */
export function createPosition(rules: Rules, moves: readonly Move[] = []): Position {
  const fault = rulesFault(rules);
  if (fault) throw new RangeError(`These rules make no game: ${fault}`);
  const cells = new Array<Cell>(rules.size * heightOf(rules)).fill(null);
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

/** The position after the first `played` moves, and after each one that follows. */
export function positionsFrom({ rules, moves }: Sequence, played: number): Position[] {
  const positions = [createPosition(rules, moves.slice(0, played))];
  for (let count = played + 1; count <= moves.length; count++) {
    const next = count > (rules.given ?? 0) ? play(positions[positions.length - 1], moves[count - 1]) : null;
    positions.push(next?.ok ? next.position : createPosition(rules, moves.slice(0, count)));
  }
  return positions;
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

export function refusalOf(position: Position, move: Move): MoveRefusal | null {
  return position.result.status === 'playing' ? ruleSetOf(position.rules).refusalOf(position, move) : 'game-over';
}

/** The ban that the side to move would break on this point. */
export function banAt(position: Pick<Position, 'rules' | 'cells' | 'toMove'>, point: Point): Ban | null {
  return ruleSetOf(position.rules).banAt?.(position, point) ?? null;
}

/** Whether the opponent has just passed. A given pass does not count: it may only say whose turn it is. */
export function passWouldDraw({ rules, moves }: Pick<Position, 'rules' | 'moves'>): boolean {
  return moves.at(-1) === PASS && moves.length > (rules.given ?? 0);
}

export function winningLine({ result }: Position): readonly Point[] {
  return result.status === 'win' ? result.line : [];
}

export function bannedPoints(position: Position): Point[] {
  if (position.result.status !== 'playing' || !ruleSetOf(position.rules).banAt) return [];
  return [...position.cells.keys()].filter((point) => banAt(position, point));
}

/** The points where the side to move may play without breaking a ban. Passing is not listed. */
export function legalPoints(position: Position): Point[] {
  return [...position.cells.keys()].filter((point) => !refusalOf(position, point) && !banAt(position, point));
}

function advance(draft: Draft, move: Move): void {
  draft.result = ruleSetOf(draft.rules).advance(draft, move);
  draft.moves.push(move);
  draft.toMove = sideOfMove(draft.moves.length);
}

function advanceGiven(draft: Draft, move: Move): void {
  if (move !== PASS) draft.cells[move] = draft.toMove;
  draft.result = draft.cells.includes(null) ? PLAYING : { status: 'draw', reason: 'full-board' };
  draft.moves.push(move);
  draft.toMove = sideOfMove(draft.moves.length);
}
