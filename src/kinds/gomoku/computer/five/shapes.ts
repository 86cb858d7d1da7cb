// What a stone would make along one line, looked up from the five points on either side of it.
import type { RuleSetName } from '../../../../engine/index.js';
import { SHAPE_TABLE_LENGTH, SHAPES, Shape } from './codes.js';

type Overline = 'wins' | 'nothing' | 'banned';

const OVERLINES: Readonly<Record<RuleSetName, readonly [black: Overline, white: Overline]>> = {
  freestyle: ['wins', 'wins'],
  standard: ['nothing', 'nothing'],
  renju: ['banned', 'wins'],
};

const NEIGHBOURS = 10;
const PATTERNS = 1 << NEIGHBOURS;
/** Reads a bit pattern as digits in base 3. */
const TERNARY = Int32Array.from({ length: PATTERNS }, (_, bits) => Number.parseInt(bits.toString(2), 3));

/** The search's board tells only these apart, so that a move changes little of it. Each stands for any up to the next. */
export const FORCING_SHAPES: readonly number[] = [
  Shape.DEAD,
  Shape.CLOSED_THREE,
  Shape.OPEN_THREE,
  Shape.CLOSED_FOUR,
  Shape.OPEN_FOUR,
  Shape.FIVE,
  Shape.BAN,
];

/**
 * Indexed by Black's ten neighbour bits with White's ten above them; a point off the board is set in both.
 * An entry has Black's forcing shape in its low four bits and White's in its high four.
 */
export function buildShapeTable(ruleSet: RuleSetName): Uint8Array<ArrayBuffer> {
  const forcing = Array.from({ length: SHAPES }, (_, shape) =>
    Math.max(...FORCING_SHAPES.filter((least) => least <= shape)),
  );
  const [blackShapes, whiteShapes] = OVERLINES[ruleSet].map((rule) => shapesUnder(rule).map((shape) => forcing[shape]));
  const table = new Uint8Array(SHAPE_TABLE_LENGTH);
  for (let index = 0; index < table.length; index++) {
    const black = index % PATTERNS;
    const white = index >> NEIGHBOURS;
    table[index] = blackShapes[keyOf(black & ~white, white)] | (whiteShapes[keyOf(white & ~black, black)] << 4);
  }
  return table;
}

const classified: Partial<Record<Overline, Uint8Array>> = {};

function shapesUnder(overline: Overline): Uint8Array {
  classified[overline] ??= classifyAll(overline);
  return classified[overline];
}

/** One shape, for code that keeps no board. `blocked` has the opponent's stones and the points off the board. */
export function shapeOf(ruleSet: RuleSetName, side: 0 | 1, own: number, blocked: number): number {
  return shapesUnder(OVERLINES[ruleSet][side])[keyOf(own, blocked)];
}

function keyOf(own: number, blocked: number): number {
  return TERNARY[own] + 2 * TERNARY[blocked];
}

function classifyAll(overline: Overline): Uint8Array {
  const shapes = new Uint8Array(3 ** NEIGHBOURS);
  const ways = new Uint8Array(SHAPES);
  // A shape follows from those with one more stone, so fuller lines are classified first.
  for (let own = PATTERNS - 1; own >= 0; own--) {
    const run = runLength(own);
    const free = (PATTERNS - 1) & ~own;
    for (let blocked = free; ; blocked = (blocked - 1) & free) {
      ways.fill(0);
      for (let empty = free & ~blocked; empty !== 0; empty &= empty - 1) {
        ways[shapes[keyOf(own | (empty & -empty), blocked)]]++;
      }
      shapes[keyOf(own, blocked)] = classify(run, ways, overline);
      if (blocked === 0) break;
    }
  }
  return shapes;
}

function runLength(own: number): number {
  let run = 1;
  for (let bit = 4; bit >= 0 && own & (1 << bit); bit--) run++;
  for (let bit = 5; own & (1 << bit); bit++) run++;
  return run;
}

/** `ways` counts, for each shape, the points on which one more stone would make it. */
function classify(run: number, ways: Uint8Array, overline: Overline): number {
  if (run === 5 || (run > 5 && overline === 'wins')) return Shape.FIVE;
  if (run > 5) return overline === 'banned' ? Shape.BAN : Shape.DEAD;
  if (ways[Shape.FIVE] > 1) return overline === 'banned' && run < 4 ? Shape.BAN : Shape.OPEN_FOUR;
  if (ways[Shape.FIVE] > 0) return Shape.CLOSED_FOUR;
  if (ways[Shape.OPEN_FOUR] > 0) return ways[Shape.OPEN_FOUR] > 1 ? Shape.WIDE_THREE : Shape.OPEN_THREE;
  if (ways[Shape.CLOSED_FOUR] > 0) return ways[Shape.CLOSED_FOUR] > 2 ? Shape.WIDE_CLOSED_THREE : Shape.CLOSED_THREE;
  const toOpenThree = ways[Shape.OPEN_THREE] + ways[Shape.WIDE_THREE];
  if (toOpenThree > 0) return toOpenThree > 3 ? Shape.WIDE_TWO : toOpenThree > 2 ? Shape.OPEN_TWO : Shape.NARROW_TWO;
  const toClosedThree = ways[Shape.CLOSED_THREE] + ways[Shape.WIDE_CLOSED_THREE];
  if (toClosedThree > 0) return toClosedThree > 3 ? Shape.WIDE_CLOSED_TWO : Shape.CLOSED_TWO;
  if (ways[Shape.NARROW_TWO] + ways[Shape.OPEN_TWO] + ways[Shape.WIDE_TWO] > 0) return Shape.OPEN_ONE;
  return ways[Shape.CLOSED_TWO] + ways[Shape.WIDE_CLOSED_TWO] > 0 ? Shape.CLOSED_ONE : Shape.DEAD;
}
