// X and O, or a server's own marks, in a grid. A code block holds only ASCII, since other glyphs differ in width from font to font.

import {
  analysisMark,
  type Diagram,
  gridScene,
  LETTERS,
  type Look,
  marksOrLetters,
  pointLook,
} from '../../diagram/index.js';
import { codeBlock } from '../../discord/formatting.js';
import { columnLabel, type Point, type Rules, rowLabel, winningLine } from '../../engine/index.js';

const SCENERY = { renderer: new URL('./render', import.meta.url), sceneOf: gridScene };

export function marksLook({ size }: Rules, own: Look['marks'] = null, asText = false): Look {
  return pointLook('grid', size, {
    marks: marksOrLetters(own, asText),
    textBoard: (_, diagram) => [marksBoard(diagram)],
    scenery: SCENERY,
  });
}

/** The marks on `fading` points are drawn between tildes. */
export function marksBoard({ position, look, overlay }: Diagram, fading: readonly Point[] = []): string {
  const marks = look.marks ?? LETTERS;
  const { size } = position.rules;
  const line = winningLine(position);
  const cell = (point: Point): string => {
    const side = position.cells[point];
    const mark = analysisMark(overlay, point);
    if (!side) return mark ? `(${mark})` : '   ';
    if (fading.includes(point)) return `~${marks[side]}~`;
    return line.includes(point) ? `[${marks[side]}]` : ` ${marks[side]} `;
  };
  const indices = [...Array(size).keys()];
  const header = `   ${indices.map((column) => columnLabel('grid', column)).join('   ')}`;
  const rule = `\n  ${indices.map(() => '---').join('|')}\n`;
  const cellsOf = (row: number): string => indices.map((column) => cell(row * size + column)).join('|');
  const rows = indices.map((row) => `${rowLabel('grid', size, row)} ${cellsOf(row)}`);
  return codeBlock(`${header}\n${rows.join(rule)}`);
}
