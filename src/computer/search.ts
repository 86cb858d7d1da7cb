import type { Finding, Limits, SearchPosition } from './contract.js';
import { searchFive } from './five/search.js';
import { searchGrid } from './grid/search.js';

/** Finds the best move for a side that has not yet won or lost, on a board with an empty point. */
export function search(position: SearchPosition, limits: Limits): Finding {
  return position.rules.line === 5 ? searchFive(position, limits) : searchGrid(position, limits);
}
