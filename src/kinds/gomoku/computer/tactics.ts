// What a move makes in five in a row. Each name is checked against the rules, Renju's bans included.
import type { Tactic } from '../../../computer/coach/tactics.js';
import {
  banAt,
  DIRECTIONS,
  type Direction,
  distance,
  type Move,
  other,
  PASS,
  type Point,
  type Position,
  refusalOf,
  type Side,
  stepFrom,
} from '../../../engine/index.js';
import { Shape } from './five/codes.js';
import { shapeOf } from './five/shapes.js';

const REACH = 5;

export function tacticOf(position: Position, point: Move): Tactic | null {
  if (point === PASS || refusalOf(position, point)) return null;
  const shapes = DIRECTIONS.map((direction) => shapeAlong(position, point, position.toMove, direction));
  if (shapes.includes(Shape.FIVE)) return 'five';
  if (Math.max(...shapes) < Shape.OPEN_THREE || banAt(position, point)) return null;
  // The stone is down, and the same side is still to move.
  const after = { ...position, cells: position.cells.with(point, position.toMove) };
  const fivesOn = (direction: Direction): Point[] => pointsMaking(after, point, direction, Shape.FIVE);
  const fours = DIRECTIONS.flatMap((direction, index) =>
    shapes[index] >= Shape.CLOSED_FOUR ? [fivesOn(direction)] : [],
  );
  const threes = DIRECTIONS.filter((direction, index) => {
    const isThree = shapes[index] === Shape.OPEN_THREE || shapes[index] === Shape.WIDE_THREE;
    return isThree && pointsMaking(after, point, direction, Shape.OPEN_FOUR).some((next) => !banAt(after, next));
  }).length;
  const fives = fours.flat();
  // Two points that make five in one line are the ends of four in a row, or else they belong to two fours.
  const areEnds = fours.length === 1 && fives.length > 1 && distance(position.rules.size, fives[0], fives[1]) === 5;
  if (fives.length > 1) return areEnds ? 'open-four' : 'double-four';
  if (fives.length === 0) return threes > 1 ? 'double-three' : threes > 0 ? 'open-three' : null;
  if (banAt({ ...after, toMove: other(after.toMove) }, fives[0])) return 'ban-trap';
  return threes > 0 ? 'four-three' : 'four';
}

function pointsMaking(position: Position, through: Point, direction: Direction, shape: number): Point[] {
  return [-4, -3, -2, -1, 1, 2, 3, 4]
    .map((steps) => stepFrom(position.rules.size, through, direction, steps))
    .filter(
      (point) => position.cells[point] === null && shapeAlong(position, point, position.toMove, direction) === shape,
    );
}

/** The `Shape` that a side's stone on `point` would make along one line. */
export function shapeAlong({ rules, cells }: Position, point: Point, side: Side, direction: Direction): number {
  let [own, blocked] = [0, 0];
  for (let bit = 0; bit < 2 * REACH; bit++) {
    const steps = bit < REACH ? bit - REACH : bit - REACH + 1;
    // Off the board there is no cell, which blocks as a stone does.
    const cell = cells[stepFrom(rules.size, point, direction, steps)];
    if (cell === side) own |= 1 << bit;
    else if (cell !== null) blocked |= 1 << bit;
  }
  return shapeOf(rules.ruleSet, side === 'x' ? 0 : 1, own, blocked);
}
