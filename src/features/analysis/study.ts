// A line of moves with a place in it, and what has been tried from there. Pure.
import {
  createPosition,
  type Irregularity,
  type Move,
  type Position,
  type ReadRecord,
  type Rules,
  rulesAlong,
} from '../../engine/index.js';
import type { KindName } from '../../kinds/index.js';

export interface Study {
  /** That of the interaction that made it. */
  readonly id: string;
  /** Rises with every change. Buttons name the step that they are for. */
  readonly step: number;
  readonly kind: KindName;
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** How many of the moves stand for stones that were set up. */
  readonly setupStones: number;
  readonly asText: boolean;
  /** How many moves are on the board, counting along the variation if there is one. */
  readonly shown: number;
  /** The moves that were tried, after `from` of the record's. They are kept while the member steps back. */
  readonly variation: { readonly from: number; readonly moves: readonly Move[] } | null;
}

/** What a member should know of how their record was taken. */
export interface Remarks {
  readonly irregularities: readonly Irregularity[];
  readonly ofReader: ReadRecord['remark'];
  readonly isSizeAssumed: boolean;
  readonly areRulesAssumed: boolean;
}

/** It stands at the end of its record. */
export function newStudy(record: Omit<Study, 'step' | 'shown' | 'variation'>): Study {
  return { ...record, step: 0, shown: record.moves.length, variation: null };
}

/** The moves that the arrows run along. */
function lineOf({ moves, variation }: Study): readonly Move[] {
  return variation ? [...moves.slice(0, variation.from), ...variation.moves] : moves;
}

export function movesShown(study: Study): Move[] {
  return lineOf(study).slice(0, study.shown);
}

/** How many of the moves on the board are the record's. */
export function playedOf({ shown, variation }: Study): number {
  return Math.min(shown, variation?.from ?? shown);
}

export function positionShown(study: Study): Position {
  const shown = movesShown(study);
  return createPosition(rulesAlong(study.rules, study.moves, shown), shown);
}

export function rangeOf(study: Study): { first: number; at: number; last: number } {
  return { first: study.setupStones, at: study.shown, last: lineOf(study).length };
}

export function steppedTo(study: Study, target: number): Study {
  const { first, last } = rangeOf(study);
  return { ...study, shown: Math.min(Math.max(target, first), last) };
}

/** The move must be allowed. The move that comes next anyway only steps on, and any other replaces the variation's rest. */
export function trying(study: Study, move: Move): Study {
  const [{ moves, shown }, from] = [study, playedOf(study)];
  const next = { ...study, shown: shown + 1 };
  if (lineOf(study)[shown] === move) return next;
  if (from === shown && moves[shown] === move) return { ...next, variation: null };
  return { ...next, variation: { from, moves: [...movesShown(study).slice(from), move] } };
}
