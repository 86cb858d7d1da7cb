import { type LevelSetting, randomMove } from '../../../computer/levels/choose.js';
import type { Level } from '../../../computer/levels/levels.js';
import { carelessMove, type Habits } from './careless.js';

const careless = (habits: Habits): LevelSetting => carelessMove.bind(null, habits);

/** Set so that each scores about 75% against the one below. After a change, run the arena and renew docs/strength.md. */
const SETTINGS: Readonly<Record<Level, LevelSetting>> = {
  random: randomMove,
  easy: careless({ lapse: 1.6, foresight: 0, whim: 1.5 }),
  'easy-2': careless({ lapse: 0.19, foresight: 0.1, whim: 1 }),
  'easy-3': careless({ lapse: 0.036, foresight: 0.5, whim: 0.6 }),
  'easy-4': careless({ lapse: 0.002, foresight: 1, whim: 0.15 }),
  // Even one move deep, the search finds every VCF, so medium needs a large error to be beatable.
  medium: { noise: 530, nodes: 200, depth: 1 },
  'medium-2': { noise: 280, nodes: 200, depth: 1 },
  'medium-3': { noise: 120, nodes: 200, depth: 1 },
  'medium-4': { noise: 35, nodes: 150 },
  'medium-5': { noise: 30, nodes: 320 },
  hard: { noise: 30, nodes: 680 },
  'hard-plus': { noise: 20, nodes: 1350 },
  'hard-2': { noise: 15, nodes: 2700 },
  'hard-3': { noise: 10, nodes: 8000 },
  'hard-4': { noise: 6, nodes: 32_000 },
  'hard-5': { noise: 4, nodes: 160_000 },
  expert: { noise: 4, remember: true },
};

export const settingOf = (level: Level): LevelSetting => SETTINGS[level];
