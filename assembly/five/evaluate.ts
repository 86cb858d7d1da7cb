// The network's estimates, behind a cache.
import { SCORE_SCALE } from '../../src/kinds/gomoku/computer/five/network/layout';
import { findValue, runFirstLayer } from '../network/head';
import { catchUp, headOf } from '../network/index';
import { addLinks, clearLinks, forcing } from '../network/links';
import { hash, listForcing, lock, stoneCount } from './board';

const MAX_ESTIMATE = 6000;
const WORDS = 1 << 16;
/** Recent answers, two words each: a position's lock, and then the top of its hash above its score. */
const estimates = changetype<StaticArray<i32>>(memory.data(WORDS * 4, 8));

/** Shows the network the board, unless it has just seen it. */
export function prepareNetwork(side: i32): void {
  if (!catchUp(stoneCount(), side)) return;
  for (let colour = 0; colour < 2; colour++) {
    const count = listForcing(colour, forcing);
    addLinks(headOf(side), colour, colour !== side, count);
    clearLinks(count);
  }
  runFirstLayer(headOf(side));
}

/** An estimate for the side to move, in a position where nobody has a four. */
export function evaluate(side: i32): i32 {
  const key = hash(side);
  const entry = key & (WORDS - 2);
  if (estimates[entry] === lock() && (estimates[entry + 1] ^ key) >> 16 === 0) return i16(estimates[entry + 1]);
  prepareNetwork(side);
  const score = max(-MAX_ESTIMATE, min(MAX_ESTIMATE, i32(findValue(headOf(side)) * f32(SCORE_SCALE))));
  estimates[entry] = lock();
  estimates[entry + 1] = (key & ~0xffff) | (score & 0xffff);
  return score;
}

export function forgetEstimates(): void {
  memory.fill(changetype<usize>(estimates), 0, WORDS * 4);
}
