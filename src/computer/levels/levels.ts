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
  'hard-plus',
  'hard-2',
  'hard-3',
  'hard-4',
  'hard-5',
  'expert',
] as const;
export type Level = (typeof LEVELS)[number];

/** Only five in a row has room for these. In the other games they would play much like their neighbours. */
const FINER_LEVELS = { 'hard-plus': 'hard', 'hard-3': 'hard-2', 'hard-4': 'hard-2', 'hard-5': 'hard-2' } as const;
export type CommonLevel = Exclude<Level, keyof typeof FINER_LEVELS>;

/** The level itself if every game has it, or else the nearest below that every game has. */
export function commonLevel(level: Level): CommonLevel {
  return level in FINER_LEVELS ? FINER_LEVELS[level as keyof typeof FINER_LEVELS] : (level as CommonLevel);
}

export const COMMON_LEVELS: readonly Level[] = LEVELS.filter((level) => commonLevel(level) === level);

export const MAIN_LEVELS: readonly Level[] = ['random', 'easy', 'medium', 'hard', 'expert'];

/** The strongest level that needs no worker. */
export const BEST_WITHOUT_SEARCH: Level = 'easy-4';

/** The other levels search a fixed number of nodes, or none. */
export function thinksByTheClock(level: Level): boolean {
  return level === 'expert';
}

/** The levels above `hard-2` search for long enough to hold up other games, so they too stop when time is short. */
export function heedsTheClock(level: Level): boolean {
  return LEVELS.indexOf(level) > LEVELS.indexOf('hard-2');
}

/** The next level of a ladder, up (1) or down (-1); null at its end. `level` itself need not be on the ladder. */
export function levelBeside(ladder: readonly Level[], level: Level, step: 1 | -1): Level | null {
  const inOrder = step === 1 ? LEVELS : LEVELS.toReversed();
  return inOrder.slice(inOrder.indexOf(level) + 1).find((next) => ladder.includes(next)) ?? null;
}
