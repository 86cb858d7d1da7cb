export const LEVELS = ['random', 'easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The other levels search a fixed, small number of nodes. */
export function thinksByTheClock(level: Level): boolean {
  return level === 'expert';
}
