// The crosstable's picture, on the picture thread.
import { createCanvas } from '@napi-rs/canvas';
import { FONT_FAMILY } from '../../../diagram/picture/canvas.js';
import { BLACK, type Colour, css, GREEN, mix, RED, SLATE, WHITE, YELLOW } from '../../../diagram/picture/palette.js';
import type { Cell, CrosstableScene } from './crosstable.js';

const [ROW, GAP] = [48, 2];
const WIDTHS = { number: 56, name: 210, cell: 52, notedCell: 88, total: 76 };
const GREY = mix(BLACK, WHITE, 0.35);
const TONES: Record<Cell['tone'], Colour> = {
  won: mix(GREEN, WHITE, 0.7),
  even: mix(YELLOW, WHITE, 0.7),
  lost: mix(RED, WHITE, 0.8),
  open: WHITE,
  none: mix(BLACK, WHITE, 0.75),
};

export default function render({ headings, rows }: CrosstableScene): Uint8Array {
  const hasOpponents = rows.some(({ cells }) => cells.some(({ note }) => /\d/.test(note)));
  const widths = [
    WIDTHS.number,
    WIDTHS.name,
    ...rows[0].cells.map(() => (hasOpponents ? WIDTHS.notedCell : WIDTHS.cell)),
    ...rows[0].totals.map(() => WIDTHS.total),
  ];
  const leftOf = (column: number): number => widths.slice(0, column).reduce((sum, width) => sum + width, GAP);
  const canvas = createCanvas(leftOf(widths.length), GAP + ROW * (rows.length + 1));
  const pen = canvas.getContext('2d');

  function box(line: number, column: number, colour: Colour): void {
    pen.fillStyle = css(colour);
    pen.fillRect(leftOf(column), GAP + line * ROW, widths[column] - GAP, ROW - GAP);
  }
  function write(
    line: number,
    column: number,
    words: string,
    colour: Colour,
    align: 'left' | 'center' | 'right' = 'center',
    size = 28,
  ): void {
    const room = widths[column] - 16;
    const across = { left: 7, center: (widths[column] - GAP) / 2, right: widths[column] - 7 }[align];
    Object.assign(pen, { fillStyle: css(colour), font: `${size}px ${FONT_FAMILY}`, textAlign: align });
    let shown = words;
    while (align === 'left' && pen.measureText(shown).width > room) shown = `${shown.replace(/…$/, '').slice(0, -1)}…`;
    pen.fillText(shown, leftOf(column) + across, line * ROW + 35, room);
  }

  pen.fillStyle = css(SLATE);
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, heading] of headings.entries()) write(0, 2 + index, heading, WHITE);
  for (const [index, { number, name, cells, totals }] of rows.entries()) {
    const line = index + 1;
    write(line, 0, number, WHITE);
    box(line, 1, WHITE);
    write(line, 1, name, BLACK, 'left');
    for (const [at, { score, note, tone }] of cells.entries()) {
      box(line, 2 + at, TONES[tone]);
      write(line, 2 + at, hasOpponents ? score : score + note, BLACK, hasOpponents ? 'left' : 'center');
      if (hasOpponents) write(line, 2 + at, note, GREY, 'right', 22);
    }
    for (const [at, total] of totals.entries()) {
      box(line, 2 + cells.length + at, WHITE);
      write(line, 2 + cells.length + at, total, at === 0 ? BLACK : GREY);
    }
  }
  return canvas.encodeSync('png');
}
