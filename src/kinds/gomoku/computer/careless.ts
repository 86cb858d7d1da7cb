// The levels of five in a row that look no further than their own move, and overlook what people overlook.

import { bestAllowed } from '../../../computer/levels/choose.js';
import type { Random } from '../../../computer/search/random.js';
import {
  centreOf,
  DIRECTIONS,
  type Direction,
  focusOf,
  type Move,
  other,
  type Point,
  type Position,
  type Side,
  stepFrom,
} from '../../../engine/index.js';
import { Shape, Threat } from './five/codes.js';
import { threatOf } from './five/threats.js';
import { shapeAlong } from './tactics.js';

export interface Habits {
  /** The odds of missing a solid three that the opponent has just made along a row or a column. */
  readonly lapse: number;
  /** The chance, each move, of looking for points that make two threats at once. */
  readonly foresight: number;
  /** The most by which a quiet move's worth is misjudged, as a share of it. */
  readonly whim: number;
}

/** What multiplies the odds of a lapse. */
const ODDS = { diagonal: 2.5, split: 2.5, far: 4, four: 0.1 };
/** A line is far unless the opponent's last stone is on it, at one of these steps from the point. */
const NEAR = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

/** By `Shape`, up to a closed four. A four with nothing behind it is worth less than an open three. */
const WORTH = [0, 1, 2, 4, 5, 9, 12, 14, 14, 16, 38, 44, 26];
const BLOCKING_SHARE = 0.8;
/** The threats to make or to stop, most urgent first. Each outranks any sum of `WORTH`. */
const URGENT: readonly (readonly [threat: number, whose: 'own' | 'theirs', isFork: boolean])[] = [
  [Threat.FIVE, 'own', false],
  [Threat.FIVE, 'theirs', false],
  [Threat.OPEN_FOUR, 'own', false],
  [Threat.FOUR_THREE, 'own', true],
  [Threat.OPEN_FOUR, 'theirs', false],
  [Threat.FOUR_THREE, 'theirs', true],
  [Threat.DOUBLE_THREE, 'own', true],
  [Threat.DOUBLE_THREE, 'theirs', true],
];
const URGENCY_STEP = 10_000;

export function carelessMove({ lapse, foresight, whim }: Habits, position: Position, random: Random): Move {
  const { rules, cells, moves, toMove } = position;
  if (cells.every((cell) => cell === null)) return centreOf(rules.size);
  const [them, last] = [other(toMove), focusOf(rules.size, moves)];
  const seesForks = random() < foresight;
  // A whole line is either noticed or not, so a three is never seen from one end alone.
  const luck = new Map<number, number>();

  function noticed(point: Point, direction: Direction, index: number): number {
    const shape = shapeAlong(position, point, them, direction);
    if (shape < Shape.CLOSED_FOUR) return shape;
    const [row, column] = [Math.floor(point / rules.size), point % rules.size];
    const line = 4 * (row * direction[1] - column * direction[0]) + index;
    if (!luck.has(line)) luck.set(line, random());
    const odds =
      lapse *
      (direction[0] && direction[1] ? ODDS.diagonal : 1) *
      (isSolid(position, point, them, direction, shape === Shape.FIVE ? 4 : 3) ? 1 : ODDS.split) *
      (NEAR.some((steps) => stepFrom(rules.size, point, direction, steps) === last) ? 1 : ODDS.far) *
      (shape === Shape.FIVE ? ODDS.four : 1);
    return (luck.get(line) ?? 1) < odds / (1 + odds) ? Shape.DEAD : shape;
  }

  return bestAllowed(position, (point) => {
    if (!hasNeighbour(position, point)) return 0;
    const own = DIRECTIONS.map((direction) => shapeAlong(position, point, toMove, direction));
    const theirs = DIRECTIONS.map((direction, index) => noticed(point, direction, index));
    const threats = { own: threatOf(own, false), theirs: threatOf(theirs, false) };
    const rank = URGENT.findIndex(([threat, whose, isFork]) => threats[whose] === threat && (seesForks || !isFork));
    const worth = (1 + worthOf(own) + BLOCKING_SHARE * worthOf(theirs)) * (1 + whim * random());
    return rank < 0 ? worth : worth + URGENCY_STEP * (URGENT.length - rank);
  });
}

function worthOf(shapes: readonly number[]): number {
  return shapes.reduce((sum, shape) => sum + (WORTH[shape] ?? 0), 0);
}

/** Whether that many of a side's stones run from the point without a gap. */
function isSolid({ rules, cells }: Position, point: Point, side: Side, direction: Direction, stones: number): boolean {
  const isOwn = (steps: number): boolean => cells[stepFrom(rules.size, point, direction, steps)] === side;
  return [1, -1].some((sign) => [1, 2, 3, 4].slice(0, stones).every((steps) => isOwn(sign * steps)));
}

function hasNeighbour({ rules, cells }: Position, point: Point): boolean {
  return DIRECTIONS.some((direction) =>
    [-2, -1, 1, 2].some((steps) => cells[stepFrom(rules.size, point, direction, steps)]),
  );
}
