// Alpha-beta search to the end of the game, with a null window: each search asks whether one score can be reached.
// Calls on this path are inlined by hand, since the compiler leaves most of them as calls.
import {
  BOARD,
  CELLS,
  hasSeveral,
  inSlantedFours,
  liveCells,
  lowest,
  openCells,
  playableIn,
  scoreOfWinAt,
  threatsOf,
} from './board';
import { followUpScore, UNPROVED } from './follow-up';
import { lookAt, rankOf } from './order';
import { bucketOf, keyOf, lookUp, lowerBound, remember, upperBound } from './table';

/** Called when `nodes` reaches `stopAt`. It ends the search by throwing, or raises `stopAt`. */
declare function stop(): void;

/** Counts the positions that had a choice of moves and were not in the table. */
export let nodes: u64 = 0;
// biome-ignore lint/style/useConst: the caller sets it.
export let stopAt: u64 = u64.MAX_VALUE;

/** For each number of discs, a list of candidates: a move, the mover's threats after it, and its rank. */
const CANDIDATE_BYTES = 32;
const THREATS = 8;
const RANK = 16;
const LIST_BYTES = 8 * CANDIDATE_BYTES;
const candidates = memory.data(CELLS * LIST_BYTES, 64);
const TRIED = i32.MIN_VALUE;

/** The moves after which the opponent does not win at once. */
export function safeMoves(all: u64, theirs: u64): u64 {
  const playable = inline.always(playableIn(all));
  const forced = playable & theirs;
  return select<u64>(0, select(forced, playable, forced !== 0) & ~(theirs >> 1), inline.always(hasSeveral(forced)));
}

/** What the table knows of a position. */
function entryFor(own: u64, all: u64, mine: u64, theirs: u64, discs: i32): i32 {
  const key = inline.always(keyOf(inline.always(liveCells(inline.always(openCells(own, all, mine, theirs)))), all));
  return inline.always(lookUp(inline.always(bucketOf(key, discs)), key));
}

function takeHighest(first: usize, end: usize): usize {
  let taken = first;
  let highest = TRIED;
  for (let at = first; at < end; at += CANDIDATE_BYTES) {
    const rank = load<i32>(at, RANK);
    taken = select(at, taken, rank > highest);
    highest = max(rank, highest);
  }
  store<i32>(taken, TRIED, RANK);
  return taken;
}

/** `search` for a position with several safe `moves`. Each gets three quick looks before any is searched. */
function tryMoves(own: u64, all: u64, mine: u64, theirs: u64, discs: i32, goal: i32, moves: u64, live: v128): i32 {
  // Does it win on the next move?
  const first = candidates + discs * LIST_BYTES;
  let listed = first;
  for (let rest = moves; rest; rest &= rest - 1, listed += CANDIDATE_BYTES) {
    const move = inline.always(lowest(rest));
    const threats = inline.always(threatsOf(own | move, BOARD ^ all ^ move));
    if (!inline.always(safeMoves(all | move, threats))) return inline.always(scoreOfWinAt(discs + 3));
    store<u64>(listed, move);
    store<u64>(listed, threats, THREATS);
  }
  const slower = inline.always(scoreOfWinAt(discs + 5));
  if (slower < goal) return slower;

  // Does following up reach the goal?
  for (let at = first; at < listed; at += CANDIDATE_BYTES) {
    const move = load<u64>(at);
    const sure = inline.always(followUpScore(own | move, all | move, load<u64>(at, THREATS), discs + 1, goal));
    if (sure !== UNPROVED) return sure;
  }

  // Does the table know that it reaches the goal, or fails? With no branch here, all the entries are fetched at once.
  let end = first;
  let best = -CELLS;
  for (let at = first; at < listed; at += CANDIDATE_BYTES) {
    const entry = inline.always(entryFor(own ^ all, all | load<u64>(at), theirs, load<u64>(at, THREATS), discs + 1));
    const atMost = -inline.always(lowerBound(entry));
    best = max(best, select(atMost, -inline.always(upperBound(entry)), atMost < goal));
    v128.store(end, v128.load(at));
    end += select(0, CANDIDATE_BYTES, atMost < goal);
  }
  if (best >= goal) return best;

  if (end > first + CANDIDATE_BYTES) lookAt(live, all, mine, theirs, discs, goal);
  for (let at = first; at < end; at += CANDIDATE_BYTES) {
    store<i32>(at, inline.always(rankOf(load<u64>(at), all, mine, load<u64>(at, THREATS), discs)), RANK);
  }
  for (let left = end - first; left && best < goal; left -= CANDIDATE_BYTES) {
    const at = inline.always(takeHighest(first, end));
    best = max(best, -search(own ^ all, all | load<u64>(at), theirs, load<u64>(at, THREATS), discs + 1, 1 - goal));
  }
  return best;
}

/**
 * Gives a lower bound of at least `goal`, or else an upper bound below it. The mover has the discs `own`, and cannot
 * win at once. `mine` and `theirs` are the two players' threats.
 */
export function search(own: u64, all: u64, mine: u64, theirs: u64, discs: i32, goal: i32): i32 {
  const moves = inline.always(safeMoves(all, theirs));
  if (!moves) return -inline.always(scoreOfWinAt(discs + 2));
  if (discs >= CELLS - 2) return 0;
  let lower = -inline.always(scoreOfWinAt(discs + 4));
  let upper = inline.always(scoreOfWinAt(discs + 3));
  if (lower >= goal) return lower;
  if (upper < goal) return upper;

  if (!inline.always(hasSeveral(moves))) {
    const threats = inline.always(threatsOf(own | moves, BOARD ^ all ^ moves));
    const sure = followUpScore(own | moves, all | moves, threats, discs + 1, goal);
    return sure !== UNPROVED ? sure : -search(own ^ all, all | moves, theirs & ~moves, threats, discs + 1, 1 - goal);
  }

  // An upright four can always be blocked, so a player who has no other cannot win.
  const open = inline.always(openCells(own, all, mine, theirs));
  const slanted = inline.always(inSlantedFours(open));
  if (select(i64x2.extract_lane(slanted, 0), i64x2.extract_lane(slanted, 1), goal > 0) === 0) return 0;

  const live = inline.always(liveCells(open));
  const key = inline.always(keyOf(live, all));
  const bucket = inline.always(bucketOf(key, discs));
  const entry = inline.always(lookUp(bucket, key));
  lower = max(lower, inline.always(lowerBound(entry)));
  upper = min(upper, inline.always(upperBound(entry)));
  if (lower >= goal) return lower;
  if (upper < goal) return upper;

  const nodesBefore = nodes++;
  if (nodes >= stopAt) stop();
  const best = inline.always(tryMoves(own, all, mine, theirs, discs, goal, moves, live));
  const isReached = best >= goal;
  inline.always(remember(bucket, key, isReached ? best : lower, isReached ? upper : best, nodes - nodesBefore));
  return best;
}
