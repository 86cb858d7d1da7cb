// Names of players and of rules, as records hold them.
import type { Side } from '../board.js';
import type { RuleSetName } from '../rule-set.js';

export const NEUTRAL_NAMES: Record<Side, string> = { x: 'Black', o: 'White' };

/** At four bytes a character, this fits the buffer that Piskvork reads a player's line into. */
const SHORT_NAME_LENGTH = 40;

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function shortName(name: string): string {
  return [...oneLine(name)].slice(0, SHORT_NAME_LENGTH).join('');
}

/** Renju is tried first, so that "Standard Renju" is Renju. The name of one of its opening rules counts too. */
const RULE_SET_WORDS: [RuleSetName, RegExp][] = [
  ['renju', /\b(?:renju|rif|sakata|yamaguchi|tarannikov|taraguchi|soos[yõo]rv)(?![a-z])|[连連]珠|有禁/i],
  ['freestyle', /\b(?:free[ -]?style|fastgame)(?![a-z])|[无無]禁/i],
  ['standard', /\bstandard(?![a-z])/i],
];

export function ruleSetNamedIn(text: string): RuleSetName | null {
  return RULE_SET_WORDS.find(([, words]) => words.test(text))?.[0] ?? null;
}
