// Wins that need no full search: by a glance at the threats, or by VCF (victory by continuous fours). Both are proofs.
import { WIN } from '../../../../computer/search/contract.js';
import { isBanned } from './bans.js';
import { board } from './board.js';
import { DISTANCE_TABLE } from './distance.js';
import { moves } from './moves.js';
import { Threat } from './threats.js';

const { count, place, remove, threatAt, fiveCell, listFours, hasBans } = board;
const { canMakeOpenFour } = moves;
const DISTANCES = DISTANCE_TABLE;
const { BANNED, DOUBLE_THREE, FOUR, FOUR_CLOSED_THREE, FOUR_THREE, OPEN_FOUR, FIVE } = Threat;

const MAX_FOURS = 16;
/** Runs of fours can be reordered without end on a crowded board, so one look is cut off here. */
const MAX_STONES = 160;
const LIST_LENGTH = 512;
const lists = new Int32Array((MAX_FOURS + 1) * LIST_LENGTH);
let stones = 0;

/** The score of a win that shows in the counts alone, or 0. Neither side may have a four. */
function glance(side: number, ply: number): number {
  if (canMakeOpenFour(side)) return WIN - ply - 3;
  // In Renju, Black's fork may be banned, and White's may lift a ban on one of Black's fours.
  if (count(side, FOUR_THREE) + count(side, DOUBLE_THREE) === 0 || hasBans(side) || count(1 - side, BANNED) > 0)
    return 0;
  for (let threat = FOUR; threat <= OPEN_FOUR; threat++) if (count(1 - side, threat) > 0) return 0;
  return WIN - ply - 5;
}

/** The score of a VCF, or 0. Neither side may have a four. */
function winByVcf(side: number, ply: number): number {
  stones = 0;
  return tryFours(side, ply, 0, 0);
}

function tryFours(side: number, ply: number, played: number, last: number): number {
  // A four that makes nothing else leads nowhere, unless the block is banned.
  const trapping = hasBans(1 - side);
  const others = trapping ? count(side, FOUR) : 0;
  if (others + count(side, FOUR_CLOSED_THREE) + count(side, FOUR_THREE) === 0) return 0;
  const start = played * LIST_LENGTH;
  const end = listFours(side, trapping ? FOUR : FOUR_CLOSED_THREE, lists, start);
  for (let index = start; index < end; index++) {
    const cell = lists[index];
    if (last !== 0 && DISTANCES[1024 + cell - last] > 3 && threatAt(cell, side) < FOUR_THREE) continue;
    const score = playFour(cell, side, ply, played);
    if (score !== 0) return score;
  }
  return 0;
}

function playFour(cell: number, side: number, ply: number, played: number): number {
  if (played === MAX_FOURS || stones >= MAX_STONES || isBanned(cell, side)) return 0;
  const them = 1 - side;
  stones += 2;
  place(cell, side);
  const block = fiveCell(side);
  let score = 0;
  if (count(side, FIVE) > 1 || isBanned(block, them)) {
    score = WIN - ply - 3;
  } else {
    place(block, them);
    if (count(them, FIVE) === 0) {
      score = glance(side, ply + 2) || tryFours(side, ply + 2, played + 1, cell);
    } else if (count(them, FIVE) === 1 && threatAt(fiveCell(them), side) >= FOUR) {
      score = playFour(fiveCell(them), side, ply + 2, played + 1);
    }
    remove(block, them);
  }
  remove(cell, side);
  return score;
}

export const vcf = { glance, winByVcf, stonesTried: (): number => stones };
