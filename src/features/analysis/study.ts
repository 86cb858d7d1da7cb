// A study is a record of moves, the place in it that is shown, and the moves that were tried from there. Pure.
import { z } from 'zod';
import { createPosition, type Move, type Position, rulesAlong } from '../../engine/index.js';
import { KIND_NAMES } from '../../kinds/index.js';
import { STORED_RULES } from '../../store/stored-game.js';

const MOVES = z.array(z.int()).readonly();

/** The JSON in `studies.state`. */
export const STORED_STUDY = z.object({
  kind: z.enum(KIND_NAMES),
  rules: STORED_RULES,
  moves: MOVES,
  /** How many of the moves stand for stones that were set up. */
  setupStones: z.int(),
  asText: z.boolean(),
  /** How many moves are on the board, counting along the variation if there is one. */
  shown: z.int(),
  /** The moves that were tried, after `from` of the record's. They are kept while the member steps back. */
  variation: z.object({ from: z.int(), moves: MOVES }).nullable(),
});

export interface Study extends Readonly<z.infer<typeof STORED_STUDY>> {
  /** The id of the interaction that made it. */
  readonly id: string;
  /** Rises with every change. Buttons name the step that they are for. */
  readonly step: number;
}

/** A new study shows the end of its record. */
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

/** Tries a legal move. If it comes next anyway, the board steps on. Otherwise it replaces the rest of the variation. */
export function trying(study: Study, move: Move): Study {
  const [{ moves, shown }, from] = [study, playedOf(study)];
  const next = { ...study, shown: shown + 1 };
  if (lineOf(study)[shown] === move) return next;
  if (from === shown && moves[shown] === move) return { ...next, variation: null };
  return { ...next, variation: { from, moves: [...movesShown(study).slice(from), move] } };
}
