// Renju's bans from the shape tables. The tests hold this to the engine's slower reading of the rules.
import { board } from './board.js';
import { Shape } from './shapes.js';
import { tables } from './tables.js';
import { Threat } from './threats.js';

const { STEPS, taken, flip, shapeOf, crossOf, factsAt } = board;
const { facts } = tables;
const { OPEN_THREE, OPEN_FOUR } = Shape;
const { BANNED, FIVE } = Threat;
const SUSPECT = 1 << 4;

export function isBanned(cell: number, side: number): boolean {
  return (factsAt(cell, side) & SUSPECT) !== 0 && !isQuietlyAllowed(cell);
}

/** Whether Black may play here without making five, given the trial stones now down. */
function isQuietlyAllowed(cell: number): boolean {
  const cross = crossOf(cell, 0);
  const threat = facts[cross] & 15;
  if (threat === BANNED || threat === FIVE) return false;
  if ((facts[cross] & SUSPECT) === 0) return true;
  flip(cell, 0);
  taken[cell] = 1;
  let realThrees = 0;
  for (let direction = 0; direction < 4 && realThrees < 2; direction++) {
    if (((cross >> (direction * 4)) & 15) !== OPEN_THREE) continue;
    if (growsToOpenFour(cell, direction, 1) || growsToOpenFour(cell, direction, -1)) realThrees++;
  }
  taken[cell] = 0;
  flip(cell, 0);
  return realThrees < 2;
}

/** Only the first empty cell on a side can make an open four that takes in `cell`. */
function growsToOpenFour(cell: number, direction: number, sign: number): boolean {
  for (let steps = 1; steps < 4; steps++) {
    const next = cell + sign * steps * STEPS[direction];
    if (taken[next] !== 0) continue;
    flip(next, 0);
    const open = shapeOf(cell, direction, 0) === OPEN_FOUR;
    flip(next, 0);
    return open && isQuietlyAllowed(next);
  }
  return false;
}
