import { SCORE_SCALE as SCALE } from '../../../../computer/search/contract.js';
import { board } from './board.js';
import { network } from './network/index.js';

const { stoneCount, hash, lock } = board;
const { evaluate: judge, estimates } = network;
const SCORE_SCALE = SCALE;
const MAX_ESTIMATE = 6000;
const SLOT_MASK = estimates.length - 2;

/** An estimate for the side to move, in a position where nobody has a four. */
export function evaluate(side: number): number {
  const key = hash(side);
  const slot = key & SLOT_MASK;
  if (estimates[slot] === lock() && (estimates[slot + 1] ^ key) >> 16 === 0) return (estimates[slot + 1] << 16) >> 16;
  const score = Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, judge(stoneCount(), side, SCORE_SCALE)));
  estimates[slot] = lock();
  estimates[slot + 1] = (key & ~0xffff) | (score & 0xffff);
  return score;
}
