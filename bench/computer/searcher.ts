// The computer for any rules, run on this thread and not in the pool.
import type { Prover } from '../../src/computer/coach/defence.js';
import { prove } from '../../src/computer/coach/proof.js';
import type { Search } from '../../src/computer/search/contract.js';
import type { Searcher } from '../../src/computer/strategy.js';
import { createPosition, type Rules } from '../../src/engine/index.js';
import gomoku from '../../src/kinds/gomoku/computer/worker.js';
import tictactoe from '../../src/kinds/tictactoe/computer/worker.js';

// Tic-tac-toe borrows Gomoku's strategy for five in a row, so this one serves both kinds.
export { strategyFor } from '../../src/kinds/tictactoe/computer/index.js';

/** The folder in src/kinds whose computer plays by these rules. */
export function kindOf({ line }: Rules): 'gomoku' | 'tictactoe' {
  return line === 5 ? 'gomoku' : 'tictactoe';
}

export function searcherFor(rules: Rules): Searcher {
  return { gomoku, tictactoe }[kindOf(rules)];
}

export const search: Search = (position, limits) => searcherFor(position.rules).search(position, limits);

/** For a review or a hint. It spends `share` of the nodes that they ask for. */
export function proverFor(rules: Rules, share = 1): Prover {
  return async (moves, nodes, barred) => prove(search, createPosition(rules, moves), { nodes: nodes * share, barred });
}
