// The look-up tables for the rule set in use. They are refilled in place, so that the compiler can treat each as fixed.
import type { RuleSetName } from '../../../../engine/index.js';
import { buildShapeTable, FORCING_SHAPES, SHAPE_TABLE_LENGTH } from './shapes.js';
import { mayBeBanned, threatOf } from './threats.js';

/** A "cross" packs the shapes along a point's four lines into 16 bits. */
const CROSSES = 1 << 16;

export const tables = {
  shapes: new Uint8Array(SHAPE_TABLE_LENGTH),
  /** By side and cross: the threat in the low four bits, and above them whether it may be banned. */
  facts: new Uint8Array(2 * CROSSES),
};

const built = new Map<RuleSetName, typeof tables>();
let loaded: RuleSetName | undefined;

export function loadTables(ruleSet: RuleSetName): void {
  if (ruleSet === loaded) return;
  const source = built.get(ruleSet) ?? { shapes: buildShapeTable(ruleSet), facts: buildFacts(ruleSet) };
  built.set(ruleSet, source);
  tables.shapes.set(source.shapes);
  tables.facts.set(source.facts);
  loaded = ruleSet;
}

function buildFacts(ruleSet: RuleSetName): Uint8Array<ArrayBuffer> {
  const facts = new Uint8Array(2 * CROSSES);
  const longer = (starts: number[][]): number[][] =>
    starts.flatMap((start) => FORCING_SHAPES.map((shape) => [...start, shape]));
  for (const shapes of longer(longer(longer(longer([[]]))))) {
    const cross = shapes.reduce((packed, shape) => (packed << 4) | shape);
    facts[cross] =
      ruleSet === 'renju' ? (mayBeBanned(shapes) ? 16 : 0) | threatOf(shapes, true) : threatOf(shapes, false);
    facts[CROSSES + cross] = threatOf(shapes, false);
  }
  return facts;
}
