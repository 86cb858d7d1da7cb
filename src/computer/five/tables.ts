// The look-up tables for the rule set in use. They are refilled in place, so that the compiler can treat each as fixed.
import type { RuleSetName } from '../../engine/index.js';
import { Layout, type Model, PROFILES, SCORE_SCALE, TRIPLES_OF, WEIGHT_SCALE } from './model.js';
import { buildShapeTable, SHAPE_TABLE_LENGTH } from './shapes.js';
import { COMBINATION_OF, COMBINATIONS, CROSSES, mayBeBanned, threatOf } from './threats.js';
import weights from './weights.json' with { type: 'json' };

/** Worths are summed in quarters of a point, so that rounding them loses little. */
export const WORTH_SCALE = 4 * SCORE_SCALE;
/** A move that ranks this much higher is e times as likely to be the best. */
const RANK_SCALE = 64;
export const HIDDEN_LENGTH = (Layout.BIAS_ROW + 1) * Layout.HIDDEN;

/** All but `shapes` hold Black's part, then White's. */
export const tables = {
  shapes: new Uint8Array(SHAPE_TABLE_LENGTH),
  /** By cross, from the top bit: worth to the mover (13 bits), to the waiter (13), unused, may be banned, threat (4). */
  facts: new Int32Array(2 * CROSSES),
  /** By cross: the rank as one's own move, then as the opponent's. */
  ranks: new Int16Array(4 * CROSSES),
  context: new Int16Array(2 * Layout.CONTEXT_LENGTH),
  hidden: new Float64Array(2 * HIDDEN_LENGTH),
  output: new Float64Array(2 * Layout.HIDDEN),
};

type Tables = typeof tables;

const built = new Map<RuleSetName, Tables>();
let model: Model = weights;
let loaded: RuleSetName | undefined;

export function loadTables(ruleSet: RuleSetName): void {
  if (ruleSet === loaded) return;
  const source = built.get(ruleSet) ?? buildTables(ruleSet);
  built.set(ruleSet, source);
  for (const name of Object.keys(tables) as (keyof Tables)[]) tables[name].set(source[name]);
  loaded = ruleSet;
}

/** For the tuner, which plays on with the weights it has just fitted. */
export function replaceModel(next: Model): void {
  model = next;
  built.clear();
  loaded = undefined;
}

function buildTables(ruleSet: RuleSetName): Tables {
  const profiles = PROFILES[ruleSet].map((name) => model[name]);
  const facts = new Int32Array(tables.facts.length);
  const ranks = new Int16Array(tables.ranks.length);
  profiles.forEach((profile, side) => {
    const hasBans = ruleSet === 'renju' && side === 0;
    const mover = combine(profile.mover, WORTH_SCALE);
    const waiter = combine(profile.waiter, WORTH_SCALE);
    const attack = combine(profile.attack, RANK_SCALE);
    const defence = combine(profile.defence, RANK_SCALE);
    const packed = Int32Array.from(COMBINATIONS, (shapes, index) => {
      const suspect = hasBans && mayBeBanned(shapes) ? 1 : 0;
      return (mover[index] << 19) | ((waiter[index] & 0x1fff) << 6) | (suspect << 4) | threatOf(shapes, hasBans);
    });
    for (let cross = 0; cross < CROSSES; cross++) {
      const index = side * CROSSES + cross;
      facts[index] = packed[COMBINATION_OF[cross]];
      ranks[2 * index] = attack[COMBINATION_OF[cross]];
      ranks[2 * index + 1] = defence[COMBINATION_OF[cross]];
    }
  });
  const scaled = (name: 'context' | 'hidden' | 'output', scale: number): number[] =>
    profiles.flatMap((profile) => profile[name].map((weight) => (weight * scale) / WEIGHT_SCALE));
  return {
    shapes: buildShapeTable(ruleSet),
    facts,
    ranks,
    context: Int16Array.from(scaled('context', RANK_SCALE), Math.round),
    hidden: Float64Array.from(scaled('hidden', 1)),
    output: Float64Array.from(scaled('output', SCORE_SCALE)),
  };
}

/** From weights by triple to weights by combination, held to 13 bits. */
function combine(byTriple: readonly number[], scale: number): Int16Array {
  return Int16Array.from(TRIPLES_OF, (triples) => {
    const sum = triples.reduce((total, triple) => total + byTriple[triple], 0);
    return Math.max(-4095, Math.min(4095, Math.round((sum * scale) / WEIGHT_SCALE)));
  });
}
