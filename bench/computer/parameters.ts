// Weights under training, in logits, moved by Adam.
import { TRIPLES_OF, WEIGHT_SCALE } from '../../src/computer/five/model.js';
import { SHAPES, Shape } from '../../src/computer/five/shapes.js';
import { choose, rankOf } from '../../src/computer/five/threats.js';

export const TRIPLES = choose(3, SHAPES - 1);

export class Parameters {
  readonly values: Float64Array;
  readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;
  private steps = 0;

  constructor(stored: readonly number[]) {
    this.values = Float64Array.from(stored, (weight) => weight / WEIGHT_SCALE);
    this.gradient = new Float64Array(stored.length);
    this.mean = new Float64Array(stored.length);
    this.square = new Float64Array(stored.length);
  }

  /** `gradient` is a sum over a batch. The 1 under it keeps a weight that few samples touch from jumping. */
  step(rate: number): void {
    const { values, gradient, mean, square } = this;
    const warmth = 1 - 0.99 ** ++this.steps;
    for (let index = 0; index < values.length; index++) {
      mean[index] += 0.1 * (gradient[index] - mean[index]);
      square[index] += 0.01 * (gradient[index] ** 2 - square[index]);
      values[index] -= (rate * mean[index]) / (Math.sqrt(square[index] / warmth) + 1);
    }
    gradient.fill(0);
  }

  stored(): number[] {
    return Array.from(this.values, (value) => Math.round(value * WEIGHT_SCALE));
  }
}

const PAIRS_OF = TRIPLES.map((shapes) => shapes.map((_, left) => rankOf(shapes.toSpliced(left, 1))));

/**
 * Weights by triple of shapes, read and trained by combination. A change to a pair of shapes moves every triple that
 * holds it, so rare triples follow common ones.
 */
export class ShapeParameters {
  readonly values = new Float64Array(TRIPLES_OF.length);
  readonly gradient = new Float64Array(TRIPLES_OF.length);
  private readonly triples: Parameters;
  private readonly pairs = new Parameters(choose(2, SHAPES - 1).map(() => 0));

  /** With `emptyIsZero`, points far from all stones count for nothing, so the size of the board does not matter. */
  constructor(
    stored: readonly number[],
    private readonly emptyIsZero: boolean,
  ) {
    this.triples = new Parameters(stored);
    this.refresh();
  }

  step(rate: number): void {
    const { gradient, triples, pairs } = this;
    TRIPLES_OF.forEach((parts, combination) => {
      for (const triple of parts) if (!this.isFixed(triple)) triples.gradient[triple] += gradient[combination];
    });
    PAIRS_OF.forEach((parts, triple) => {
      for (const pair of parts) pairs.gradient[pair] += triples.gradient[triple];
    });
    gradient.fill(0);
    triples.step(rate / 4);
    pairs.step(rate / 8);
    this.refresh();
  }

  stored(): number[] {
    return TRIPLES.map((_, triple) => Math.round(this.weightOf(triple) * WEIGHT_SCALE));
  }

  private isFixed(triple: number): boolean {
    return this.emptyIsZero && TRIPLES[triple][0] <= Shape.OPEN_ONE;
  }

  private weightOf(triple: number): number {
    if (this.isFixed(triple)) return 0;
    return PAIRS_OF[triple].reduce((sum, pair) => sum + this.pairs.values[pair], this.triples.values[triple]);
  }

  private refresh(): void {
    const weights = TRIPLES.map((_, triple) => this.weightOf(triple));
    TRIPLES_OF.forEach(([a, b, c, d], combination) => {
      this.values[combination] = weights[a] + weights[b] + weights[c] + weights[d];
    });
  }
}
