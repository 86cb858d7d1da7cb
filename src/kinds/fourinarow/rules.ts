// Seven columns and six rows. A move is a column, counted from 0, and the disc falls to its lowest free cell.
import {
  defineRuleSet,
  type Move,
  PASS,
  type Point,
  type Position,
  placeStone,
  type Rules,
  type Sequence,
} from '../../engine/index.js';

export const WIDTH = 7;
export const HEIGHT = 6;
export const COLUMNS: readonly Move[] = [...Array(WIDTH).keys()];

/** With fewer discs than this, a position is only an opening that many games pass through. */
const TELLING_DISCS = 6;
/** With this many, a position is still unmistakable when two of its discs are left out. */
const UNMISTAKABLE_DISCS = 12;

/** The cell that a disc would fall to, or -1 if the column is full. */
export function landingOf({ cells }: Pick<Position, 'cells'>, column: Move): Point {
  let point = (HEIGHT - 1) * WIDTH + column;
  while (point >= 0 && cells[point]) point -= WIDTH;
  return Math.max(point, -1);
}

/** Each disc as its column, its height and whose it is. */
function discsOf(moves: readonly Move[]): string[] {
  const heights = COLUMNS.map(() => 0);
  return moves.map((column, index) => `${column} ${heights[column]++} ${index % 2}`);
}

/** Whether `asked` comes to the game's position or its mirror image, give or take a few discs. */
function reaches(asked: Sequence, { moves }: Sequence): boolean {
  const isUnmistakable = moves.length >= UNMISTAKABLE_DISCS;
  const mostDiscs = moves.length + (isUnmistakable ? moves.length >> 1 : 2);
  if (moves.length === 0 || (moves.length < TELLING_DISCS && asked.moves.length > mostDiscs)) return false;
  const discs = new Set(discsOf(asked.moves.slice(0, mostDiscs)));
  return [moves, moves.map((column) => WIDTH - 1 - column)].some(
    (seen) => discsOf(seen).filter((disc) => !discs.has(disc)).length <= (isUnmistakable ? 2 : 0),
  );
}

const ruleSet = defineRuleSet('fourinarow', {
  heightOf: () => HEIGHT,
  faultIn: ({ size, line }) => (size !== WIDTH ? 'bad-size' : line !== 4 ? 'bad-line' : null),
  refusalOf(position, column) {
    if (column === PASS) return 'no-passing';
    if (!COLUMNS.includes(column)) return 'out-of-range';
    return position.cells[column] ? 'taken' : null;
  },
  advance: (position, column) => placeStone(position, landingOf(position, column), true),
  reaches,
});

export const RULES: Rules = { size: WIDTH, line: 4, ruleSet };
