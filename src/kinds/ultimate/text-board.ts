// The nine boards in a code block. It holds only ASCII, since other glyphs differ in width from font to font.
import type { Point } from '../../engine/index.js';
import { boardOf, cellOf, NINE, SIZE } from './rules.js';
import type { Scene } from './scene.js';

/** What surrounds the winner's mark in a board that is won, and in one of the three that win the game. */
const WON = '/-\\|#|\\-/';
const WINNING = '****#****';
const MARK = '#';

function symbolOf(
  { cells, marks, winners, winningBoards, playable, variation, suggestion, cursor }: Scene,
  point: Point,
): string {
  const [board, side] = [boardOf(point), cells[point]];
  const winner = winners[board];
  // A review's better move may lie in the board that the move played has won.
  if (winner && point !== suggestion) {
    const symbol = (winningBoards.includes(board) ? WINNING : WON)[cellOf(point)];
    return symbol === MARK ? marks[winner] : symbol;
  }
  if (side) return marks[side];
  const number = variation.findIndex((move) => move.point === point) + 1;
  if (number > 0) return String(number);
  return point === cursor ? '?' : point === suggestion ? '!' : playable.includes(board) ? '+' : '.';
}

/** Brackets for the last move take the place of the gaps beside it. They are left out of a board that is won. */
export function textGrid(scene: Scene): string {
  const { last, winners } = scene;
  const inThrees = (symbols: readonly string[], bracketed: number, wall: string): string =>
    [0, 3, 6]
      .map((first) => {
        const three = [...symbols.slice(first, first + 3).flatMap((symbol) => [' ', symbol]), ' '];
        const at = 2 * (bracketed - first);
        return (at >= 0 && at < 6 ? three.with(at, '(').with(at + 2, ')') : three).join('');
      })
      .join(wall)
      .trimEnd();
  const lines = NINE.flatMap((row) => {
    const isLastHere = last !== undefined && Math.floor(last / SIZE) === row && !winners[boardOf(last)];
    const symbols = NINE.map((column) => symbolOf(scene, row * SIZE + column));
    const line = `${row + 1} ${inThrees(symbols, isLastHere ? last % SIZE : -1, '|')}`;
    return row === 3 || row === 6 ? [`  ${Array(3).fill('-------').join('|')}`, line] : line;
  });
  const numbers = NINE.map((column) => String(column + 1));
  return [`  ${inThrees(numbers, -1, ' ')}`, ...lines].join('\n');
}
