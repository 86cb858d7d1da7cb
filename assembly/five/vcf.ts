// Wins that need no full search: by a glance at the threats, or by VCF (victory by continuous fours). Both are proofs.
import { WIN } from '../../src/computer/search/scores';
import { CELLS, Threat } from '../../src/kinds/gomoku/computer/five/codes';
import { distances } from '../network/lines';
import { isBanned } from './bans';
import { count, fiveCell, hasBans, listFours, place, remove, threatAt } from './board';
import { canMakeOpenFour } from './moves';

const MAX_FOURS = 16;
/** Runs of fours can be reordered without end on a crowded board, so one look is cut off here. */
const MAX_STONES = 160;
const LIST_LENGTH = 512;
const lists = changetype<StaticArray<i32>>(memory.data((MAX_FOURS + 1) * LIST_LENGTH * 4));
/** By the latest `winByVcf`. */
export let stonesTried = 0;
/** The first four of the latest VCF that was found. */
export let firstFour = 0;

/** The score of a win that shows in the counts alone, or 0. Neither side may have a four. */
export function glance(side: i32, ply: i32): i32 {
  if (canMakeOpenFour(side)) return WIN - ply - 3;
  // In Renju, Black's fork may be banned, and White's may lift a ban on one of Black's fours.
  if (
    count(side, Threat.FOUR_THREE) + count(side, Threat.DOUBLE_THREE) === 0 ||
    hasBans(side) ||
    count(1 - side, Threat.BANNED) > 0
  )
    return 0;
  for (let threat = Threat.FOUR; threat <= Threat.OPEN_FOUR; threat++) if (count(1 - side, threat) > 0) return 0;
  return WIN - ply - 5;
}

/** The score of a VCF, or 0. Neither side may have a four. */
export function winByVcf(side: i32, ply: i32): i32 {
  stonesTried = 0;
  return tryFours(side, ply, 0, 0);
}

function tryFours(side: i32, ply: i32, played: i32, last: i32): i32 {
  // A four that makes nothing else leads nowhere, unless the block is banned.
  const trapping = hasBans(1 - side);
  const others = trapping ? count(side, Threat.FOUR) : 0;
  if (others + count(side, Threat.FOUR_CLOSED_THREE) + count(side, Threat.FOUR_THREE) === 0) return 0;
  const start = played * LIST_LENGTH;
  const end = listFours(side, trapping ? Threat.FOUR : Threat.FOUR_CLOSED_THREE, lists, start);
  for (let index = start; index < end; index++) {
    const cell = lists[index];
    if (last !== 0 && distances[CELLS + cell - last] > 3 && threatAt(cell, side) < Threat.FOUR_THREE) continue;
    const score = playFour(cell, side, ply, played);
    if (score === 0) continue;
    firstFour = cell;
    return score;
  }
  return 0;
}

function playFour(cell: i32, side: i32, ply: i32, played: i32): i32 {
  if (played === MAX_FOURS || stonesTried >= MAX_STONES || isBanned(cell, side)) return 0;
  const them = 1 - side;
  stonesTried += 2;
  place(cell, side);
  const block = fiveCell(side);
  let score = 0;
  if (count(side, Threat.FIVE) > 1 || isBanned(block, them)) {
    score = WIN - ply - 3;
  } else {
    place(block, them);
    if (count(them, Threat.FIVE) === 0) {
      score = glance(side, ply + 2) || tryFours(side, ply + 2, played + 1, cell);
    } else if (count(them, Threat.FIVE) === 1 && threatAt(fiveCell(them), side) >= Threat.FOUR) {
      score = playFour(fiveCell(them), side, ply + 2, played + 1);
    }
    remove(block, them);
  }
  remove(cell, side);
  return score;
}
