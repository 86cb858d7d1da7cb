// Five in a row, as the event loop sees it. The search and its network are loaded only by worker.ts.
import '../rules.js';
import { isLostEarly } from '../../../computer/grid/search.js';
import { moveWithoutSearch } from '../../../computer/levels/choose.js';
import { LEVELS } from '../../../computer/levels/levels.js';
import { simdFault } from '../../../computer/search/simd.js';
import type { Strategy } from '../../../computer/strategy.js';
import type { Rules } from '../../../engine/index.js';
import { SEARCH_CODE } from './five/code.js';
import { settingOf } from './levels.js';
import { tacticOf } from './tactics.js';

/** In the search's board, a row and its margins have to fit in 32 bits. */
export const MAX_SIZE = 22;

const STRATEGY: Strategy = {
  worker: new URL('./worker.js', import.meta.url),
  fault: simdFault(SEARCH_CODE),
  levels: LEVELS,
  isSolvable: false,
  instantMove: (question) => moveWithoutSearch(settingOf, question),
  isLostEarly,
  tacticOf,
  nearWin: 'four',
};

export function strategyFor({ size }: Rules): Strategy {
  if (size > MAX_SIZE) throw new RangeError(`The computer plays on boards up to ${MAX_SIZE}×${MAX_SIZE}`);
  return STRATEGY;
}
