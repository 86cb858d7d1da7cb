// Plays seeded games between the computer's levels, and keeps the positions that the bank has room for.

import { searcherFor } from '../../bench/computer/searcher.js';
import { chooseMove } from '../../src/computer/levels/choose.js';
import type { Level } from '../../src/computer/levels/levels.js';
import { afterMove, lengthOf } from '../../src/computer/search/contract.js';
import { createRandom, type Random } from '../../src/computer/search/random.js';
import { createPosition, type Position, type Rules } from '../../src/engine/index.js';
import { lineOf, type Theme } from '../../src/kinds/index.js';
import { faultOf } from './check.js';
import { type Found, findFive, findGrid } from './find.js';
import { shapeKey } from './symmetry.js';

/** How many puzzles of a theme are wanted, by the winner's moves from 1 up. Each side to move gets half. */
type Plan = Partial<Record<Theme, readonly number[]>>;

const GOMOKU: Plan = {
  five: [50, 110],
  'four-three': [0, 0, 190, 40, 36, 24, 14, 8, 6, 4],
  'double-three': [0, 0, 70, 36, 24, 12, 8, 4, 2, 2],
  fours: [0, 0, 24, 100, 50, 26, 14, 10, 6, 4],
  defence: [90],
};
const FIVE_LEVELS: readonly Level[] = ['easy', 'easy-2', 'easy-3', 'easy-4', 'medium', 'medium-2'];
const GRID_LEVELS: readonly Level[] = ['random', 'random', 'easy', 'medium'];

interface Batch {
  readonly rules: Rules;
  readonly plan: Plan;
  /** It stops here even if some room is left, since a few kinds are rare or impossible. */
  readonly games: number;
}

export const BATCHES: readonly Batch[] = [
  { rules: { size: 15, line: 5, ruleSet: 'freestyle' }, plan: GOMOKU, games: 12_000 },
  // Only White wins by a ban, so half of that room stays empty.
  {
    rules: { size: 15, line: 5, ruleSet: 'renju' },
    plan: { ...GOMOKU, ban: [0, 90, 70, 50, 30, 16, 10, 6, 4, 4] },
    games: 16_000,
  },
  { rules: { size: 3, line: 3, ruleSet: 'freestyle' }, plan: { fork: [0, 60, 30], block: [70] }, games: 5000 },
  { rules: { size: 4, line: 4, ruleSet: 'freestyle' }, plan: { 'win-4': [10, 50, 40, 10] }, games: 5000 },
  { rules: { size: 5, line: 4, ruleSet: 'freestyle' }, plan: { 'win-5': [6, 40, 40, 20, 6] }, games: 800 },
];

/** The positions in which a move was made. */
function playGame(rules: Rules, random: Random, seed: number): Position[] {
  const choices = rules.line === 5 ? FIVE_LEVELS : GRID_LEVELS;
  const levels = [0, 1].map(() => choices[Math.floor(random() * choices.length)]);
  const positions: Position[] = [];
  for (let position = createPosition(rules); position.result.status === 'playing' && positions.length < 70; ) {
    positions.push(position);
    const level = levels[position.moves.length % 2];
    position = afterMove(position, chooseMove(searcherFor(rules), position, { level, seed }));
  }
  return positions.slice(rules.line === 5 ? 8 : 1);
}

/** A game gives one puzzle at most, so that no two look alike. `seen` holds the shapes that are taken. */
export function makePuzzles({ rules, plan, games }: Batch, seed: number, seen: Set<string>): Found[] {
  const random = createRandom(seed);
  const found: Found[] = [];
  const counts = new Map<string, number>();
  for (let game = 0; game < games; game++) {
    for (const position of playGame(rules, random, seed + game)) {
      const category = (theme: Theme, length: number): string => `${position.toMove} ${theme} ${length}`;
      const isWanted = (theme: Theme, length: number): boolean =>
        (counts.get(category(theme, length)) ?? 0) < (plan[theme]?.[length - 1] ?? 0) / 2;
      const puzzle = (rules.line === 5 ? findFive : findGrid)(position, isWanted);
      if (!puzzle || seen.has(shapeKey(position)) || faultOf(puzzle)) continue;
      const taken = category(puzzle.theme, lengthOf(lineOf(puzzle.goal.answers)));
      counts.set(taken, (counts.get(taken) ?? 0) + 1);
      seen.add(shapeKey(position));
      found.push(puzzle);
      break;
    }
  }
  return found;
}
