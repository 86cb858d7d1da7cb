import { bestAllowed, type LevelSetting, randomMove } from '../../../computer/levels/choose.js';
import { type CommonLevel, commonLevel, type Level } from '../../../computer/levels/levels.js';
import { other, type Point, type Side } from '../../../engine/index.js';
import { boardOf, cellOf, isOpen, POINTS_OF, winnerOf } from '../rules.js';

/**
 * However few its `nodes`, a search looks one move ahead. `noise` is in the evaluation's units. After a change,
 * run `npm run bench:variants` and renew docs/strength.md.
 */
const SETTINGS: Readonly<Record<CommonLevel, LevelSetting>> = {
  random: randomMove,
  easy: casual({ takes: 0.6, blocks: 0.1, sends: 0 }),
  'easy-2': casual({ takes: 1, blocks: 0.3, sends: 0.05 }),
  'easy-3': casual({ takes: 1, blocks: 0.5, sends: 0.68 }),
  'easy-4': casual({ takes: 1, blocks: 1, sends: 1 }),
  medium: { nodes: 1, noise: 220 },
  'medium-2': { nodes: 1, noise: 60 },
  'medium-3': { nodes: 85, noise: 60 },
  'medium-4': { nodes: 300, noise: 50 },
  'medium-5': { nodes: 1500, noise: 35 },
  hard: { nodes: 7000, noise: 25 },
  'hard-2': { nodes: 50_000, noise: 15 },
  expert: { noise: 5 },
};

export const settingOf = (level: Level): LevelSetting => SETTINGS[commonLevel(level)];

/**
 * Plays by eye. Each habit is how often it notices that a move takes a board, that it blocks the opponent in one, or that
 * it sends the opponent where they can take a board or choose one.
 */
function casual(habits: Record<'takes' | 'blocks' | 'sends', number>): LevelSetting {
  return (position, random) => {
    const [own, theirs] = [position.toMove, other(position.toMove)];
    const [seesTaking, seesBlocks, seesSending] = Object.values(habits).map((chance) => random() < chance);
    return bestAllowed(position, (point) => {
      const cells = position.cells.with(point, own);
      const takes = (at: Point, side: Side): boolean => winnerOf(cells.with(at, side), boardOf(at)) === side;
      const isGenerous = (board: number): boolean =>
        !isOpen(cells, board) || POINTS_OF[board].some((at) => !cells[at] && takes(at, theirs));
      return (
        random() +
        4 * Number(seesTaking && takes(point, own)) +
        Number(seesBlocks && takes(point, theirs)) -
        2 * Number(seesSending && isGenerous(cellOf(point)))
      );
    });
  };
}
