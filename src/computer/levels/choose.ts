// Plays a move at a level, by the settings that a kind of game gives that level.
import { banAt, type Move, PASS, type Point, type Position, type Rules, refusalOf } from '../../engine/index.js';
import { openPosition, type Search, type SearchLimits } from '../search/contract.js';
import { createRandom, type Random, scramble } from '../search/random.js';
import { heedsTheClock, LEVELS, type Level } from './levels.js';

export interface Question {
  rules: Rules;
  moves: readonly Move[];
  level: Level;
  /** One seed may serve a whole game: it is mixed with the move number. */
  seed: number;
}

/** How a level plays: by a rule of thumb, or by a search within limits. */
export type LevelSetting = ((position: Position, random: Random) => Move) | SearchLimits;

export interface Mover {
  settingOf(level: Level, rules: Rules): LevelSetting;
  search: Search;
}

export function seedOf(gameSeed: number, moves: readonly Move[]): number {
  return scramble(gameSeed) + moves.length;
}

/** Null if the level searches. */
export function moveWithoutSearch(settingOf: Mover['settingOf'], { rules, moves, level, seed }: Question): Move | null {
  if (!LEVELS.includes(level)) throw new RangeError(`Unknown level "${level}"; the levels are ${LEVELS.join(', ')}`);
  const setting = settingOf(level, rules);
  return typeof setting === 'function' ? setting(openPosition(rules, moves), createRandom(seedOf(seed, moves))) : null;
}

export function chooseMove(
  { settingOf, search }: Mover,
  position: Position,
  { level, seed: gameSeed }: Pick<Question, 'level' | 'seed'>,
  outOfTime?: () => boolean,
): Move {
  const [setting, seed] = [settingOf(level, position.rules), seedOf(gameSeed, position.moves)];
  if (typeof setting === 'function') return setting(position, createRandom(seed));
  return search(position, { ...setting, seed, outOfTime: heedsTheClock(level) ? outOfTime : undefined }).move;
}

export function randomMove(position: Position, random: Random): Move {
  return bestAllowed(position, random);
}

/** The allowed point of the highest rank, or a pass. Bans are costly to find, so only a new leader is checked for one. */
export function bestAllowed(position: Position, rank: (point: Point) => number): Move {
  let best = PASS;
  let bestRank = -Infinity;
  for (let point = 0; point < position.cells.length; point++) {
    if (refusalOf(position, point)) continue;
    const pointRank = rank(point);
    if (pointRank <= bestRank || banAt(position, point)) continue;
    best = point;
    bestRank = pointRank;
  }
  return best;
}
