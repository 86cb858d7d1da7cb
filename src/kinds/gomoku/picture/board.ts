import { type Colour, GRID, INK, WOOD_TONES } from '../../../diagram/picture/palette.js';
import { createRaster, offsetOf, type Raster, SIDE, stamp } from '../../../diagram/picture/raster.js';
import { columnLabel, rowLabel } from '../../../engine/index.js';
import { centreOf, type Layout, pixelAt, pixelOf, starPoints } from './layout.js';
import { bar, coordinate, starPoint } from './sprites.js';

/** The wood, the lines, the star points and the coordinates. */
export function emptyBoard(layout: Layout): Raster {
  const raster = createRaster();
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) raster[offsetOf(x, y)] = grainTone(x, y);
  }
  drawGrid(raster, layout);
  drawCoordinates(raster, layout);
  return raster;
}

export function removeGrain(raster: Raster): void {
  const tones = WOOD_TONES;
  for (let y = 0; y < SIDE; y++) {
    for (let at = offsetOf(0, y), end = at + SIDE; at < end; at++) if (raster[at] < tones) raster[at] = tones >> 1;
  }
}

/** The grain runs across the picture, as PNG's rows do, so it is stored as long runs of one tone. */
function grainTone(x: number, y: number): number {
  const across = y + 5 * Math.sin(x / 170 + y / 95) + 2 * Math.sin(x / 83 - y / 57);
  const bands = 0.3 * Math.sin(across / 47) + 0.2 * Math.sin(across / 12.7 + 1);
  const rings = 0.28 * Math.sin(across / 1.5 + 3 * Math.sin(across / 17)) + 0.2 * Math.sin(across / 3.7);
  return Math.round(((1 + bands + rings) / 2) * (WOOD_TONES - 1));
}

function drawGrid(raster: Raster, layout: Layout): void {
  const last = layout.size - 1;
  const [centreX, centreY] = centreOf(layout);
  const drawLines = (index: number, thickness: number, colour: Colour): void => {
    const length = last * layout.cell + thickness;
    const [x, y] = pixelAt(layout, index, index);
    stamp(raster, bar(length, thickness, colour), [centreX, y]);
    stamp(raster, bar(thickness, length, colour), [x, centreY]);
  };
  for (let index = 1; index < last; index++) drawLines(index, 2, GRID);
  for (const index of [0, last]) drawLines(index, 4, INK);
  const star = starPoint(layout.cell);
  for (const point of starPoints(layout.size)) stamp(raster, star, pixelOf(layout, point));
}

function drawCoordinates(raster: Raster, layout: Layout): void {
  const digitSize = Math.min(34, Math.round(layout.cell * 0.88));
  const letterSize = Math.min(38, layout.cell);
  for (let index = 0; index < layout.size; index++) {
    const row = coordinate(digitSize, rowLabel('club', layout.size, index));
    const column = coordinate(letterSize, columnLabel('club', index));
    const [x, y] = pixelAt(layout, layout.size, index);
    const [, rowY] = pixelAt(layout, index, 0);
    for (const edge of [layout.left / 2, SIDE - layout.left / 2]) stamp(raster, row, [edge, rowY]);
    // Small letters sit lower than digits, and some hang below the line.
    stamp(raster, column, [x, y - 2]);
  }
}
