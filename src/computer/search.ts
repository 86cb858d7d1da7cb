import { searchFive } from '../kinds/gomoku/computer/five/search.js';
import { searchGrid } from './grid/search.js';
import type { Finding, Limits, SearchPosition } from './search/contract.js';

/** Finds the best move for a side that has not yet won or lost, on a board with an empty point. */
export function search(position: SearchPosition, limits: Limits): Finding {
  return position.rules.line === 5 ? searchFive(position, limits) : searchGrid(position, limits);
}
