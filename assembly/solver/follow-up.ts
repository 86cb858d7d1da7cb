// Proves a result with no search. The player who has just moved, the follower, answers each disc by playing on top of
// it, and so claims every second cell of each column. The bottom cells that this leaves over are loose: when the leader
// takes one, the follower takes another. If the leader can make no four from the rest, the follower cannot lose.
import { COLUMN_BITS } from '../../src/kinds/fourinarow/solver/layout';
import {
  ACROSS,
  above,
  BOARD,
  CELLS,
  COLUMN,
  FALLING,
  foursAlong,
  hasFour,
  hasSeveral,
  ODD_ROWS,
  playableIn,
  RISING,
  scoreOfWinAt,
  UP,
  under,
} from './board';

export const UNPROVED = -CELLS;

/** The loose cells that have no partner yet, and the pair that was made last. */
let unpaired: u64 = 0;
let pair: u64 = 0;

/** Whether each of these fours lies over one that the follower completes first, or needs both of two loose cells. */
function areRefuted(firsts: u64, step: u64, follower: u64, claimed: u64): bool {
  const shape: u64 = 1 | (1 << step) | (1 << (2 * step)) | (1 << (3 * step));
  for (; firsts; firsts &= firsts - 1) {
    const four = shape << ctz(firsts);
    if (pair && (four & pair) === pair) continue;
    if (inline.always(hasFour(follower | (claimed & inline.always(under(four)))))) continue;
    let loose = four & unpaired;
    if (!inline.always(hasSeveral(loose))) return false;
    // The last two are likeliest to be in the next four as well.
    while (popcnt(loose) > 2) loose &= loose - 1;
    pair = loose;
    unpaired ^= loose;
  }
  return true;
}

/** `leading` are the rows that the leader gets in each column. */
function scoreByFollowing(follower: u64, all: u64, threats: u64, leading: u64, goal: i32): i32 {
  const playable = inline.always(playableIn(all));
  const claimed = BOARD & ~(all | leading | playable);
  const wins = threats & claimed;
  const unreached = inline.always(above(wins));
  // The leader can put the end off by filling all but the top of each column that has a winning cell.
  const lastDisc = CELLS - <i32>popcnt(unreached) - 2 * max(0, <i32>popcnt(wins & ~unreached) - 1);
  const score = inline.always(hasFour(follower | claimed)) ? inline.always(scoreOfWinAt(lastDisc)) : 0;
  const leader = BOARD & ~(follower | claimed | unreached);
  if (score < goal || inline.always(foursAlong(leader, UP))) return UNPROVED;

  unpaired = playable & ~leading;
  pair = 0;
  const isSafe =
    inline.always(areRefuted(inline.always(foursAlong(leader, FALLING)), FALLING, follower, claimed)) &&
    inline.always(areRefuted(inline.always(foursAlong(leader, RISING)), RISING, follower, claimed)) &&
    inline.always(areRefuted(inline.always(foursAlong(leader, ACROSS)), ACROSS, follower, claimed));
  return isSafe ? score : UNPROVED;
}

function columnOf(cells: u64): u64 {
  return COLUMN << ((ctz(cells) / COLUMN_BITS) * COLUMN_BITS);
}

/**
 * A score of at least `goal` that the player who has just moved is sure of, or `UNPROVED`. The follower may claim the odd
 * rows of a column that has their threat on one, since it never fills. For the loose cells to pair up, the first player
 * needs one such column, and the second player none or two.
 */
export function followUpScore(follower: u64, all: u64, threats: u64, discs: i32, goal: i32): i32 {
  let odd = threats & ODD_ROWS & ~inline.always(playableIn(all));
  let leading = ODD_ROWS;
  if ((discs & 1) === 0) {
    const score = inline.always(scoreByFollowing(follower, all, threats, leading, goal));
    if (score !== UNPROVED || !inline.always(hasSeveral(odd))) return score;
    leading ^= inline.always(columnOf(odd));
    odd &= ~inline.always(columnOf(odd));
  }
  for (; odd; odd &= ~inline.always(columnOf(odd))) {
    const score = scoreByFollowing(follower, all, threats, leading ^ inline.always(columnOf(odd)), goal);
    if (score !== UNPROVED) return score;
  }
  return UNPROVED;
}
