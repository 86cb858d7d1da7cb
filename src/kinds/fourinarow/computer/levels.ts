import { type LevelSetting, randomMove } from '../../../computer/levels/choose.js';
import { type CommonLevel, commonLevel, type Level } from '../../../computer/levels/levels.js';
import { casualMove, type Habits } from './casual.js';

const casual = (habits: Habits): LevelSetting => casualMove.bind(null, habits);

/**
 * Set so that each scores 62 to 82% against the one below. `depth` is about how many discs ahead a level sees wins and
 * losses, and `noise` is its whim. After a change, run `npm run bench:fourinarow` and renew docs/strength.md.
 */
const SETTINGS: Readonly<Record<CommonLevel, LevelSetting>> = {
  random: randomMove,
  easy: casual({ lapse: 5, whim: 32 }),
  'easy-2': casual({ lapse: 2.2, whim: 12 }),
  'easy-3': casual({ lapse: 1, whim: 6 }),
  'easy-4': casual({ lapse: 0.48, whim: 3.6 }),
  medium: { depth: 1, noise: 5.5 },
  'medium-2': { depth: 1, noise: 2.6 },
  'medium-3': { depth: 3.5, noise: 1.7 },
  'medium-4': { depth: 6.5, noise: 1.2 },
  'medium-5': { depth: 14, noise: 0.7 },
  hard: { depth: 24, noise: 0.6 },
  'hard-2': { depth: 35, noise: 0.5 },
  expert: {},
};

export const settingOf = (level: Level): LevelSetting => SETTINGS[commonLevel(level)];
