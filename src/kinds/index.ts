// What follows from the list of kinds.

import { type Computer, RANDOM_STRATEGY } from '../computer/index.js';
import { COMMON_LEVELS, type Level } from '../computer/levels/levels.js';
import type { Strategy } from '../computer/strategy.js';
import { FREE_OPENING, type Opening, type Rules } from '../engine/index.js';
import type { Kind, KindCommand, KindName, Ladder, OpeningName, VariantName } from './kind.js';
import { KIND_LIST } from './list.js';

export * from './answers.js';
export * from './kind.js';
export { KIND_LIST };

export const KIND_COMMANDS: readonly KindCommand[] = KIND_LIST.map(({ name }) => name);
export const ALL_KINDS: readonly Kind[] = KIND_LIST.flatMap((kind) => [kind, ...(kind.variants ?? [])]);
export const KIND_NAMES: readonly KindName[] = ALL_KINDS.map(({ name }) => name);
export const KINDS = Object.fromEntries(ALL_KINDS.map((kind) => [kind.name, kind])) as Record<KindName, Kind>;

export function commandOf(kind: KindName): KindCommand {
  const isBehind = ({ name, variants = [] }: Kind): boolean => name === kind || variants.some(isBehind);
  return (KIND_LIST.find(isBehind) ?? KIND_LIST[0]).name;
}

export function isVariant(kind: KindName): kind is VariantName {
  return commandOf(kind) !== kind;
}

/** What a member would type, as code in a message. */
export function commandText(kind: KindName, subcommand: string): string {
  return `\`/${commandOf(kind)} ${subcommand}${isVariant(kind) ? ` rules:${kind}` : ''}\``;
}

export const DEFAULT_OPENING: OpeningName = 'free';
export const OPENINGS: Readonly<Record<OpeningName, Opening>> = Object.assign(
  { free: FREE_OPENING },
  ...KIND_LIST.map(({ openings }) => openings),
);
export const OPENING_NAMES = Object.keys(OPENINGS) as OpeningName[];

/** A kind and its rules, as a game's setup, a study and a puzzle all have them. */
export interface KindAndRules {
  readonly kind: KindName;
  readonly rules: Rules;
}

export function strategyOf({ kind, rules }: KindAndRules): Strategy {
  return KINDS[kind].computer?.strategyFor(rules) ?? RANDOM_STRATEGY;
}

export function levelsOf({ computer }: Kind): readonly Level[] {
  return computer?.levels ?? COMMON_LEVELS;
}

export function ladderFor({ kind, rules }: KindAndRules): Ladder {
  return KINDS[kind].ladderFor?.(rules) ?? KINDS[kind].ladders[0];
}

/** Why some kind's search does not work, as far as is known. Null if all do. */
export function computerFault(computer: Computer): string | null {
  return (
    KIND_LIST.map(({ name, rulesFor }) => computer.fault(strategyOf({ kind: name, rules: rulesFor({}) }))).find(
      Boolean,
    ) ?? null
  );
}

/** Has each kind's search find a move. Rejects if one cannot. */
export async function checkSearches(computer: Computer): Promise<void> {
  for (const { name, rulesFor } of KIND_LIST)
    await computer.check(strategyOf({ kind: name, rules: rulesFor({}) }), rulesFor({}));
}
