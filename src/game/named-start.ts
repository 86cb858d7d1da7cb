// A game against the computer that starts from an opening which the member has named.
import { KINDS, type KindName, OPENINGS } from '../kinds/index.js';
import { chooseSetup, type Match, type ServerDefaults, type Setup, type SetupOptions } from './setup.js';

type NamedStartRefusal = 'two-starts' | 'start-needs-computer' | 'start-needs-renju';

/** If the options name an opening, its stones are in `again.moves`, and the computer opens unless `first` says otherwise. */
export function setupWithNamedStart(
  kind: KindName,
  options: SetupOptions,
  match: Match,
  defaults: ServerDefaults,
): Setup | NamedStartRefusal {
  const starts = KINDS[kind].namedStarts;
  const named = Object.entries(options).filter(([option, value]) => value && starts?.options[option]);
  if (!starts || named.length === 0) return chooseSetup(kind, options, match, defaults);
  if (named.length > 1) return 'two-starts';
  if (!match.againstComputer) return 'start-needs-computer';
  const { ruleSet = starts.ruleSet, first = 'opponent' } = options;
  const setup = chooseSetup(kind, { ...options, ruleSet, first }, match, defaults);
  const { opening, rules } = setup;
  if (ruleSet !== starts.ruleSet || OPENINGS[opening].needs?.ruleSets.includes(ruleSet) === false)
    return 'start-needs-renju';
  const moves = starts.movesOf(String(named[0][1]), rules);
  return { ...setup, rules: { ...rules, given: moves.length }, again: { moves, opening } };
}
