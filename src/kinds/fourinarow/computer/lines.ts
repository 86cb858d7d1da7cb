// The board as a person reads it: the lines of four that pass through a cell.
import { type Cell, DIRECTIONS, other, type Point, type Side, stepFrom } from '../../../engine/index.js';
import { HEIGHT, WIDTH } from '../rules.js';

export type Slant = 'across' | 'up' | 'diagonal';

const POINTS = [...Array(WIDTH * HEIGHT).keys()];
const LINES = DIRECTIONS.flatMap((direction) => {
  const slant: Slant = direction[0] === 0 ? 'across' : direction[1] === 0 ? 'up' : 'diagonal';
  return POINTS.map((first) => ({
    slant,
    points: [0, 1, 2, 3].map((steps) => stepFrom(WIDTH, first, direction, steps, HEIGHT)),
  })).filter(({ points }) => !points.includes(-1));
});
const LINES_BY_POINT = POINTS.map((point) => LINES.filter(({ points }) => points.includes(point)));

/** Those that `side` can still complete, with how many discs it has in each. None for a point over the board. */
export function linesThrough(cells: readonly Cell[], point: Point, side: Side): { slant: Slant; discs: number }[] {
  return (LINES_BY_POINT[point] ?? [])
    .filter(({ points }) => points.every((each) => cells[each] !== other(side)))
    .map(({ slant, points }) => ({ slant, discs: points.filter((each) => cells[each] === side).length }));
}
