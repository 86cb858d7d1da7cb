// The network's estimates, behind a cache.
import { SCORE_SCALE } from '../../src/kinds/gomoku/computer/five/network/layout';
import { judge } from '../network/index';
import { hash, lock, stoneCount } from './board';

const MAX_ESTIMATE = 6000;
const WORDS = 1 << 16;
/** Recent answers, two words each: a position's lock, and then the top of its hash above its score. */
const estimates = changetype<StaticArray<i32>>(memory.data(WORDS * 4, 8));

/** An estimate for the side to move, in a position where nobody has a four. */
export function evaluate(side: i32): i32 {
  const key = hash(side);
  const entry = key & (WORDS - 2);
  if (estimates[entry] === lock() && (estimates[entry + 1] ^ key) >> 16 === 0) return i16(estimates[entry + 1]);
  const score = max(-MAX_ESTIMATE, min(MAX_ESTIMATE, i32(judge(stoneCount(), side) * f32(SCORE_SCALE))));
  estimates[entry] = lock();
  estimates[entry + 1] = (key & ~0xffff) | (score & 0xffff);
  return score;
}

export function forgetEstimates(): void {
  memory.fill(changetype<usize>(estimates), 0, WORDS * 4);
}
