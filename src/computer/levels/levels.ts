/** Weakest first. */
export const LEVELS = [
  'random',
  'easy',
  'easy-2',
  'easy-3',
  'easy-4',
  'medium',
  'medium-2',
  'medium-3',
  'medium-4',
  'medium-5',
  'hard',
  'hard-2',
  'expert',
] as const;
export type Level = (typeof LEVELS)[number];

export const MAIN_LEVELS: readonly Level[] = ['random', 'easy', 'medium', 'hard', 'expert'];

/** The strongest level that needs no worker. */
export const BEST_WITHOUT_SEARCH: Level = 'easy-4';

/** The other levels search a fixed, small number of nodes, or none. */
export function thinksByTheClock(level: Level): boolean {
  return level === 'expert';
}

/** The next level of a ladder, up (1) or down (-1); null at its end. `level` itself need not be on the ladder. */
export function levelBeside(ladder: readonly Level[], level: Level, step: 1 | -1): Level | null {
  const inOrder = step === 1 ? LEVELS : LEVELS.toReversed();
  return inOrder.slice(inOrder.indexOf(level) + 1).find((next) => ladder.includes(next)) ?? null;
}
