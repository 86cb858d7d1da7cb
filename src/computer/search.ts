import type { Finding, Limits, Setup } from './contract.js';
import { searchFive } from './five/search.js';
import { searchGrid } from './grid/search.js';

/** Finds the best move for a side that has not yet won or lost, on a board with an empty point. */
export function search(setup: Setup, limits: Limits): Finding {
  return setup.rules.line === 5 ? searchFive(setup, limits) : searchGrid(setup, limits);
}
