import { type Direction, type Point, type Position, type Side, stepFrom } from '../../../engine/index.js';
import { shapeOf } from './five/shapes.js';

const REACH = 5;

/** The `Shape` that a side's stone on `point` would make along one line, in a game of five in a row. */
export function shapeAlong(
  { rules, cells }: Pick<Position, 'rules' | 'cells'>,
  point: Point,
  side: Side,
  direction: Direction,
): number {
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
