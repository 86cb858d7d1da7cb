// Four in a Row, as the event loop sees it. The solver is started only by worker.ts.
import { moveWithoutSearch } from '../../../computer/levels/choose.js';
import { COMMON_LEVELS } from '../../../computer/levels/levels.js';
import { simdFault } from '../../../computer/search/simd.js';
import type { Strategy } from '../../../computer/strategy.js';
import { SOLVER_CODE } from '../solver/kernel.js';
import { settingOf } from './levels.js';
import { isLostEarly, tacticOf } from './tactics.js';

export const STRATEGY: Strategy = {
  worker: new URL('./worker.js', import.meta.url),
  fault: simdFault(SOLVER_CODE),
  levels: COMMON_LEVELS,
  isSolvable: true,
  instantMove: (question) => moveWithoutSearch(settingOf, question),
  isLostEarly,
  tacticOf,
  nearWin: 'threat',
};
