import { board } from './board.js';
import { network } from './network/index.js';
import { SCORE_SCALE as SCALE } from './network/layout.js';

const { stoneCount, hash, lock } = board;
const { evaluate: judge, estimates } = network;
const SCORE_SCALE = SCALE;
const MAX_ESTIMATE = 6000;
const ENTRY_MASK = estimates.length - 2;

/** An estimate for the side to move, in a position where nobody has a four. */
export function evaluate(side: number): number {
  const key = hash(side);
  const entry = key & ENTRY_MASK;
  if (estimates[entry] === lock() && (estimates[entry + 1] ^ key) >> 16 === 0)
    return (estimates[entry + 1] << 16) >> 16;
  const score = Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, judge(stoneCount(), side, SCORE_SCALE)));
  estimates[entry] = lock();
  estimates[entry + 1] = (key & ~0xffff) | (score & 0xffff);
  return score;
}
