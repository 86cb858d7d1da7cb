// What the three command lines share.
import { RULE_SET_NAMES, type RuleSetName } from '../../src/engine/index.js';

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
  const name = RULE_SET_NAMES.find((known) => known === text);
  if (!name) throw new Error(`The rule must be one of ${RULE_SET_NAMES.join(', ')}, not "${text}"`);
  return name;
}
