// X and O, or a server's own marks, in a grid. A code block holds only ASCII, since other glyphs differ in width from font to font.

import { analysisMark, LETTERS, type Look, type Overlay, pointLook } from '../../diagram/index.js';
import { codeBlock } from '../../discord/formatting.js';
import {
  columnLabel,
  type Point,
  type Position,
  type Rules,
  rowLabel,
  type Side,
  winningLine,
} from '../../engine/index.js';

function fitsTextBoard(marks: Record<Side, string>): boolean {
  return Object.values(marks).every((mark) => /^[!-~]$/.test(mark));
}

export function marksLook({ size }: Rules, own: Look['marks'] = null, asText = false): Look {
  return pointLook('grid', size, {
    marks: own && (!asText || fitsTextBoard(own)) ? own : LETTERS,
    textBoard: (_, { position, look, overlay }) => [codeBlock(marksBoard(position, look.marks ?? LETTERS, overlay))],
  });
}

function marksBoard(position: Position, marks: Record<Side, string>, overlay: Overlay): string {
  const { size } = position.rules;
  const line = winningLine(position);
  const cell = (point: Point): string => {
    const side = position.cells[point];
    const mark = analysisMark(overlay, point);
    if (!side) return mark ? `(${mark})` : '   ';
    return line.includes(point) ? `[${marks[side]}]` : ` ${marks[side]} `;
  };
  const indices = [...Array(size).keys()];
  const header = `   ${indices.map((column) => columnLabel('grid', column)).join('   ')}`;
  const rule = `\n  ${indices.map(() => '---').join('|')}\n`;
  const cellsOf = (row: number): string => indices.map((column) => cell(row * size + column)).join('|');
  const rows = indices.map((row) => `${rowLabel('grid', size, row)} ${cellsOf(row)}`);
  return `${header}\n${rows.join(rule)}`;
}
