// Puts Ultimate's picture together, on the picture thread.
import { cellMark, edgeNumber, numberedMark } from '../../../diagram/picture/marks.js';
import { SLATE } from '../../../diagram/picture/palette.js';
import { type Pixel, toPng } from '../../../diagram/picture/raster.js';
import { fillSheet, put, sheet } from '../../../diagram/picture/sheet.js';
import { type Point, stonesIn } from '../../../engine/index.js';
import { NINE, pointOf, SIZE } from '../rules.js';
import type { Scene } from '../scene.js';
import * as sprites from './sprites.js';

const { CELL, GAP } = sprites;
/** The coordinates go above and to the left. */
const MARGIN = 46;

/** Where the middle of a row or a column lies. */
const middleOf = (index: number): number => MARGIN + (index + 0.5) * CELL + Math.floor(index / 3) * GAP;
const pixelOf = (point: Point): Pixel => [middleOf(point % SIZE), middleOf(Math.floor(point / SIZE))];
const centreOf = (board: number): Pixel => pixelOf(pointOf(board, 4));

export default function render(scene: Scene): Uint8Array {
  draw(scene);
  return toPng(sheet);
}

export function draw(scene: Scene): void {
  const { cells, marks, winners, playable, winningBoards, last, variation, suggestion, cursor } = scene;
  fillSheet(SLATE);
  for (const index of NINE) {
    put([middleOf(index), MARGIN / 2 - 2], edgeNumber, index + 1);
    put([MARGIN / 2 - 2, middleOf(index)], edgeNumber, index + 1);
    put(centreOf(index), playable.includes(index) ? sprites.playableBoard : sprites.smallBoard);
  }
  const stones = stonesIn(cells);
  if (scene.numbers) {
    drawNumbered(scene, scene.numbers);
    return;
  }
  for (const { point, side } of stones) put(pixelOf(point), cellMark, side, marks[side], CELL);
  for (const [board, side] of winners.entries()) if (side) put(centreOf(board), sprites.wonBoard, side, marks[side]);
  if (winningBoards.length > 0) {
    const [[fromX, fromY], middle, [toX, toY]] = winningBoards.map(centreOf);
    put(middle, sprites.lineOfBoards, toX - fromX, toY - fromY);
  }
  for (const { point, side } of stones) if (point === last) put(pixelOf(point), sprites.framedMark, side, marks[side]);
  if (suggestion !== undefined) put(pixelOf(suggestion), sprites.suggestedCell);
  for (const [index, { point, side }] of variation.entries()) put(pixelOf(point), sprites.moveToCome, side, index + 1);
  if (cursor !== undefined) put(pixelOf(cursor), sprites.aimedCell);
}

/** No number may be covered, so a won board is only tinted, and the three that won the game are framed. */
function drawNumbered({ cells, winners, winningBoards }: Scene, numbers: readonly number[]): void {
  for (const [board, side] of winners.entries()) {
    if (side) put(centreOf(board), winningBoards.includes(board) ? sprites.winningBoard : sprites.tintedBoard, side);
  }
  for (const { point, side } of stonesIn(cells)) put(pixelOf(point), numberedMark, side, numbers[point], CELL);
}
