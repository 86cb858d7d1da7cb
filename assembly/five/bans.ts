// Renju's bans from the shape tables. The tests hold this to the engine's slower reading of the rules.
import { Shape, SUSPECT, Threat } from '../../src/kinds/gomoku/computer/five/codes';
import { crossOf, facts, factsAt, flip, shapeIn, shapeOf, stepOf, taken, threatOf } from './board';

export function isBanned(cell: i32, side: i32): bool {
  return (factsAt(cell, side) & SUSPECT) !== 0 && !isQuietlyAllowed(cell);
}

/** Whether Black may play here without making five, given the trial stones now down. */
function isQuietlyAllowed(cell: i32): bool {
  const cross = crossOf(cell, 0);
  const threat = threatOf(cross, 0);
  if (threat === Threat.BANNED || threat === Threat.FIVE) return false;
  if ((facts[cross] & SUSPECT) === 0) return true;
  flip(cell, 0);
  taken[cell] = true;
  let realThrees = 0;
  for (let direction = 0; direction < 4 && realThrees < 2; direction++) {
    if (shapeIn(cross, direction) !== Shape.OPEN_THREE) continue;
    if (growsToOpenFour(cell, direction, 1) || growsToOpenFour(cell, direction, -1)) realThrees++;
  }
  taken[cell] = false;
  flip(cell, 0);
  return realThrees < 2;
}

/** Only the first empty cell on a side can make an open four that takes in `cell`. */
function growsToOpenFour(cell: i32, direction: i32, sign: i32): bool {
  for (let steps = 1; steps < 4; steps++) {
    const next = cell + sign * steps * stepOf(direction);
    if (taken[next]) continue;
    flip(next, 0);
    const open = shapeOf(cell, direction, 0) === Shape.OPEN_FOUR;
    flip(next, 0);
    return open && isQuietlyAllowed(next);
  }
  return false;
}
