// Fills the search's look-up tables for the rule set in use.
import type { RuleSetName } from '../../../../engine/index.js';
import { CROSSES, SUSPECT } from './codes.js';
import { kernel } from './kernel.js';
import { buildShapeTable, FORCING_SHAPES } from './shapes.js';
import { mayBeBanned, threatOf } from './threats.js';

const built = new Map<RuleSetName, Record<'shapes' | 'facts', Uint8Array>>();
let loaded: RuleSetName | undefined;

export function loadTables(ruleSet: RuleSetName): void {
  if (ruleSet === loaded) return;
  const tables = built.get(ruleSet) ?? { shapes: buildShapeTable(ruleSet), facts: buildFacts(ruleSet) };
  built.set(ruleSet, tables);
  new Uint8Array(kernel.memory.buffer, kernel.shapes.value).set(tables.shapes);
  new Uint8Array(kernel.memory.buffer, kernel.facts.value).set(tables.facts);
  loaded = ruleSet;
}

/** By side and cross: the threat, plus `SUSPECT` if it may be banned. */
function buildFacts(ruleSet: RuleSetName): Uint8Array<ArrayBuffer> {
  const facts = new Uint8Array(2 * CROSSES);
  const longer = (starts: number[][]): number[][] =>
    starts.flatMap((start) => FORCING_SHAPES.map((shape) => [...start, shape]));
  for (const shapes of longer(longer(longer(longer([[]]))))) {
    const cross = shapes.reduce((packed, shape) => (packed << 4) | shape);
    facts[cross] =
      ruleSet === 'renju' ? (mayBeBanned(shapes) ? SUSPECT : 0) | threatOf(shapes, true) : threatOf(shapes, false);
    facts[CROSSES + cross] = threatOf(shapes, false);
  }
  return facts;
}
