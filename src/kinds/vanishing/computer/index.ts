// Vanishing tic-tac-toe, as the event loop sees it. The game is solved only by worker.ts.
import { moveWithoutSearch } from '../../../computer/levels/choose.js';
import { COMMON_LEVELS } from '../../../computer/levels/levels.js';
import type { Strategy } from '../../../computer/strategy.js';
import { settingOf } from './levels.js';
import { isLostEarly, tacticOf } from './tactics.js';

export const STRATEGY: Strategy = {
  worker: new URL('./worker.js', import.meta.url),
  levels: COMMON_LEVELS,
  isSolvable: true,
  instantMove: (question) => moveWithoutSearch(settingOf, question),
  isLostEarly,
  tacticOf,
  nearWin: 'threat',
};
