import type { Move } from './board.js';
import { FREESTYLE } from './freestyle.js';
import type { RuleSet, Rules, RulesFault } from './rule-set.js';

const RULE_SETS = new Map<string, RuleSet>([['freestyle', FREESTYLE]]);

/** Rules name their rule set, so that they can be stored and sent to a worker. A kind's rules.ts names its own here. */
export function defineRuleSet<const Name extends string>(name: Name, ruleSet: RuleSet): Name {
  RULE_SETS.set(name, ruleSet);
  return name;
}

export function ruleSetOf({ ruleSet: name }: Pick<Rules, 'ruleSet'>): RuleSet {
  const ruleSet = RULE_SETS.get(name);
  if (!ruleSet) throw new RangeError(`There is no rule set named ${name}`);
  return ruleSet;
}

export function heightOf(rules: Rules): number {
  return ruleSetOf(rules).heightOf(rules);
}

export function rulesFault(rules: Rules): RulesFault | null {
  const { size, line, ruleSet } = rules;
  if (!RULE_SETS.has(ruleSet)) return 'unknown-rule-set';
  if (!Number.isInteger(size) || size < 1) return 'bad-size';
  if (!Number.isInteger(line) || line < 1 || line > Math.max(size, heightOf(rules))) return 'bad-line';
  return ruleSetOf(rules).faultIn?.(rules) ?? null;
}

/** The rules for `line`, which follows a game's `moves` for a while. Once it leaves them, nothing is taken as given. */
export function rulesAlong(rules: Rules, moves: readonly Move[], line: readonly Move[]): Rules {
  if (!rules.given) return rules;
  const parting = line.findIndex((move, index) => move !== moves[index]);
  return { ...rules, given: Math.min(rules.given, parting < 0 ? line.length : parting) };
}
