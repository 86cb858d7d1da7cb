import { columnLabel, rowLabel } from '../../engine/index.js';
import { circle, fill, type Pen, paint, write } from './canvas.js';
import { type Layout, lineAt, pixelOf, SIDE, starPoints } from './layout.js';
import { css, INK, WOOD_TONES } from './palette.js';
import { createRaster, offsetOf, type Raster, stamp } from './raster.js';

/** The wood, the lines, the star points and the coordinates. Plain wood compresses better than grained. */
export function emptyBoard(layout: Layout, wood: 'grained' | 'plain'): Raster {
  const raster = createRaster();
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) raster[offsetOf(x, y)] = wood === 'grained' ? grainTone(x, y) : WOOD_TONES >> 1;
  }
  const markings = paint(SIDE, SIDE, (pen) => {
    pen.translate(-SIDE / 2, -SIDE / 2);
    drawGrid(pen, layout);
    drawCoordinates(pen, layout);
  });
  stamp(raster, markings, [SIDE / 2, SIDE / 2]);
  return raster;
}

/** The grain runs across the picture, as PNG's rows do, so it is stored as long runs of one tone. */
function grainTone(x: number, y: number): number {
  const across = y + 5 * Math.sin(x / 170 + y / 95) + 2 * Math.sin(x / 83 - y / 57);
  const bands = 0.3 * Math.sin(across / 47) + 0.2 * Math.sin(across / 12.7 + 1);
  const rings = 0.28 * Math.sin(across / 1.5 + 3 * Math.sin(across / 17)) + 0.2 * Math.sin(across / 3.7);
  return Math.round(((1 + bands + rings) / 2) * (WOOD_TONES - 1));
}

function drawGrid(pen: Pen, layout: Layout): void {
  const start = lineAt(layout, 0);
  const length = (layout.size - 1) * layout.cell;
  pen.fillStyle = css([121, 90, 51]);
  for (let index = 1; index < layout.size - 1; index++) {
    pen.fillRect(start, lineAt(layout, index) - 1, length, 2);
    pen.fillRect(lineAt(layout, index) - 1, start, 2, length);
  }
  pen.strokeStyle = css(INK);
  pen.lineWidth = 3;
  pen.strokeRect(start - 0.5, start - 0.5, length + 1, length + 1);
  for (const point of starPoints(layout.size)) {
    circle(pen, 3 + layout.cell / 16, ...pixelOf(layout, point));
    fill(pen, css(INK));
  }
}

function drawCoordinates(pen: Pen, layout: Layout): void {
  const fontSize = Math.min(34, Math.round(layout.cell * 0.82));
  pen.fillStyle = css(INK);
  for (let index = 0; index < layout.size; index++) {
    const along = lineAt(layout, index);
    for (const edge of [layout.margin / 2, SIDE - layout.margin / 2]) {
      write(pen, rowLabel('club', layout.size, index), fontSize, edge, along);
      // Small letters sit lower than digits, and some hang below the line.
      write(pen, columnLabel('club', index), fontSize, along, edge - fontSize / 12);
    }
  }
}
