// The stored weights, which `npm run tune` writes, and how the network's rows are summed from them.

import { readFileSync } from 'node:fs';
import type { RuleSetName } from '../../../../../engine/index.js';
import type { GomokuRules } from '../../../rules.js';
import { SHAPES } from '../codes.js';
import * as layout from './layout.js';
import { ALL_HALF_LINES, buildShapesByKey, pairOf, shapeBetween, viewOf } from './patterns.js';

const { ROW, ROWS, PARTS, DISTANCES, BIAS, NEAR, WHOLE_ROWS, HEAD_ROWS, FIRST, POLICY, REACHES } = layout;
const { BIAS_WEIGHTS, REACH_WEIGHTS, PROFILE_WEIGHTS, PROFILE_NEAR, PROFILE_HEAD, PROFILE_ROWS, WEIGHT_ROWS } = layout;
const { LINK_SHAPES, FIRST_LINKS } = layout;

export const WEIGHTS_FILE = new URL('weights.bin', import.meta.url);
/** The file holds each weight as a whole number of these parts of 1, in 16 bits with the low byte first. */
export const WEIGHT_SCALE = 2048;

/** The rules that have weights of their own. Standard Gomoku is judged as freestyle; only the search knows that its overlines do not win. */
export type WeightSet = Exclude<GomokuRules, 'standard'>;

export function weightSetOf(ruleSet: RuleSetName): WeightSet {
  return ruleSet === 'renju' ? 'renju' : 'freestyle';
}

export function readWeights(file: URL | string): Int16Array {
  const bytes = new Uint8Array(readFileSync(file));
  if (bytes.length !== 2 * WEIGHT_ROWS * ROW) throw new Error(`${file} does not hold weights for this network`);
  return new Int16Array(bytes.buffer);
}

const COLOURS = [0, 1] as const;

/** For each of the network's rows, the `PARTS` rows of weights that it is the sum of. */
export function partsOf(weightSet: WeightSet): Int32Array {
  const parts = new Int32Array(ROWS * PARTS);
  const set = (row: number, sources: number[]): void => parts.set(sources, row * PARTS);
  for (const colour of COLOURS) {
    const profile = weightSet === 'renju' ? 2 + colour : 1;
    const both = (row: number): number[] => [PROFILE_WEIGHTS + row, PROFILE_WEIGHTS + profile * PROFILE_ROWS + row];
    const opponent = COLOURS[1 - colour];
    const [own, theirs] = [colour, opponent].map((viewer) => ALL_HALF_LINES.map((half) => viewOf(half, viewer)));
    for (let left = 0; left < own.length; left++) {
      for (let right = 0; right <= left; right++) {
        if ((own[left].own | own[right].own | theirs[left].own | theirs[right].own) === 0) continue;
        const ownShape = shapeBetween(own[left], own[right], weightSet, colour);
        const theirShape = shapeBetween(theirs[left], theirs[right], weightSet, opponent);
        set(2 * pairOf(left, right) + colour, [
          1 + pairOf(own[left].index, own[right].index),
          REACH_WEIGHTS + pairOf(own[left].reach, own[right].reach),
          REACH_WEIGHTS + REACHES + pairOf(theirs[left].reach, theirs[right].reach),
          ...both(ownShape * SHAPES + theirShape),
        ]);
      }
    }
    set(BIAS + colour, [BIAS_WEIGHTS]);

    // From here on the colour is the one to move.
    for (let pair = 0; pair < DISTANCES * DISTANCES; pair++) {
      const distances = [Math.floor(pair / DISTANCES), DISTANCES + (pair % DISTANCES)];
      for (const viewer of COLOURS) {
        const sources = distances.flatMap((distance) => both(PROFILE_NEAR + 2 * distance + (viewer ^ colour)));
        set(NEAR + 2 * (colour * DISTANCES * DISTANCES + pair) + viewer, sources);
      }
    }
    for (let row = 0; row < HEAD_ROWS; row++) {
      set(WHOLE_ROWS + colour * HEAD_ROWS + row, both(PROFILE_HEAD + (colour === 0 ? row : forWhite(row))));
    }
  }
  return parts;
}

/** A stored head has the mover's channels first, and the network has Black's first. */
function forWhite(row: number): number {
  if (row >= LINK_SHAPES) return row;
  if (row >= POLICY) return POLICY + ((row - POLICY + ROW + 1) % (2 * (ROW + 1)));
  return row < FIRST + 2 * ROW ? FIRST + ((row - FIRST) ^ ROW) : row;
}

export interface Rows {
  readonly whole: Int16Array;
  readonly heads: Float32Array;
  readonly shapes: Uint8Array;
}

/** Links are summed in the order of play. In steps this coarse their sums are exact, so that order makes no difference. */
const LINK_STEPS = 128;

function fractionOf(weight: number, headRow: number): number {
  const isLink = headRow >= LINK_SHAPES && headRow < FIRST_LINKS;
  return isLink ? Math.round((weight * LINK_STEPS) / WEIGHT_SCALE) / LINK_STEPS : weight / WEIGHT_SCALE;
}

export function rowsOf(weights: Int16Array, weightSet: WeightSet): Rows {
  const parts = partsOf(weightSet);
  const whole = new Int16Array(WHOLE_ROWS * ROW);
  const heads = new Float32Array(2 * HEAD_ROWS * ROW);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < ROW; column++) {
      let sum = 0;
      for (let part = 0; part < PARTS; part++) sum += weights[parts[row * PARTS + part] * ROW + column];
      if (row < WHOLE_ROWS) whole[row * ROW + column] = Math.round((sum * layout.FULL) / WEIGHT_SCALE);
      else heads[(row - WHOLE_ROWS) * ROW + column] = fractionOf(sum, (row - WHOLE_ROWS) % HEAD_ROWS);
    }
  }
  return { whole, heads, shapes: buildShapesByKey(weightSet) };
}
