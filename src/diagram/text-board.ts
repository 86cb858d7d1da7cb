// Boards as code blocks. They hold only ASCII, since other glyphs differ in width from font to font.
import {
  columnLabel,
  isInZone,
  PASS,
  type Point,
  type Position,
  rowLabel,
  type Side,
  winningLine,
} from '../engine/index.js';
import type { Overlay } from './picture/scene.js';
import { LETTERS } from './pieces.js';

/** Only the first nine moves of a variation are drawn, since each gets one digit. */
function analysisMark({ variation = [], suggestion }: Overlay, point: Point): string | null {
  const number = variation.indexOf(point) + 1;
  return number >= 1 && number <= 9 ? String(number) : point === suggestion ? '!' : null;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The marks must fit a text board. */
export function marksBoard(position: Position, marks: Record<Side, string>, overlay: Overlay): string {
  const { size } = position.rules;
  const line = winningLine(position);
  const cell = (point: Point): string => {
    const side = position.cells[point];
    const mark = analysisMark(overlay, point);
    if (!side) return mark ? `(${mark})` : '   ';
    return line.includes(point) ? `[${marks[side]}]` : ` ${marks[side]} `;
  };
  const indices = range(size);
  const header = `   ${indices.map((column) => columnLabel('grid', column)).join('   ')}`;
  const rule = `\n  ${indices.map(() => '---').join('|')}\n`;
  const cellsOf = (row: number): string => indices.map((column) => cell(row * size + column)).join('|');
  const rows = indices.map((row) => `${rowLabel('grid', size, row)} ${cellsOf(row)}`);
  return `${header}\n${rows.join(rule)}`;
}

/**
 * Two characters a point, so that 19×19 fits a phone. Brackets take the place of the gaps beside a point. Neighbours share
 * a gap, so where there is a cursor, the last stone is marked by a small letter instead.
 */
export function stonesBoard(position: Position, overlay: Overlay): string {
  const { bans = [], offers = [], zone, cursor } = overlay;
  const { size } = position.rules;
  const line = winningLine(position);
  const last = position.moves.slice(overlay.setupStones).findLast((move) => move !== PASS);
  const [enclosed, open, close] = cursor === undefined ? ([last, '(', ')'] as const) : ([cursor, '[', ']'] as const);
  const symbol = (point: Point): string => {
    const side = position.cells[point];
    if (line.includes(point)) return '*';
    if (side && point === last && cursor !== undefined) return side;
    if (side) return LETTERS[side];
    if (offers.includes(point)) return '?';
    return analysisMark(overlay, point) ?? (bans.includes(point) ? '#' : isInZone(size, point, zone) ? '.' : '-');
  };
  const indices = range(size);
  const rows = indices.map((row) => {
    const characters = [...indices.flatMap((column) => [' ', symbol(row * size + column)]), ' '];
    if (enclosed !== undefined && Math.floor(enclosed / size) === row) {
      characters[(enclosed % size) * 2] = open;
      characters[(enclosed % size) * 2 + 2] = close;
    }
    return rowLabel('club', size, row).padStart(2) + characters.join('').trimEnd();
  });
  const letters = `   ${indices.map((column) => columnLabel('club', column)).join(' ')}`;
  return [letters, ...rows, letters].join('\n');
}
