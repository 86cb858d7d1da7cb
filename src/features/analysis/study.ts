// A line of moves with a place in it, and what has been tried from there. Pure.
import {
  createPosition,
  type Irregularity,
  type Move,
  type Position,
  type Rules,
  rulesAlong,
} from '../../engine/index.js';
import type { KindName } from '../../game/kinds.js';

export interface Study {
  /** That of the interaction that made it. */
  readonly id: string;
  /** Rises with every change. Buttons name the step that they are for. */
  readonly step: number;
  readonly kind: KindName;
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** How many of the moves stand for stones that were set up. */
  readonly setup: number;
  readonly asText: boolean;
  /** How many of the moves are on the board, and the moves tried after them. */
  readonly played: number;
  readonly tried: readonly Move[];
}

/** What a member should know of how their record was taken. */
export interface Remarks {
  readonly irregularities: readonly Irregularity[];
  readonly isSizeAssumed: boolean;
  readonly areRulesAssumed: boolean;
}

/** It stands at the end of its record. */
export function newStudy(record: Omit<Study, 'step' | 'played' | 'tried'>): Study {
  return { ...record, step: 0, played: record.moves.length, tried: [] };
}

export function movesShown({ moves, played, tried }: Study): Move[] {
  return [...moves.slice(0, played), ...tried];
}

export function positionShown(study: Study): Position {
  const shown = movesShown(study);
  return createPosition(rulesAlong(study.rules, study.moves, shown), shown);
}

/** The arrows run along the tried moves while there are any, and otherwise along the record. */
export function rangeOf({ moves, setup, played, tried }: Study): { first: number; at: number; last: number } {
  const at = played + tried.length;
  return { first: setup, at, last: tried.length > 0 ? at : moves.length };
}

export function steppedTo(study: Study, target: number): Study {
  const { first, last } = rangeOf(study);
  const at = Math.min(Math.max(target, first), last);
  const staysAside = study.tried.length > 0 && at > study.played;
  return staysAside
    ? { ...study, tried: study.tried.slice(0, at - study.played) }
    : { ...study, played: at, tried: [] };
}

/** The move must be allowed. The record's own next move only steps on. */
export function trying(study: Study, move: Move): Study {
  const { moves, played, tried } = study;
  const followsRecord = tried.length === 0 && moves[played] === move;
  return followsRecord ? { ...study, played: played + 1 } : { ...study, tried: [...tried, move] };
}
