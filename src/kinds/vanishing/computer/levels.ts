import { bestAllowed, type LevelSetting, randomMove } from '../../../computer/levels/choose.js';
import { type CommonLevel, commonLevel, type Level } from '../../../computer/levels/levels.js';
import { afterMove, winsAtOnce } from '../../../computer/search/contract.js';
import { winsWithin } from './tactics.js';

/**
 * `depth` is about how many moves ahead a level sees wins and losses. After a change, run `npm run bench:variants` and
 * renew docs/strength.md.
 */
const SETTINGS: Readonly<Record<CommonLevel, LevelSetting>> = {
  random: randomMove,
  easy: casual({ wins: 0.4, blocks: 0.15 }),
  'easy-2': casual({ wins: 0.7, blocks: 0.4 }),
  'easy-3': casual({ wins: 0.9, blocks: 0.65 }),
  'easy-4': casual({ wins: 1, blocks: 0.8 }),
  medium: { depth: 2.5 },
  'medium-2': { depth: 3.2 },
  'medium-3': { depth: 4.2 },
  'medium-4': { depth: 5.4 },
  'medium-5': { depth: 7 },
  hard: { depth: 9 },
  'hard-2': { depth: 13 },
  expert: {},
};

export const settingOf = (level: Level): LevelSetting => SETTINGS[commonLevel(level)];

/** Plays by eye. Each habit is how often it notices a move that wins, or that lets the opponent win. */
function casual(habits: Record<'wins' | 'blocks', number>): LevelSetting {
  return (position, random) => {
    const [seesWins, seesLosses] = [random() < habits.wins, random() < habits.blocks];
    return bestAllowed(position, (point) => {
      if (seesWins && winsAtOnce(position, point)) return 2;
      return random() - Number(seesLosses && winsWithin(afterMove(position, point), 1));
    });
  };
}
