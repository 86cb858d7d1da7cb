import type { Move, Position } from '../engine/index.js';
import { easyMove, randomMove } from './casual.js';
import { type Finding, isSolvable, type Limits, openPosition, type Setup } from './contract.js';
import { LEVELS, type Level } from './levels.js';
import { createRandom, scramble } from './random.js';
import type { Turn } from './types.js';

export type Search = (setup: Setup, limits: Limits) => Finding;

/** The search is passed in, so that the event loop can play the light turns without loading the heavy one. */
export function chooseMove(turn: Turn, search: Search, outOfTime?: () => boolean): Move {
  const { rules, moves, level } = turn;
  if (!LEVELS.includes(level)) throw new RangeError(`Unknown level "${level}"; the levels are ${LEVELS.join(', ')}`);
  const position = openPosition(rules, moves);
  const seed = scramble(turn.seed) + moves.length;
  if (level === 'random') return randomMove(position, createRandom(seed));
  if (level === 'easy') return easyMove(position, createRandom(seed));
  return search(position, { ...limitsOf(level, position, outOfTime), seed }).move;
}

function limitsOf(level: Level, { rules }: Position, outOfTime?: () => boolean): Limits {
  if (level === 'expert') return { noise: 4, remember: true, outOfTime };
  // Any useful number of nodes would solve the small boards, so there the depth is held down too.
  const small = rules.line !== 5;
  if (level === 'medium') return { noise: 120, nodes: 200, depth: small ? 1 : 2 };
  return { noise: 30, nodes: 5000, depth: isSolvable(rules) ? 2 : undefined };
}
