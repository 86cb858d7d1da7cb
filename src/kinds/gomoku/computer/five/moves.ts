// Which moves are worth trying. Lists may hold banned cells.
import { isBanned } from './bans.js';
import { board } from './board.js';
import { Shape } from './shapes.js';
import { tables } from './tables.js';
import { Threat } from './threats.js';

const { MARGIN, STEPS, taken, count, crossAt, threatAt, listFours, flip, shapeOf } = board;
const { hasBans, size, stonesInRow, emptyInRow } = board;
const { facts } = tables;
const { DOUBLE_THREE, FOUR, FOUR_THREE, OPEN_FOUR } = Threat;
const { CLOSED_FOUR } = Shape;

/** `FORK`: the opponent could next make two threats at once. `THREE`: it could make an open four. */
export const Danger = { NONE: 0, FORK: 1, THREE: 2 } as const;
const { NONE, FORK, THREE } = Danger;

const openFours = new Int32Array(512);

/** Fills `openFours` with the cells on which the side may make one, and returns how many there are. */
function findOpenFours(side: number): number {
  const end = listFours(side, OPEN_FOUR, openFours, 0);
  let allowed = 0;
  for (let index = 0; index < end; index++) {
    if (!isBanned(openFours[index], side)) openFours[allowed++] = openFours[index];
  }
  return allowed;
}

function canMakeOpenFour(side: number): boolean {
  return count(side, OPEN_FOUR) > 0 && (!hasBans(side) || findOpenFours(side) > 0);
}

function dangerTo(side: number): number {
  const them = 1 - side;
  if (canMakeOpenFour(them)) return THREE;
  return count(them, FOUR_THREE) > 0 || (count(them, DOUBLE_THREE) > 0 && !hasBans(them)) ? FORK : NONE;
}

/** Lists the empty cells within two of a stone, or three along a line. Returns where the list ends. */
function listNearby(list: Int32Array, start: number): number {
  let end = start;
  for (let y = MARGIN; y < MARGIN + size(); y++) {
    const level = stonesInRow(y);
    const close = level | stonesInRow(y - 1) | stonesInRow(y + 1) | stonesInRow(y - 2) | stonesInRow(y + 2);
    const third = stonesInRow(y - 3) | stonesInRow(y + 3);
    const square = close | (close << 1) | (close >> 1) | (close << 2) | (close >> 2);
    end = listRow(y, square | third | ((level | third) << 3) | ((level | third) >> 3), list, end);
  }
  return end;
}

function listAll(list: Int32Array, start: number): number {
  let end = start;
  for (let y = MARGIN; y < MARGIN + size(); y++) end = listRow(y, -1, list, end);
  return end;
}

function listRow(y: number, wanted: number, list: Int32Array, start: number): number {
  let end = start;
  for (let bits = wanted & emptyInRow(y); bits !== 0; bits &= bits - 1) {
    list[end++] = y * 32 + 31 - Math.clz32(bits & -bits);
  }
  return end;
}

/** Against a three: the side's own fours, and the cells that spoil every open four the opponent could make. */
function listDefences(side: number, list: Int32Array, start: number): number {
  const threats = findOpenFours(1 - side);
  const first = openFours[0];
  let end = listFours(side, FOUR, list, start);
  if (isQuietDefence(first, side, threats)) list[end++] = first;
  for (let direction = 0; direction < 4; direction++) {
    if (((crossAt(first, 1 - side) >> (direction * 4)) & 15) < CLOSED_FOUR) continue;
    for (let steps = -4; steps <= 4; steps++) {
      const cell = first + steps * STEPS[direction];
      if (steps !== 0 && taken[cell] === 0 && isQuietDefence(cell, side, threats)) list[end++] = cell;
    }
  }
  return end;
}

function isQuietDefence(cell: number, side: number, threats: number): boolean {
  if (threatAt(cell, side) >= FOUR) return false;
  flip(cell, side);
  let spoilt = 0;
  while (spoilt < threats && (openFours[spoilt] === cell || !staysOpenFour(openFours[spoilt], 1 - side))) spoilt++;
  flip(cell, side);
  return spoilt === threats;
}

/** With the trial stone down. Only the lines that held a four need another look. */
function staysOpenFour(cell: number, side: number): boolean {
  const before = crossAt(cell, side);
  let cross = 0;
  for (let direction = 0; direction < 4; direction++) {
    if (((before >> (direction * 4)) & 15) >= CLOSED_FOUR) cross |= shapeOf(cell, direction, side) << (direction * 4);
  }
  return (facts[(side << 16) | cross] & 15) === OPEN_FOUR;
}

export const moves = { canMakeOpenFour, dangerTo, listNearby, listAll, listDefences };
