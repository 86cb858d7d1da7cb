import type { Area } from '../../../diagram/index.js';
import { type Pixel, toPng } from '../../../diagram/picture/raster.js';
import { cached, put, sheet } from '../../../diagram/picture/sheet.js';
import {
  formatMove,
  isInZone,
  type Move,
  PASS,
  type Point,
  type Side,
  sideOfMove,
  type Zone,
} from '../../../engine/index.js';
import { emptyBoard, removeGrain } from './board.js';
import { centreOf, HEIGHT, type Layout, layoutOf, pixelAt, pixelOf } from './layout.js';
import type { Scene } from './scene.js';
import * as sprites from './sprites.js';

export { HEIGHT };

/** `flat` gives up the wood's grain and the stones' shading, which keeps the most crowded picture small. */
type Finish = 'rich' | 'flat';

const BYTE_LIMIT = 60_000;
/** Beyond this many numbered stones, a rich picture is too unlikely to fit to be worth trying. */
const MOST_RICH_NUMBERS = 120;
/** A number's font size as a share of the cell, by its count of digits. */
const NUMBER_SIZES = [0.68, 0.62, 0.5];
const DIGIT_WIDTH = 0.5;

/** The scene as a PNG. */
export default function render(scene: Scene): Uint8Array {
  if (!scene.numbered || scene.moves.length <= MOST_RICH_NUMBERS) {
    draw(scene);
    const png = toPng(sheet, HEIGHT);
    if (png.length < BYTE_LIMIT) return png;
  }
  draw(scene, 'flat');
  return toPng(sheet, HEIGHT);
}

export function draw(scene: Scene, finish: Finish = 'rich'): void {
  const layout = layoutOf(scene.size);
  sheet.set(cached(`board ${scene.size}`, () => emptyBoard(layout)));
  if (finish === 'flat') removeGrain(sheet);

  if (scene.zone) shadeOutside(layout, scene.zone);
  if (scene.cursor !== undefined) drawCursorGuides(layout, scene.cursor);
  drawWinningBand(layout, scene.winningLine ?? []);
  for (const { point, side } of stonesOf(scene.moves)) {
    put(pixelOf(layout, point), finish === 'rich' ? sprites.shadedStone : sprites.flatStone, layout.cell, side);
  }
  if (scene.window) drawWindow(layout, scene.window);
  for (const point of scene.winningLine ?? []) put(pixelOf(layout, point), sprites.winningRing, layout.cell);
  drawMoveOrder(layout, scene);
  for (const point of scene.bans ?? []) put(pixelOf(layout, point), sprites.banCross, layout.cell);
  drawAnalysis(layout, scene);
  for (const point of scene.offers ?? []) {
    put(pixelOf(layout, point), sprites.offerTile, layout.cell, formatMove('club', layout.size, point));
  }
  if (scene.cursor !== undefined) put(pixelOf(layout, scene.cursor), sprites.cursorFrame, layout.cell);
}

/** A pass leaves no stone, but uses up a turn and a number. */
function stonesOf(moves: readonly Move[], movesBefore = 0): { point: Point; side: Side; number: number }[] {
  return moves
    .map((point, index) => ({ point, side: sideOfMove(movesBefore + index), number: index + 1 }))
    .filter(({ point }) => point !== PASS);
}

function shadeOutside(layout: Layout, zone: Zone): void {
  for (let point = 0; point < layout.size ** 2; point++) {
    if (!isInZone(layout.size, point, zone)) put(pixelOf(layout, point), sprites.shade, layout.cell);
  }
}

function drawCursorGuides(layout: Layout, cursor: Point): void {
  const [x, y] = pixelOf(layout, cursor);
  const [centreX, centreY] = centreOf(layout);
  const length = layout.size * layout.cell;
  put([centreX, y], sprites.cursorGuide, length, 4);
  put([x, centreY], sprites.cursorGuide, 4, length);
}

function drawWinningBand(layout: Layout, line: readonly Point[]): void {
  const pixels = line.toSorted((a, b) => a - b).map((point) => pixelOf(layout, point));
  for (let index = 1; index < pixels.length; index++) {
    const [[fromX, fromY], [toX, toY]] = [pixels[index - 1], pixels[index]];
    const middle: Pixel = [(fromX + toX) / 2, (fromY + toY) / 2];
    put(middle, sprites.winningBand, layout.cell, (toX - fromX) / layout.cell, (toY - fromY) / layout.cell);
  }
}

function drawWindow(layout: Layout, { top, left, rows, columns }: Area): void {
  const centre = pixelAt(layout, top + (rows - 1) / 2, left + (columns - 1) / 2);
  put(centre, sprites.windowFrame, layout.cell, columns, rows);
}

function drawMoveOrder(layout: Layout, { moves, setupStones = 0, numbered }: Scene): void {
  const stones = stonesOf(moves.slice(setupStones), setupStones);
  const last = stones.at(-1);
  if (last) put(pixelOf(layout, last.point), numbered ? sprites.lastMoveRing : sprites.lastMoveDot, layout.cell);
  if (!numbered) return;
  for (const { point, side, number } of stones) drawNumber(pixelOf(layout, point), layout.cell, side, number);
}

function drawAnalysis(layout: Layout, { moves, variation = [], suggestion }: Scene): void {
  if (suggestion !== undefined) {
    const mark = variation.includes(suggestion) ? sprites.suggestionHalo : sprites.suggestionTarget;
    put(pixelOf(layout, suggestion), mark, layout.cell);
  }
  for (const { point, side, number } of stonesOf(variation, moves.length)) {
    put(pixelOf(layout, point), sprites.variationTile, layout.cell, side);
    drawNumber(pixelOf(layout, point), layout.cell * 0.92, side, number);
  }
}

function drawNumber([x, y]: Pixel, room: number, side: Side, number: number): void {
  const characters = [...String(number)];
  const fontSize = Math.round(room * NUMBER_SIZES[characters.length - 1]);
  const advance = Math.round(fontSize * DIGIT_WIDTH);
  for (const [index, character] of characters.entries()) {
    put([x + (index - (characters.length - 1) / 2) * advance, y], sprites.digit, fontSize, side, character);
  }
}
