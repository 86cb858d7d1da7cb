// Moves that take no search: a random one, and the easy levels' on lines other than five.
import { banAt, type Move, PASS, type Point, type Position, play, refusalOf } from '../../engine/index.js';
import { GridBoard } from '../grid/board.js';
import type { Random } from '../search/random.js';

export function randomMove(position: Position, random: Random): Move {
  return bestAllowed(position, random);
}

/** Looks no further than its own move: it extends lines and gets in the way, with a shaky sense of what matters. */
export function easyMove(position: Position, blindness: number, random: Random): Move {
  const side = position.toMove === 'x' ? 0 : 1;
  const board = new GridBoard(position);
  const win = board.winningPoint(side);
  if (win >= 0 && winsAtOnce(position, win)) return win;
  const lapse = random() < blindness;
  const block = board.winningPoint(1 - side);
  if (block >= 0 && !lapse && !banAt(position, block)) return block;
  return bestAllowed(position, (point) => board.appeal(point, side, lapse ? 0 : 2) * (1 + random() / 2));
}

export function winsAtOnce(position: Position, move: Move): boolean {
  const played = play(position, move);
  return played.ok && played.position.result.status === 'win' && played.position.result.reason === 'line';
}

/** Bans are costly to find, so only points that would take the lead are checked for one. */
export function bestAllowed(position: Position, rank: (point: Point) => number): Move {
  let best = PASS;
  let bestRank = -Infinity;
  for (let point = 0; point < position.cells.length; point++) {
    if (refusalOf(position, point)) continue;
    const pointRank = rank(point);
    if (pointRank <= bestRank || banAt(position, point)) continue;
    best = point;
    bestRank = pointRank;
  }
  return best;
}
