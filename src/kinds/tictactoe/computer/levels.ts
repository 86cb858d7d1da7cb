import { GridBoard } from '../../../computer/grid/board.js';
import { isSolvable } from '../../../computer/grid/search.js';
import { bestAllowed, type LevelSetting, randomMove } from '../../../computer/levels/choose.js';
import { type CommonLevel, commonLevel, type Level, thinksByTheClock } from '../../../computer/levels/levels.js';
import type { Rules } from '../../../engine/index.js';

const SETTINGS: Readonly<Record<CommonLevel, LevelSetting>> = {
  random: randomMove,
  easy: casual(0.25),
  'easy-2': casual(0.15),
  'easy-3': casual(0.07),
  'easy-4': casual(0.02),
  medium: { noise: 120, nodes: 200, depth: 1 },
  'medium-2': { noise: 35, nodes: 200, depth: 1 },
  'medium-3': { noise: 35, nodes: 270 },
  'medium-4': { noise: 35, nodes: 750 },
  'medium-5': { noise: 30, nodes: 2000 },
  hard: { noise: 30, nodes: 5000 },
  'hard-2': { noise: 15, nodes: 25_000 },
  expert: { noise: 4, remember: true },
};

export function settingOf(level: Level, rules: Rules): LevelSetting {
  const setting = SETTINGS[commonLevel(level)];
  if (typeof setting === 'function' || thinksByTheClock(level)) return setting;
  // A few nodes would solve the smallest boards, so there the depth is held down too.
  return isSolvable(rules) ? { depth: 2, ...setting } : setting;
}

/** Extends and blocks lines, with no look ahead. `blindness` is how often it sees only its own marks. */
function casual(blindness: number): LevelSetting {
  return (position, random) => {
    const side = position.toMove === 'x' ? 0 : 1;
    const board = new GridBoard(position);
    if (board.threats[side] > 0) return board.winningPoint(side);
    const isBlind = random() < blindness;
    if (board.threats[1 - side] > 0 && !isBlind) return board.winningPoint(1 - side);
    return bestAllowed(position, (point) => board.appeal(point, side, isBlind ? 0 : 2) * (1 + random() / 2));
  };
}
