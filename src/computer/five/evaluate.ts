import { board } from './board.js';
import * as model from './model.js';
import * as lookups from './tables.js';
import * as threatKinds from './threats.js';

const { Layout, SCORE_SCALE } = model;
const { HIDDEN_LENGTH, tables, WORTH_SCALE } = lookups;
const { THREATS, Threat } = threatKinds;
const { count, lead } = board;
const { hidden, output } = tables;
const { HIDDEN, LEAD_ROW, BIAS_ROW } = Layout;
const { FIVE } = Threat;
const MAX_ESTIMATE = 6000;

/** The first threat of a kind matters more than the tenth. */
const ROOTS = Float64Array.from({ length: 256 }, (_, threats) => Math.sqrt(threats));
/** The inputs that are not zero, and where the row of each starts in `hidden`. */
const inputs = new Float64Array(BIAS_ROW);
const rows = new Int32Array(BIAS_ROW);

/** An estimate for the side to move, in a position where nobody has a four. */
export function evaluate(side: number): number {
  const base = side * HIDDEN_LENGTH;
  inputs[0] = lead(side) / WORTH_SCALE;
  rows[0] = base + LEAD_ROW * HIDDEN;
  let used = 1;
  for (let role = 0; role < 2; role++) {
    for (let threat = 1; threat < FIVE; threat++) {
      const threats = count(side ^ role, threat);
      inputs[used] = ROOTS[threats];
      rows[used] = base + (role * THREATS + threat) * HIDDEN;
      // Adds one unless the count is zero, without a branch that could not be predicted.
      used += (threats + 255) >> 8;
    }
  }
  let score = inputs[0] * SCORE_SCALE;
  // Four units at a time, so that their sums stay in registers.
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    const bias = base + BIAS_ROW * HIDDEN + unit;
    let a = hidden[bias];
    let b = hidden[bias + 1];
    let c = hidden[bias + 2];
    let d = hidden[bias + 3];
    for (let index = 0; index < used; index++) {
      const input = inputs[index];
      const row = rows[index] + unit;
      a += input * hidden[row];
      b += input * hidden[row + 1];
      c += input * hidden[row + 2];
      d += input * hidden[row + 3];
    }
    const out = side * HIDDEN + unit;
    score += rectify(a) * output[out] + rectify(b) * output[out + 1];
    score += rectify(c) * output[out + 2] + rectify(d) * output[out + 3];
  }
  return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score | 0));
}

/** The greater of the sum and zero, without a branch. */
function rectify(sum: number): number {
  return 0.5 * (sum + Math.abs(sum));
}
