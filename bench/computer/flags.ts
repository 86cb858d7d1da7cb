// What the three command lines share.

import type { RuleSetName } from '../../src/engine/index.js';
import { GOMOKU_RULES } from '../../src/kinds/gomoku/rules.js';

/** Runs a command, and reports a failure in one line. */
export async function runCommand(main: () => Promise<void> | void): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

export function wholeNumber(flag: string, text: string, least = 1): number {
  if (!/^\d+$/.test(text) || Number(text) < least) {
    throw new Error(`--${flag} needs a whole number of at least ${least}, not "${text}"`);
  }
  return Number(text);
}

export function ruleSetNamed(text: string): RuleSetName {
  const name = GOMOKU_RULES.find((known) => known === text);
  if (!name) throw new Error(`The rule must be one of ${GOMOKU_RULES.join(', ')}, not "${text}"`);
  return name;
}
