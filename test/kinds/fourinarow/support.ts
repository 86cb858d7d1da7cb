import { afterMove } from '../../../src/computer/search/contract.js';
import { createPosition, legalPoints } from '../../../src/engine/index.js';
import { RULES } from '../../../src/kinds/fourinarow/rules.js';
import { drop, EMPTY } from '../../../src/kinds/fourinarow/solver/bitboard.js';

/** From columns that count from 1. */
export const movesOf = (columns) => [...columns].map((digit) => Number(digit) - 1);
export const positionOf = (columns) => createPosition(RULES, movesOf(columns));
export const boardOf = (moves) => moves.reduce(drop, EMPTY);

/** A game of random moves that has not ended. */
export function randomGame(discs, random) {
  let position = createPosition(RULES);
  while (position.moves.length < discs) {
    const next = legalPoints(position)
      .map((column) => afterMove(position, column))
      .filter(({ result }) => result.status === 'playing');
    position = next[Math.floor(random() * next.length)] ?? createPosition(RULES);
  }
  return position;
}

/** The solver's score by plain minimax over the engine's rules. */
export function minimax(position, known = new Map()) {
  const { result, moves, cells } = position;
  if (result.status !== 'playing') return result.status === 'win' ? Math.ceil(moves.length / 2) - 22 : 0;
  const key = cells.join();
  if (!known.has(key)) {
    known.set(key, Math.max(...legalPoints(position).map((column) => 0 - minimax(afterMove(position, column), known))));
  }
  return known.get(key);
}
