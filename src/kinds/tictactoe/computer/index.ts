// Tic-tac-toe, as the event loop sees it.
import { isLostEarly, isSolvable } from '../../../computer/grid/search.js';
import { chooseMove, moveWithoutSearch } from '../../../computer/levels/choose.js';
import { MAIN_LEVELS } from '../../../computer/levels/levels.js';
import { openPosition, winsAtOnce } from '../../../computer/search/contract.js';
import type { Strategy } from '../../../computer/strategy.js';
import { type Move, type Position, type Rules, refusalOf } from '../../../engine/index.js';
import { strategyFor as gomokuStrategyFor } from '../../gomoku/computer/index.js';
import searcher from './worker.js';

/** Up to this size, the search is quick enough for the event loop. */
const LARGEST_INSTANT_SIZE = 3;

export function strategyFor(rules: Rules): Strategy {
  if (rules.line === 5) return gomokuStrategyFor(rules);
  if (rules.ruleSet !== 'freestyle') {
    throw new RangeError(`The computer plays ${rules.ruleSet} rules only with five in a row`);
  }
  return {
    worker: new URL('./worker.js', import.meta.url),
    // The steps between these are measured for five in a row alone.
    levels: MAIN_LEVELS,
    isSolvable: isSolvable(rules),
    instantMove: (question) =>
      rules.size > LARGEST_INSTANT_SIZE
        ? moveWithoutSearch(searcher.settingOf, question)
        : chooseMove(searcher, openPosition(rules, question.moves), question),
    isLostEarly,
    tacticOf,
    nearWin: 'threat',
  };
}

function tacticOf(position: Position, move: Move): 'five' | 'fork' | 'threat' | null {
  if (refusalOf(position, move)) return null;
  if (winsAtOnce(position, move)) return 'five';
  const after = { ...position, cells: position.cells.with(move, position.toMove) };
  const wins = [...after.cells.keys()].filter((next) => winsAtOnce(after, next) && !winsAtOnce(position, next)).length;
  return wins > 1 ? 'fork' : wins > 0 ? 'threat' : null;
}
