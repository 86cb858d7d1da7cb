// Black's bans, as the Renju International Federation defines them. Trial stones go on a private copy of the board.

import {
  type Ban,
  type Cell,
  DIRECTIONS,
  type Direction,
  type Point,
  reach,
  runLength,
  stepFrom,
} from '../../engine/index.js';

const FIVE = 5;

export function renjuBan(cells: readonly Cell[], size: number, point: Point): Ban | null {
  if (!hasEnoughNeighbours(cells, size, point)) return null;
  const verdict = judge([...cells], size, point);
  return verdict === 'five' ? null : verdict;
}

/** Every ban needs four other black stones on the point's lines; most points are ruled out here, with no copy made. */
function hasEnoughNeighbours(cells: readonly Cell[], size: number, point: Point): boolean {
  let stones = 0;
  for (const direction of DIRECTIONS) {
    for (let steps = 1 - FIVE; steps < FIVE; steps++) {
      const near = stepFrom(size, point, direction, steps);
      if (near >= 0 && cells[near] === 'x') stones++;
    }
  }
  return stones >= 4;
}

function withStone<T>(cells: Cell[], point: Point, look: () => T): T {
  cells[point] = 'x';
  const seen = look();
  cells[point] = null;
  return seen;
}

function judge(cells: Cell[], size: number, point: Point): Ban | 'five' | null {
  return withStone(cells, point, () => {
    const lengths = DIRECTIONS.map((direction) => runLength(cells, size, point, direction));
    if (lengths.includes(FIVE)) return 'five';
    if (lengths.some((length) => length > FIVE)) return 'overline';

    const fours = DIRECTIONS.map((direction) => countFours(cells, size, point, direction));
    if (fours.reduce((sum, count) => sum + count) > 1) return 'double-four';

    const threes = DIRECTIONS.map((direction, index) =>
      fours[index] > 0 ? [] : straightFourPoints(cells, size, point, direction),
    ).filter((points) => points.length > 0);
    if (threes.length < 2) return null;
    // A three counts only if the stone that makes it a straight four is itself allowed, and is no five.
    const realThrees = threes.filter((points) => points.some((next) => judge(cells, size, next) === null));
    return realThrees.length > 1 ? 'double-three' : null;
  });
}

/** The empty points that touch either end of the line through `point`. */
function openEnds(cells: Cell[], size: number, point: Point, direction: Direction): Point[] {
  return [
    stepFrom(size, point, direction, -reach(cells, size, point, direction, -1) - 1),
    stepFrom(size, point, direction, reach(cells, size, point, direction, 1) + 1),
  ].filter((end) => end >= 0 && cells[end] === null);
}

function countFivePoints(cells: Cell[], size: number, point: Point, direction: Direction): number {
  return openEnds(cells, size, point, direction).filter((end) =>
    withStone(cells, end, () => runLength(cells, size, point, direction) === FIVE),
  ).length;
}

function isStraightFour(cells: Cell[], size: number, point: Point, direction: Direction): boolean {
  return runLength(cells, size, point, direction) === FIVE - 1 && countFivePoints(cells, size, point, direction) === 2;
}

/** A straight four has two ways to five yet is one four; any other line with two ways holds two fours. */
function countFours(cells: Cell[], size: number, point: Point, direction: Direction): number {
  return isStraightFour(cells, size, point, direction) ? 1 : countFivePoints(cells, size, point, direction);
}

function straightFourPoints(cells: Cell[], size: number, point: Point, direction: Direction): Point[] {
  return openEnds(cells, size, point, direction).filter((end) =>
    withStone(cells, end, () => isStraightFour(cells, size, point, direction)),
  );
}
