// The weights under training. The arithmetic is in assembly/network/trainer.ts; the losses are here.

import type { Random } from '../../src/computer/search/random.js';
import { SHAPES, Shape } from '../../src/kinds/gomoku/computer/five/codes.js';
import * as layout from '../../src/kinds/gomoku/computer/five/network/layout.js';
import { buildShapesByKey } from '../../src/kinds/gomoku/computer/five/network/patterns.js';
import { type Constant, startKernel } from '../../src/kinds/gomoku/computer/five/network/start.js';
import { partsOf, WEIGHT_SCALE, type WeightSet } from '../../src/kinds/gomoku/computer/five/network/weights.js';
import { assemble } from './assemble.js';
import { type Sample, sigmoid } from './samples.js';

const { ROW, ROWS, PARTS, CELL_BITS, WEIGHT_ROWS, BIAS_WEIGHTS, PROFILE_WEIGHTS, PROFILE_HEAD, HEAD_ROWS } = layout;
const { LINKS, LINK_SHAPES } = layout;

interface Kernel extends Record<'weights' | 'parts' | 'stones' | 'choices' | 'logits', Constant> {
  sumParts(): void;
  forward(size: number, stones: number, side: number, choices: number, theirLast: number, ownLast: number): number;
  backward(valueError: number): void;
  shareSlopes(): void;
  step(firstRow: number, endRow: number, rate: number, damping: number, decay: number): void;
}

export interface Losses {
  /** Both are cross-entropies. The value's is beyond that of the target itself, so a perfect fit has 0. */
  value: number;
  choice: number;
}

/** The value and the ranking share the channels, and this is the ranking's say in them. */
const CHOICE_WEIGHT = 0.15;
/** A choice less likely than this is not worth the time of learning from. */
const LEAST_ERROR = 0.0002;
const DAMPING = 0.05;
/** A single pattern's own row is met seldom, and would learn its few games by heart. */
const PATTERN_DECAY = 0.2;
const DECAY = 0.005;
const LARGEST = 2 ** 15 - 1;

/** Small and random where units must come to differ, and otherwise 0. */
export function untrainedWeights(random: Random): Int16Array {
  const weights = new Int16Array(WEIGHT_ROWS * ROW);
  const scatter = (firstRow: number, rows: number, width: number): void => {
    for (let index = firstRow * ROW; index < (firstRow + rows) * ROW; index++) {
      weights[index] = (2 * random() - 1) * width * WEIGHT_SCALE;
    }
  };
  scatter(PROFILE_WEIGHTS, SHAPES * SHAPES, 0.2);
  scatter(PROFILE_WEIGHTS + PROFILE_HEAD, HEAD_ROWS, 0.15);
  // A link that never pulls would never learn to, so each starts as some forcing shape across some promise along the line.
  for (let shape = Shape.CLOSED_TWO; shape < SHAPES; shape++) {
    const row = (PROFILE_WEIGHTS + PROFILE_HEAD + LINK_SHAPES + shape) * ROW;
    for (const start of [row, row + 2 * LINKS]) {
      for (let link = start; link < start + LINKS; link++) {
        const across =
          shape >= Shape.OPEN_THREE ? 0.4 + 0.5 * random() : shape >= Shape.CLOSED_THREE ? 0.4 * random() : 0;
        weights[link] = across * WEIGHT_SCALE;
        weights[link + LINKS] = (0.4 + 0.5 * random() - across) * WEIGHT_SCALE;
      }
    }
  }
  return weights.fill(-0.1 * WEIGHT_SCALE, BIAS_WEIGHTS * ROW, (BIAS_WEIGHTS + 1) * ROW);
}

let compiled: BufferSource | undefined;

function startTrainer(): ReturnType<typeof startKernel<Kernel>> {
  compiled ??= assemble('network/trainer');
  return startKernel<Kernel>(compiled);
}

export class Trainer {
  private readonly kernel = startTrainer();
  private readonly memory = this.kernel.memory.buffer;
  private readonly weights = new Float32Array(this.memory, this.kernel.weights.value, WEIGHT_ROWS * ROW);
  private readonly parts = new Int32Array(this.memory, this.kernel.parts.value, ROWS * PARTS);
  private readonly stones = new Uint16Array(this.memory, this.kernel.stones.value, 512);
  private readonly choices = new Uint16Array(this.memory, this.kernel.choices.value, 512);
  private readonly logits = new Float32Array(this.memory, this.kernel.logits.value, 512);
  private readonly partsBy: Record<WeightSet, Int32Array> = {
    freestyle: partsOf('freestyle'),
    renju: partsOf('renju'),
  };
  private readonly shapes = new Uint8Array(this.memory, this.kernel.shapesByKey.value, 1 << 16);
  private readonly shapesBy: Record<WeightSet, Uint8Array> = {
    freestyle: buildShapesByKey('freestyle'),
    renju: buildShapesByKey('renju'),
  };

  constructor(stored: Int16Array) {
    this.weights.set(Float32Array.from(stored, (weight) => weight / WEIGHT_SCALE));
  }

  stored(): Int16Array {
    return Int16Array.from(this.weights, (weight) =>
      Math.max(-LARGEST, Math.min(LARGEST, Math.round(weight * WEIGHT_SCALE))),
    );
  }

  /** The samples' mean losses. */
  measure(weightSet: WeightSet, samples: readonly Sample[]): Losses {
    this.use(weightSet);
    const losses = { value: 0, choice: 0 };
    for (const sample of samples) {
      const { target } = sample;
      const chance = sigmoid(this.forward(sample));
      const surprise = (wanted: number, given: number): number => (wanted > 0 ? wanted * Math.log(wanted / given) : 0);
      losses.value += (surprise(target, chance) + surprise(1 - target, 1 - chance)) / samples.length;
      if (sample.end > sample.start) losses.choice -= Math.log(this.logits[0]) / samples.length;
    }
    return losses;
  }

  learn(weightSet: WeightSet, batch: readonly Sample[], rate: number): void {
    const { kernel, logits, weights } = this;
    this.use(weightSet);
    for (const sample of batch) {
      const error = sigmoid(this.forward(sample)) - sample.target;
      // The errors must sum to 0, or all of the ranks would drift one way without end.
      logits[0] = 0;
      for (let index = 1; index < sample.end - sample.start; index++) {
        logits[index] = logits[index] < LEAST_ERROR ? 0 : CHOICE_WEIGHT * logits[index];
        logits[0] -= logits[index];
      }
      kernel.backward(error);
    }
    kernel.shareSlopes();
    kernel.step(1, BIAS_WEIGHTS, rate, DAMPING, PATTERN_DECAY);
    kernel.step(BIAS_WEIGHTS, WEIGHT_ROWS, rate, DAMPING, DECAY);
    // The search counts on a point with no stone in sight adding nothing.
    for (let index = BIAS_WEIGHTS * ROW; index < (BIAS_WEIGHTS + 1) * ROW; index++) {
      weights[index] = Math.min(0, weights[index]);
    }
  }

  private use(weightSet: WeightSet): void {
    this.parts.set(this.partsBy[weightSet]);
    this.shapes.set(this.shapesBy[weightSet]);
    this.kernel.sumParts();
  }

  /** Returns the value, and leaves each choice's chance in `logits`. */
  private forward({ size, cells, ply, start, end }: Sample): number {
    const { logits, stones, choices } = this;
    const count = end - start;
    for (let index = 0; index < ply; index++) stones[index] = cells[index];
    for (let index = 0; index < count; index++) choices[index] = cells[start + index];
    const mask = (1 << CELL_BITS) - 1;
    const value = this.kernel.forward(size, ply, ply % 2, count, cells[ply - 1] & mask, cells[ply - 2] & mask);
    let highest = -Infinity;
    for (let index = 0; index < count; index++) highest = Math.max(highest, logits[index]);
    let total = 0;
    for (let index = 0; index < count; index++) {
      logits[index] = Math.exp(Math.max(-30, logits[index] - highest));
      total += logits[index];
    }
    for (let index = 0; index < count; index++) logits[index] /= total;
    return value;
  }
}
