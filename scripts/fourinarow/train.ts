// Fits the solver's network to samples, so that it ranks the cheapest move first. assembly/solver/order.ts runs it.
import type { Random } from '../../src/computer/search/random.js';
import { landing, mirrored } from '../../src/kinds/fourinarow/solver/bitboard.js';
import { HIDDEN, ROWS_A_PLAYER } from '../../src/kinds/fourinarow/solver/layout.js';
import type { Solver } from '../../src/kinds/fourinarow/solver/solver.js';
import type { Sample } from './samples.js';

const WEIGHT_COUNT = 2 * ROWS_A_PLAYER * HIDDEN;
/** Weights are stored as whole numbers, times this. */
const SCALE = 512;
const RATE = 0.01;
/** Added to each cost, so that one node against two matters less than a hundred against two hundred. */
const COST_FLOOR = 2;
/** A move that costs twice as much is wanted 2^SHARPNESS times less. */
const SHARPNESS = 2;
/** Samples from large searches are few, so each takes a longer step: by its cost, to this power. */
const WEIGHT_BY_COST = 0.15;

export function randomWeights(random: Random): Float32Array {
  return Float32Array.from({ length: WEIGHT_COUNT }, () => (random() - 0.5) / 5);
}

export function packed(weights: Float32Array): Uint8Array {
  return new Uint8Array(Int16Array.from(weights, (weight) => Math.round(weight * SCALE)).buffer);
}

export function unpacked(bytes: Uint8Array): Float32Array {
  return Float32Array.from(new Int16Array(Uint8Array.from(bytes).buffer), (weight) => weight / SCALE);
}

const hidden = new Float32Array(HIDDEN);
const hiddenSlope = new Float32Array(HIDDEN);

/** One step of gradient descent on the cross-entropy. Returns how good the move that it ranked first is, from 0 to 1. */
function learn(solver: Solver, weights: Float32Array, { board, goal, costs }: Sample, rate: number): number {
  const { kernel } = solver;
  const startsOf = (list: { value: number }, count: number): number[] => {
    const rows = new Int32Array(kernel.memory.buffer, list.value, count);
    const starts: number[] = [];
    for (const row of rows) starts.push(((board.discs % 2) * ROWS_A_PLAYER + row) * HIDDEN);
    return starts;
  };
  const inputs = startsOf(kernel.inputs, kernel.listInputs(board.own, board.all, goal));
  hidden.fill(0);
  for (const start of inputs) for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] += weights[start + unit];
  for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] = Math.max(hidden[unit], 0);

  const moves = solver.safeColumns(board).map((column) => {
    const outputs = startsOf(kernel.outputs, kernel.listOutputs(board.own, board.all, landing(board, column)));
    let rank = 0;
    for (const start of outputs) for (let unit = 0; unit < HIDDEN; unit++) rank += hidden[unit] * weights[start + unit];
    return { outputs, rank, worth: costs[column] < 0 ? 0 : (costs[column] + COST_FLOOR) ** -SHARPNESS };
  });
  const first = moves.reduce((a, b) => (b.rank > a.rank ? b : a));
  const allOdds = moves.reduce((sum, { rank }) => sum + Math.exp(rank - first.rank), 0);
  const allWorth = moves.reduce((sum, { worth }) => sum + worth, 0);
  const most = Math.max(...moves.map(({ worth }) => worth));
  const weight = (most ** (-1 / SHARPNESS) / 10) ** WEIGHT_BY_COST;

  hiddenSlope.fill(0);
  for (const { outputs, rank, worth } of moves) {
    const step = rate * weight * (Math.exp(rank - first.rank) / allOdds - worth / allWorth);
    for (const start of outputs) {
      for (let unit = 0; unit < HIDDEN; unit++) {
        hiddenSlope[unit] += step * weights[start + unit];
        weights[start + unit] -= step * hidden[unit];
      }
    }
  }
  for (let unit = 0; unit < HIDDEN; unit++) if (hidden[unit] === 0) hiddenSlope[unit] = 0;
  for (const start of inputs) for (let unit = 0; unit < HIDDEN; unit++) weights[start + unit] -= hiddenSlope[unit];
  return (first.worth / most) ** (1 / SHARPNESS);
}

function mirroredSample({ board, goal, costs }: Sample): Sample {
  return { board: mirrored(board), goal, costs: costs.toReversed() };
}

/** Changes `weights`. Returns how good its first choices were over the last tenth of the steps, from 0 to 1. */
export function train(solver: Solver, weights: Float32Array, samples: Sample[], steps: number, random: Random): number {
  let worth = 0;
  for (let step = 0; step < steps; step++) {
    const sample = samples[Math.floor(random() * samples.length)];
    const found = learn(solver, weights, random() < 0.5 ? sample : mirroredSample(sample), RATE * (1 - step / steps));
    if (step >= 0.9 * steps) worth += found / (0.1 * steps);
  }
  return worth;
}
