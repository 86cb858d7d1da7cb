// Works out a puzzle's goal: its quickest win, with every right move at every step.

import { winningAnswers } from '../../src/computer/exact/answers.js';
import { Budget, TooHard } from '../../src/computer/exact/exact.js';
import { FieldSearch } from '../../src/computer/exact/field-search.js';
import { gridField } from '../../src/computer/grid/field.js';
import type { Move, Position } from '../../src/engine/index.js';
import { fiveField } from '../../src/kinds/gomoku/computer/five/field.js';
import type { Goal } from '../../src/kinds/index.js';

export const LONGEST = 10;
/** Each move more makes the quiet ones about fifty times as costly to rule out. */
const WITH_ANY_MOVE = { usually: 5, atMost: 6 };
const MOST_STONES = 30_000_000;
/** Keeps the bank small. */
const MOST_ANSWERS = 1500;

/**
 * Null if there is no win, or it cannot be worked out exactly. A long win is set as one by threats alone, if it is one.
 * `line` is a win that is known, which stays the main line as far as it is right.
 */
export function solve(position: Position, line: readonly Move[]): Goal | null {
  if (position.rules.line !== 5) return solveOn(position, false, line);
  const isLong = line.length > 2 * WITH_ANY_MOVE.usually;
  return solveOn(position, isLong, line) ?? solveOn(position, !isLong, line);
}

export function solveOn(start: Position, byThreats: boolean, preferred: readonly Move[]): Goal | null {
  const fieldOf = start.rules.line === 5 ? fiveField : gridField;
  const search = new FieldSearch(fieldOf, start, new Budget(MOST_STONES), { byThreats, tableBits: 22 });
  const limits = { longest: byThreats ? LONGEST : WITH_ANY_MOVE.atMost, mostAnswers: MOST_ANSWERS };
  try {
    const answers = winningAnswers(search, start, limits, preferred);
    return answers.length > 0 ? { type: 'win', byThreats, answers } : null;
  } catch (error) {
    if (error instanceof TooHard) return null;
    throw error;
  }
}
