// The weights under training: summed into the network's rows before a batch, and moved by Adam after it.
import { FULL, PARTS, ROWS, WEIGHT_ROWS, WHOLE_ROWS } from '../../src/kinds/gomoku/computer/five/network/layout';
import { CACHE_LINE, plusProduct, ROW_BYTES } from './head';
import { rows, TO_SLOPES } from './lesson';

export { backward, choices, forward, logits, stones } from './lesson';
export { distances, patternOf } from './lines';
export { shapesByKey } from './links';

const WEIGHT_BYTES = WEIGHT_ROWS * ROW_BYTES;

// The host fills these two.
export const weights = memory.data(WEIGHT_BYTES, CACHE_LINE);
export const parts = changetype<StaticArray<i32>>(memory.data(ROWS * PARTS * 4));

const slopes = memory.data(WEIGHT_BYTES, CACHE_LINE);
const means = memory.data(WEIGHT_BYTES, CACHE_LINE);
const squares = memory.data(WEIGHT_BYTES, CACHE_LINE);

/** The whole rows are rounded as the search will have them, so that training allows for the error. */
export function sumParts(): void {
  const full = f32x4.splat(f32(FULL));
  for (let row = 0; row < ROWS; row++) {
    for (let at = 0; at < ROW_BYTES; at += 16) {
      let sum = f32x4.splat(0);
      for (let part = 0; part < PARTS; part++) {
        sum = f32x4.add(sum, v128.load(weights + parts[row * PARTS + part] * ROW_BYTES + at));
      }
      if (row < WHOLE_ROWS) sum = f32x4.div(f32x4.nearest(f32x4.mul(sum, full)), full);
      v128.store(rows + row * ROW_BYTES + at, sum);
    }
  }
}

/** Hands the batch's slopes from each row to its parts. */
export function shareSlopes(): void {
  for (let row = 0; row < ROWS; row++) {
    const from = rows + TO_SLOPES + row * ROW_BYTES;
    for (let at = 0; at < ROW_BYTES; at += 16) {
      const slope = v128.load(from + at);
      if (!v128.any_true(slope)) continue;
      v128.store(from + at, f32x4.splat(0));
      for (let part = 0; part < PARTS; part++) {
        const to = slopes + parts[row * PARTS + part] * ROW_BYTES + at;
        v128.store(to, f32x4.add(v128.load(to), slope));
      }
    }
  }
}

/** The tiny term keeps the mean of a weight that is never met from fading into the slow, subnormal numbers. */
function blend(at: usize, latest: v128, share: f32): v128 {
  const mean = v128.load(at);
  const next = plusProduct(mean, f32x4.sub(f32x4.add(latest, f32x4.splat(1e-20)), mean), f32x4.splat(share));
  v128.store(at, next);
  return next;
}

/** `damping` keeps a weight that few positions touch from jumping, and `decay` draws it back towards 0. */
export function step(firstRow: i32, endRow: i32, rate: f32, damping: f32, decay: f32): void {
  for (let at = firstRow * ROW_BYTES; at < endRow * ROW_BYTES; at += 16) {
    const slope = v128.load(slopes + at);
    v128.store(slopes + at, f32x4.splat(0));
    const mean = blend(means + at, slope, 0.1);
    const square = blend(squares + at, f32x4.mul(slope, slope), 0.005);
    const pull = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(damping)));
    const weight = v128.load(weights + at);
    v128.store(weights + at, plusProduct(weight, plusProduct(pull, weight, f32x4.splat(decay)), f32x4.splat(-rate)));
  }
}
