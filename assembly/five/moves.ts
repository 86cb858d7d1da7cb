// Which moves are worth trying. Lists may hold banned cells.
import { Danger, MARGIN, Shape, Threat } from '../../src/kinds/gomoku/computer/five/codes';
import { isBanned } from './bans';
import {
  count,
  crossAt,
  emptyInRow,
  flip,
  hasBans,
  listFours,
  shapeIn,
  shapeOf,
  size,
  stepOf,
  stonesInRow,
  taken,
  threatAt,
  threatOf,
} from './board';

const openFours = changetype<StaticArray<i32>>(memory.data(512 * 4));

/** Fills `openFours` with the cells on which the side may make one, and returns how many there are. */
function findOpenFours(side: i32): i32 {
  const end = listFours(side, Threat.OPEN_FOUR, openFours, 0);
  let allowed = 0;
  for (let index = 0; index < end; index++) {
    if (!isBanned(openFours[index], side)) openFours[allowed++] = openFours[index];
  }
  return allowed;
}

export function canMakeOpenFour(side: i32): bool {
  return count(side, Threat.OPEN_FOUR) > 0 && (!hasBans(side) || findOpenFours(side) > 0);
}

export function dangerTo(side: i32): i32 {
  const them = 1 - side;
  if (canMakeOpenFour(them)) return Danger.THREE;
  return count(them, Threat.FOUR_THREE) > 0 || (count(them, Threat.DOUBLE_THREE) > 0 && !hasBans(them))
    ? Danger.FORK
    : Danger.NONE;
}

/** Lists the empty cells within two of a stone, or three along a line. Returns where the list ends. */
export function listNearby(list: StaticArray<i32>, start: i32): i32 {
  let end = start;
  for (let y = MARGIN; y < MARGIN + size; y++) {
    const level = stonesInRow(y);
    const close = level | stonesInRow(y - 1) | stonesInRow(y + 1) | stonesInRow(y - 2) | stonesInRow(y + 2);
    const third = stonesInRow(y - 3) | stonesInRow(y + 3);
    const square = close | (close << 1) | (close >> 1) | (close << 2) | (close >> 2);
    end = listRow(y, square | third | ((level | third) << 3) | ((level | third) >> 3), list, end);
  }
  return end;
}

export function listAll(list: StaticArray<i32>, start: i32): i32 {
  let end = start;
  for (let y = MARGIN; y < MARGIN + size; y++) end = listRow(y, -1, list, end);
  return end;
}

function listRow(y: i32, wanted: i32, list: StaticArray<i32>, start: i32): i32 {
  let end = start;
  for (let bits = wanted & emptyInRow(y); bits !== 0; bits &= bits - 1) {
    list[end++] = y * 32 + ctz(bits);
  }
  return end;
}

/** Against a three: the side's own fours, and the cells that spoil every open four the opponent could make. */
export function listDefences(side: i32, list: StaticArray<i32>, start: i32): i32 {
  const threats = findOpenFours(1 - side);
  const first = openFours[0];
  let end = listFours(side, Threat.FOUR, list, start);
  if (isQuietDefence(first, side, threats)) list[end++] = first;
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(crossAt(first, 1 - side), direction) < Shape.CLOSED_FOUR) continue;
    for (let steps = -4; steps <= 4; steps++) {
      const cell = first + steps * stepOf(direction);
      if (steps !== 0 && !taken[cell] && isQuietDefence(cell, side, threats)) list[end++] = cell;
    }
  }
  return end;
}

function isQuietDefence(cell: i32, side: i32, threats: i32): bool {
  if (threatAt(cell, side) >= Threat.FOUR) return false;
  flip(cell, side);
  let spoilt = 0;
  while (spoilt < threats && (openFours[spoilt] === cell || !staysOpenFour(openFours[spoilt], 1 - side))) spoilt++;
  flip(cell, side);
  return spoilt === threats;
}

/** With the trial stone down. Only the lines that held a four need another look. */
function staysOpenFour(cell: i32, side: i32): bool {
  const before = crossAt(cell, side);
  let cross = 0;
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(before, direction) >= Shape.CLOSED_FOUR) cross |= shapeOf(cell, direction, side) << (direction * 4);
  }
  return threatOf(cross, side) === Threat.OPEN_FOUR;
}
