// Nine small boards in a 3×3 grid. A move is a point of the whole 9×9 grid. Boards, and a board's cells, count from 0 to 8.
import {
  type Cell,
  defineRuleSet,
  FREESTYLE,
  PLAYING,
  type Point,
  type Position,
  type Rules,
  reaches,
  THREES,
} from '../../engine/index.js';

export const SIZE = 9;
export const NINE: readonly number[] = [...Array(9).keys()];
const CENTRE = 4;

const third = (index: number): number => Math.floor(index / 3);

export const boardOf = (point: Point): number => 3 * third(Math.floor(point / SIZE)) + third(point % SIZE);
export const cellOf = (point: Point): number => 3 * (Math.floor(point / SIZE) % 3) + (point % 3);

export function pointOf(board: number, cell: number): Point {
  return (3 * third(board) + third(cell)) * SIZE + 3 * (board % 3) + (cell % 3);
}

export const POINTS_OF: readonly (readonly Point[])[] = NINE.map((board) => NINE.map((cell) => pointOf(board, cell)));

function threeIn(marks: readonly Cell[]): readonly number[] | undefined {
  return THREES.find(([a, b, c]) => marks[a] !== null && marks[a] === marks[b] && marks[a] === marks[c]);
}

export function winnerOf(cells: readonly Cell[], board: number): Cell {
  const marks = POINTS_OF[board].map((point) => cells[point]);
  const three = threeIn(marks);
  return three ? marks[three[0]] : null;
}

export function isOpen(cells: readonly Cell[], board: number): boolean {
  return POINTS_OF[board].some((point) => !cells[point]) && !winnerOf(cells, board);
}

/** The board that the last move sent the reply to. Null if there was none or it is closed, so that the choice is free. */
export function forcedBoard({ cells, moves }: Pick<Position, 'cells' | 'moves'>): number | null {
  const last = moves.at(-1);
  return last !== undefined && isOpen(cells, cellOf(last)) ? cellOf(last) : null;
}

/** The boards in which the side to move may play. */
export function playableBoards(position: Position): readonly number[] {
  if (position.result.status !== 'playing') return [];
  const forced = forcedBoard(position);
  return forced === null ? NINE.filter((board) => isOpen(position.cells, board)) : [forced];
}

const ruleSet = defineRuleSet('ultimate', {
  ...FREESTYLE,
  faultIn: ({ size, line }) => (size !== SIZE ? 'bad-size' : line !== 3 ? 'bad-line' : null),
  refusalOf(position, point) {
    const usual = FREESTYLE.refusalOf(position, point);
    if (usual && usual !== 'taken') return usual;
    const [board, forced] = [boardOf(point), forcedBoard(position)];
    if (forced !== null) return board === forced ? usual : 'wrong-board';
    return isOpen(position.cells, board) ? usual : 'closed-board';
  },
  advance({ cells, toMove }, point) {
    cells[point] = toMove;
    if (isOpen(cells, boardOf(point))) return PLAYING;
    const three = threeIn(NINE.map((board) => winnerOf(cells, board)));
    // The centre of each of the three boards stands for it.
    if (three) return { status: 'win', winner: toMove, reason: 'line', line: three.map((at) => pointOf(at, CENTRE)) };
    return NINE.some((board) => isOpen(cells, board)) ? PLAYING : { status: 'draw', reason: 'closed-boards' };
  },
  // A function of its own, so that its games are not compared with those of other rule sets.
  reaches: (asked, game) => reaches(asked, game),
});

export const RULES: Rules = { size: SIZE, line: 3, ruleSet };
