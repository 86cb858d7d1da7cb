// Ultimate, as the event loop sees it. The search and its tables are loaded only by worker.ts.
import { moveWithoutSearch } from '../../../computer/levels/choose.js';
import { COMMON_LEVELS } from '../../../computer/levels/levels.js';
import type { Strategy } from '../../../computer/strategy.js';
import { settingOf } from './levels.js';
import { tacticOf } from './tactics.js';

export const STRATEGY: Strategy = {
  worker: new URL('./worker.js', import.meta.url),
  levels: COMMON_LEVELS,
  isSolvable: false,
  instantMove: (question) => moveWithoutSearch(settingOf, question),
  isLostEarly: () => false,
  tacticOf,
  nearWin: null,
};
