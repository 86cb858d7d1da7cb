// Stand-ins for people, from a novice to a keen amateur. They use the rules engine, and nothing of the computer's.
import {
  DIRECTIONS,
  distance,
  legalPoints,
  type Move,
  other,
  PASS,
  type Point,
  type Position,
  type Side,
  stepFrom,
} from '../../src/engine/index.js';

type Chance = () => number;
type Script = (position: Position, chance: Chance) => Move;

const SPAN = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

/** The four lines through a point, with the side's stone on it: `x` is its own, `.` is free and `#` is neither. */
function linesThrough({ rules: { size }, cells }: Position, point: Point, side: Side): string[] {
  return DIRECTIONS.map((direction) =>
    SPAN.map((steps) => {
      const cell = cells[stepFrom(size, point, direction, steps)];
      return steps === 0 || cell === side ? 'x' : cell === null ? '.' : '#';
    }).join(''),
  );
}

/** The allowed points within two of a stone, best first. */
function ranked(position: Position, worth: (point: Point) => number): Point[] {
  const { size } = position.rules;
  const stones = position.moves.filter((move) => move !== PASS);
  const isNear = (point: Point): boolean => stones.some((stone) => distance(size, stone, point) <= 2);
  const allowed = legalPoints(position);
  const near = allowed.filter(isNear);
  if (stones.length === 0) return [(size * size) >> 1];
  return (near.length > 0 ? near : allowed)
    .map((point) => [point, worth(point)])
    .sort((a, b) => b[1] - a[1])
    .map(([point]) => point);
}

/** Weighs what a stone would do for itself, and what it would have done for the opponent. */
function weighing(
  value: (lines: string[]) => number,
  caution: number,
  whim: number,
): (position: Position, chance: Chance) => Point[] {
  return (position, chance) => {
    const worthTo = (side: Side, point: Point): number => value(linesThrough(position, point, side));
    return ranked(
      position,
      (point) =>
        (1 + worthTo(position.toMove, point) + caution * worthTo(other(position.toMove), point)) *
        (1 + whim * chance()),
    );
  };
}

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
const longestRun = (lines: string[]): number =>
  Math.max(
    ...lines.map(
      (line) => (/x*$/.exec(line.slice(0, 5))?.[0].length ?? 0) + (/^x*/.exec(line.slice(5))?.[0].length ?? 0),
    ),
  );

function windows(lines: string[]): number {
  const fives = lines.flatMap((line) => [0, 1, 2, 3, 4].map((start) => line.slice(start, start + 5)));
  return total(fives.map((five) => (five.includes('#') ? 0 : [0, 1, 4, 16, 100, 10_000][five.split('x').length - 1])));
}

const PATTERNS: [RegExp, number][] = [
  [/xxxxx/, 1e7],
  [/\.xxxx\./, 1e5],
  [/xxxx\.|\.xxxx|xxx\.x|x\.xxx|xx\.xx/, 110],
  [/\.\.xxx\.|\.xxx\.\.|\.xx\.x\.|\.x\.xx\./, 100],
  [/\.xx\.\.|\.\.xx\.|\.x\.x\./, 25],
  [/xxx\.\.|\.\.xxx|xx\.x\.|\.x\.xx|x\.xx\.|\.xx\.x/, 20],
  [/\.x\./, 3],
];

function patterns(seesForks: boolean): (lines: string[]) => number {
  return (lines) => {
    const values = lines.map((line) => PATTERNS.find(([pattern]) => pattern.test(line))?.[1] ?? 0);
    const isFork = seesForks && values.filter((value) => value >= 100).length > 1;
    return total(values) + (isFork ? (values.includes(110) ? 5e4 : 2e3) : 0);
  };
}

const first =
  (rank: (position: Position, chance: Chance) => Point[]): Script =>
  (position, chance) =>
    rank(position, chance)[0] ?? PASS;

export const SCRIPTS: Record<string, Script> = {
  /** Makes its longest run longer, and stops a run of the opponent's only once that is the longer. */
  runner: first(weighing((lines) => 4 ** Math.min(longestRun(lines), 5), 0.35, 0.6)),
  /** Counts stones in every stretch of five. */
  counter: first(weighing(windows, 0.7, 0.5)),
  /** Knows threes and fours, but not forks. */
  spotter: first(weighing(patterns(false), 0.7, 0.6)),
  /** Knows forks too. */
  forker: first(weighing(patterns(true), 0.8, 0.15)),
};
