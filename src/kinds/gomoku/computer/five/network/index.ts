// Gives the search's network the weights for the rules in use. Its arithmetic is in assembly/network.
import type { Rules } from '../../../../../engine/index.js';
import { kernel } from '../kernel.js';
import { type Rows, readWeights, rowsOf, WEIGHTS_FILE, type WeightSet, weightSetOf } from './weights.js';

const { buffer } = kernel.memory;

let weights: Int16Array | undefined;
const built = new Map<WeightSet, Rows>();
let loaded: { weightSet: WeightSet; ruleSet: string; size: number } | undefined;

export function loadNetwork({ ruleSet, size }: Rules): void {
  const weightSet = weightSetOf(ruleSet);
  if (weightSet !== loaded?.weightSet) {
    weights ??= readWeights(WEIGHTS_FILE);
    const rows = built.get(weightSet) ?? rowsOf(weights, weightSet);
    built.set(weightSet, rows);
    new Int16Array(buffer, kernel.wholeRows.value).set(rows.whole);
    new Uint8Array(buffer, kernel.shapesByKey.value).set(rows.shapes);
    new Float32Array(buffer, kernel.heads.value).set(rows.heads);
  } else if (ruleSet === loaded.ruleSet && size === loaded.size) return;
  kernel.clearNetwork(size);
  loaded = { weightSet, ruleSet, size };
}

/** For the tuner, which plays on with the weights that it has just fitted. */
export function replaceWeights(next: Int16Array): void {
  weights = next;
  built.clear();
  kernel.forgetEstimates();
  loaded = undefined;
}
