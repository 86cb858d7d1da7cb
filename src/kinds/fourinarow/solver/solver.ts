// Exact scores for Four in a Row. A score is for the side to move: 0 for a draw, and for a win 22 minus the number of
// discs that the winner has played by then. A loss is the negative of the opponent's win.
import { COLUMNS } from '../rules.js';
import { type Bitboard, drop, landing, makesFour, scoreOfWinAt } from './bitboard.js';
import { type Book, bookScore } from './book.js';
import { type Kernel, startKernel } from './kernel.js';

/** Its methods take a position in which nobody has four yet, and a column that is not full. */
export class Solver {
  constructor(
    private readonly book: Book = new Uint32Array(),
    readonly kernel: Kernel = startKernel(),
  ) {}

  get nodes(): number {
    return Number(this.kernel.nodes.value);
  }

  score(board: Bitboard): number {
    const known = bookScore(this.book, board);
    if (known !== null) return known;
    this.kernel.ageTable();
    let [lower, upper] = [-scoreOfWinAt(board.discs + 2), scoreOfWinAt(board.discs + 1)];
    while (lower < upper) {
      // Working outwards from a draw is quicker than halving the range, because each search prepares the next.
      const goal = Math.min(upper, Math.max(lower + 1, 1));
      const bound = this.kernel.bound(board.own, board.all, goal);
      if (bound >= goal) lower = bound;
      else upper = bound;
    }
    // Adding zero turns -0 into 0.
    return lower + 0;
  }

  /** Whether the score is at least `goal`. That is quicker to find than the score, and far quicker for a goal far from it. */
  reaches(board: Bitboard, goal: number): boolean {
    return (bookScore(this.book, board) ?? this.kernel.bound(board.own, board.all, goal)) >= goal;
  }

  scoreOfMove(board: Bitboard, column: number): number {
    return makesFour(board, column) ? scoreOfWinAt(board.discs + 1) : 0 - this.score(drop(board, column));
  }

  moveReaches(board: Bitboard, column: number, goal: number): boolean {
    return makesFour(board, column)
      ? scoreOfWinAt(board.discs + 1) >= goal
      : !this.reaches(drop(board, column), 1 - goal);
  }

  /** The columns after which the opponent cannot win at once. */
  safeColumns(board: Bitboard): number[] {
    const cells = this.kernel.choices(board.own, board.all);
    return COLUMNS.filter((column) => (cells & landing(board, column)) !== 0n);
  }
}
