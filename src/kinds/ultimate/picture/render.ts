// Puts Ultimate's picture together, on the picture thread.
import { BLACK, mix, nearestIndex, WHITE } from '../../../diagram/picture/palette.js';
import { offsetOf, type Pixel, SIDE, toPng } from '../../../diagram/picture/raster.js';
import { put, sheet } from '../../../diagram/picture/sheet.js';
import { type Point, stonesIn } from '../../../engine/index.js';
import { NINE, pointOf, SIZE } from '../rules.js';
import type { Scene } from '../scene.js';
import * as sprites from './sprites.js';

const { CELL, GAP } = sprites;
/** The coordinates go above and to the left. */
const MARGIN = 46;
const BACKGROUND = nearestIndex(mix(BLACK, WHITE, 0.17));

/** Where the middle of a row or a column lies. */
const middleOf = (index: number): number => MARGIN + (index + 0.5) * CELL + Math.floor(index / 3) * GAP;
const pixelOf = (point: Point): Pixel => [middleOf(point % SIZE), middleOf(Math.floor(point / SIZE))];
const centreOf = (board: number): Pixel => pixelOf(pointOf(board, 4));

export default function render(scene: Scene): Uint8Array {
  const { cells, marks, winners, playable, winningBoards, last, variation, suggestion, cursor } = scene;
  for (let y = 0; y < SIDE; y++) sheet.fill(BACKGROUND, offsetOf(0, y), offsetOf(SIDE, y));
  for (const index of NINE) {
    put([middleOf(index), MARGIN / 2 - 2], sprites.edgeNumber, index + 1);
    put([MARGIN / 2 - 2, middleOf(index)], sprites.edgeNumber, index + 1);
    put(centreOf(index), playable.includes(index) ? sprites.playableBoard : sprites.smallBoard);
  }
  const stones = stonesIn(cells);
  for (const { point, side } of stones) put(pixelOf(point), sprites.cellMark, side, marks[side]);
  for (const [board, side] of winners.entries()) if (side) put(centreOf(board), sprites.wonBoard, side, marks[side]);
  if (winningBoards.length > 0) {
    const [[fromX, fromY], middle, [toX, toY]] = winningBoards.map(centreOf);
    put(middle, sprites.lineOfBoards, toX - fromX, toY - fromY);
  }
  for (const { point, side } of stones) if (point === last) put(pixelOf(point), sprites.framedMark, side, marks[side]);
  if (suggestion !== undefined) put(pixelOf(suggestion), sprites.suggestedCell);
  for (const [index, { point, side }] of variation.entries()) put(pixelOf(point), sprites.moveToCome, side, index + 1);
  if (cursor !== undefined) put(pixelOf(cursor), sprites.aimedCell);
  return toPng(sheet);
}
