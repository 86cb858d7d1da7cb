import type { Move, Position } from '../../engine/index.js';
import { carelessMove, type Habits } from '../../kinds/gomoku/computer/careless.js';
import { type Finding, isSolvable, type Limits, openPosition, type SearchPosition } from '../search/contract.js';
import { createRandom, scramble } from '../search/random.js';
import type { Turn } from '../types.js';
import { easyMove, randomMove } from './casual.js';
import { LEVELS, type Level } from './levels.js';

export type Search = (position: SearchPosition, limits: Limits) => Finding;

/** `blindness` and `grid` are for lines other than five. The first is how often the level sees only its own stones. */
type LevelSettings = (Habits & { readonly blindness: number }) | { readonly five: Limits; readonly grid: Limits };

/** Set so that each scores about 75% against the one below. After a change, run the arena and renew docs/computer.md. */
const LEVEL_SETTINGS: Readonly<Record<Exclude<Level, 'random'>, LevelSettings>> = {
  easy: { lapse: 1.6, foresight: 0, whim: 1.5, blindness: 0.25 },
  'easy-2': { lapse: 0.19, foresight: 0.1, whim: 1, blindness: 0.15 },
  'easy-3': { lapse: 0.036, foresight: 0.5, whim: 0.6, blindness: 0.07 },
  'easy-4': { lapse: 0.002, foresight: 1, whim: 0.15, blindness: 0.02 },
  // Even one move deep, the search follows every run of fours, so medium needs a large error to be beatable.
  medium: { five: { noise: 410, nodes: 200, depth: 1 }, grid: { noise: 120, nodes: 200, depth: 1 } },
  'medium-2': { five: { noise: 220, nodes: 200, depth: 1 }, grid: { noise: 35, nodes: 200, depth: 1 } },
  'medium-3': { five: { noise: 10, nodes: 200, depth: 1 }, grid: { noise: 35, nodes: 270 } },
  'medium-4': { five: { noise: 35, nodes: 205 }, grid: { noise: 35, nodes: 750 } },
  'medium-5': { five: { noise: 30, nodes: 440 }, grid: { noise: 30, nodes: 2000 } },
  hard: { five: { noise: 30, nodes: 1150 }, grid: { noise: 30, nodes: 5000 } },
  'hard-2': { five: { noise: 15, nodes: 5500 }, grid: { noise: 15, nodes: 25_000 } },
  expert: { five: { noise: 4, remember: true }, grid: { noise: 4, remember: true } },
};

export function searches(level: Level): boolean {
  return level !== 'random' && LEVELS.includes(level) && 'five' in LEVEL_SETTINGS[level];
}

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
  const settings = LEVEL_SETTINGS[level];
  if ('five' in settings) {
    const own = position.rules.line === 5 ? settings.five : settings.grid;
    const limits = level === 'expert' ? { ...own, outOfTime } : fitted(own, position);
    return search(position, { ...limits, seed }).move;
  }
  const random = createRandom(seed);
  return position.rules.line === 5
    ? carelessMove(position, settings, random)
    : easyMove(position, settings.blindness, random);
}

/** A few nodes would solve the smallest boards, so there the depth is held down too. */
function fitted(limits: Limits, { rules }: Position): Limits {
  return isSolvable(rules) ? { depth: 2, ...limits } : limits;
}
