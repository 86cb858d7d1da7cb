// Makes the examples that the solver's network learns from: positions out of real searches, with what each move costs.
import type { Random } from '../../src/computer/search/random.js';
import { COLUMNS } from '../../src/kinds/fourinarow/rules.js';
import { type Bitboard, drop, EMPTY, landing, makesFour } from '../../src/kinds/fourinarow/solver/bitboard.js';
import { within } from '../../src/kinds/fourinarow/solver/kernel.js';
import type { Solver } from '../../src/kinds/fourinarow/solver/solver.js';

export interface Sample {
  readonly board: Bitboard;
  readonly goal: number;
  /** By column, the nodes that it takes to reach the goal. -1 if the move fails, or costs far more than another. */
  readonly costs: readonly number[];
}

/** A move that costs this many times the cheapest is not searched to its end. */
const MOST_WASTE = 2;
const SMALL_SEARCH = 10;
/** Where every move has to be refuted, about this many are followed. */
const MOVES_FOLLOWED = 4;
const NO_LIMIT = 2 ** 40;

/** Random moves that neither miss a win nor allow one. */
export function randomPosition(solver: Solver, discs: number, random: Random): Bitboard {
  let board = EMPTY;
  while (board.discs < discs) {
    const columns = solver.safeColumns(board);
    board = columns.length === 0 ? EMPTY : drop(board, columns[Math.floor(random() * columns.length)]);
  }
  return COLUMNS.some((column) => makesFour(board, column)) ? randomPosition(solver, discs, random) : board;
}

/** Searches with an empty table that suits about `expected` nodes. Null if it takes more than `limit`. */
function measure(solver: Solver, board: Bitboard, goal: number, expected: number, limit: number) {
  const { kernel, nodes } = solver;
  kernel.clearTable(Math.ceil(Math.log2(expected + SMALL_SEARCH)));
  return within(kernel, limit, () => ({ isReached: solver.reaches(board, goal), cost: solver.nodes - nodes }));
}

/** Follows a position that reaches its goal: finds what each move costs, and goes on with the cheapest. */
function* fromWon(solver: Solver, board: Bitboard, goal: number, expected: number, random: Random): Generator<Sample> {
  const { own, all } = board;
  solver.kernel.listInputs(own, all, goal);
  const ranked = solver
    .safeColumns(board)
    .map((column) => ({ column, rank: solver.kernel.rank(own, all, landing(board, column)) }))
    .sort((a, b) => b.rank - a.rank);
  const costs = COLUMNS.map(() => -1);
  let best = { column: -1, cost: NO_LIMIT };
  for (const { column } of ranked) {
    const reply = measure(
      solver,
      drop(board, column),
      1 - goal,
      Math.min(expected, best.cost),
      MOST_WASTE * best.cost + SMALL_SEARCH,
    );
    if (!reply || reply.isReached) continue;
    costs[column] = reply.cost;
    if (reply.cost < best.cost) best = { column, cost: reply.cost };
  }
  if (best.column < 0 || best.cost === 0) return;
  // Small searches far outnumber the others, and matter less.
  if (ranked.length > 1 && random() * SMALL_SEARCH < best.cost) yield { board, goal, costs };
  if (best.cost >= SMALL_SEARCH) yield* fromLost(solver, drop(board, best.column), 1 - goal, best.cost, random);
}

/** Follows some of the moves of a position in which all of them fail. */
function* fromLost(solver: Solver, board: Bitboard, goal: number, expected: number, random: Random): Generator<Sample> {
  const columns = solver.safeColumns(board);
  for (const column of columns.filter(() => random() * columns.length < MOVES_FOLLOWED)) {
    yield* fromWon(solver, drop(board, column), 1 - goal, expected, random);
  }
}

/** From the two searches that prove the position's score, which are the ones that take the time. */
export function* samplesFrom(solver: Solver, board: Bitboard, random: Random): Generator<Sample> {
  solver.kernel.clearTable(17);
  const before = solver.nodes;
  const score = solver.score(board);
  const cost = solver.nodes - before;
  if (cost < SMALL_SEARCH) return;
  yield* fromWon(solver, board, score, cost, random);
  yield* fromLost(solver, board, score + 1, cost, random);
}
