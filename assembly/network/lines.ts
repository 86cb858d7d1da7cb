// What each cell sees along its four lines.
import { CELLS, MARGIN } from '../../src/kinds/gomoku/computer/five/codes';
import { DISTANCES, NEAR } from '../../src/kinds/gomoku/computer/five/network/layout';

export const MAX_STONES = 512;
/** Four cells either way, in four directions. */
export const NEIGHBOURS = 32;

// The host fills these two tables.
/** By key. */
export const patternOf = changetype<StaticArray<u16>>(memory.data(2 << 16));
/** By the difference of two cells, plus `CELLS`. */
export const distances = changetype<StaticArray<u8>>(memory.data(2 * CELLS));

/** By cell and direction: a byte for each way, with Black's bit and White's for each cell. The margin sets both. */
export const keys = changetype<StaticArray<u16>>(memory.data(CELLS * 8));
/** By neighbour: how far its cell is from a stone's, and the bit of its key that a black stone sets. */
export const offsets = changetype<StaticArray<i32>>(memory.data(NEIGHBOURS * 4));
export const bits = changetype<StaticArray<i32>>(memory.data(NEIGHBOURS * 4));

for (let neighbour = 0; neighbour < NEIGHBOURS; neighbour++) {
  const direction = neighbour >> 3;
  const step = direction === 0 ? 1 : 30 + direction;
  offsets[neighbour] = (neighbour & 4 ? -step : step) * ((neighbour & 3) + 1);
  bits[neighbour] = 1 << (2 * (neighbour & 7));
}

export function isOnBoard(cell: i32, size: i32): bool {
  return u32((cell & 31) - MARGIN) < u32(size) && u32((cell >> 5) - MARGIN) < u32(size);
}

export function keyIndex(cell: i32, neighbour: i32): i32 {
  return cell * 4 + (neighbour >> 3);
}

export function clearKeys(size: i32): void {
  memory.fill(changetype<usize>(keys), 0, CELLS * 8);
  for (let cell = 0; cell < CELLS; cell++) {
    if (!isOnBoard(cell, size)) continue;
    for (let neighbour = 0; neighbour < NEIGHBOURS; neighbour++) {
      if (!isOnBoard(cell - offsets[neighbour], size)) keys[keyIndex(cell, neighbour)] |= u16(3 * bits[neighbour]);
    }
  }
}

export function nearRow(cell: i32, side: i32, theirLast: i32, ownLast: i32): i32 {
  const fromTheirs: i32 = distances[CELLS + cell - theirLast];
  const fromOwn: i32 = distances[CELLS + cell - ownLast];
  return NEAR + 2 * ((side * DISTANCES + fromTheirs) * DISTANCES + fromOwn);
}
