// The one network of this thread, which judges positions and ranks moves. Its arithmetic is in assembly/network.ts.
import type { Rules } from '../../../../../engine/index.js';
import { NETWORK_CODE } from './code.js';
import { type Constant, startKernel } from './kernel.js';
import { type Rows, readWeights, rowsOf, WEIGHTS_FILE, type WeightSet, weightSetOf } from './weights.js';

interface Kernel extends Record<'wholeRows' | 'heads' | 'stones' | 'lists' | 'LISTS_LENGTH', Constant> {
  clear(size: number): void;
  evaluate(stones: number, side: number, scale: number): number;
  rank(stones: number, side: number, start: number, end: number, theirLast: number, ownLast: number): void;
}

const kernel = startKernel<Kernel>(NETWORK_CODE);
const { buffer } = kernel.memory;

let weights: Int16Array | undefined;
const built = new Map<WeightSet, Rows>();
const estimates = new Int32Array(1 << 16);
let loaded: { weightSet: WeightSet; size: number } | undefined;

function load({ ruleSet, size }: Rules): void {
  const weightSet = weightSetOf(ruleSet);
  if (weightSet !== loaded?.weightSet) {
    weights ??= readWeights(WEIGHTS_FILE);
    const rows = built.get(weightSet) ?? rowsOf(weights, weightSet);
    built.set(weightSet, rows);
    new Int16Array(buffer, kernel.wholeRows.value).set(rows.whole);
    new Float32Array(buffer, kernel.heads.value).set(rows.heads);
  } else if (size === loaded.size) return;
  kernel.clear(size);
  loaded = { weightSet, size };
}

/** For the tuner, which plays on with the weights that it has just fitted. */
export function replaceWeights(next: Int16Array): void {
  weights = next;
  built.clear();
  estimates.fill(0);
  loaded = undefined;
}

export const network = {
  load,
  /** The board lists its stones here, each a cell with its side above it. */
  stones: new Uint16Array(buffer, kernel.stones.value, 512),
  /** Moves can be ranked only in here. */
  lists: new Int32Array(buffer, kernel.lists.value, kernel.LISTS_LENGTH.value),
  /** Recent answers, two words each: a position's lock, and then the top of its hash above its score. */
  estimates,
  evaluate: kernel.evaluate,
  rank: kernel.rank,
};
