import type { Move, Position } from '../engine/index.js';
import { easyMove, randomMove } from './casual.js';
import { type Finding, isSolvable, type Limits, openPosition, type SearchPosition } from './contract.js';
import { LEVELS, type Level } from './levels.js';
import { createRandom, scramble } from './random.js';
import type { Turn } from './types.js';

export type Search = (position: SearchPosition, limits: Limits) => Finding;

/** The search is passed in, so that the event loop can play the light turns without loading the heavy one. */
export function chooseMove({ rules, moves, level, seed }: Turn, search: Search, outOfTime?: () => boolean): Move {
  if (!LEVELS.includes(level)) throw new RangeError(`Unknown level "${level}"; the levels are ${LEVELS.join(', ')}`);
  return moveAtLevel(openPosition(rules, moves), level, seed, search, outOfTime);
}

export function moveAtLevel(
  position: Position,
  level: Level,
  gameSeed: number,
  search: Search,
  outOfTime?: () => boolean,
): Move {
  const seed = scramble(gameSeed) + position.moves.length;
  if (level === 'random') return randomMove(position, createRandom(seed));
  if (level === 'easy') return easyMove(position, createRandom(seed));
  return search(position, { ...limitsOf(level, position, outOfTime), seed }).move;
}

function limitsOf(level: Level, { rules }: Position, outOfTime?: () => boolean): Limits {
  if (level === 'expert') return { noise: 4, remember: true, outOfTime };
  // Even one move deep, the search follows every run of fours, so medium needs a large error to be beatable.
  if (level === 'medium') return { noise: rules.line === 5 ? 200 : 120, nodes: 200, depth: 1 };
  // That many nodes would solve the smallest boards, so there the depth is held down too.
  return { noise: 30, nodes: 5000, depth: isSolvable(rules) ? 2 : undefined };
}
