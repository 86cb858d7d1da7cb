// Solves the runs of positions that book.ts sends it.
import type { Bitboard } from '../../src/kinds/fourinarow/solver/bitboard.js';
import { entryOf } from '../../src/kinds/fourinarow/solver/book.js';
import { Solver } from '../../src/kinds/fourinarow/solver/solver.js';

const solver = new Solver();
process.on('message', (boards: Bitboard[]) =>
  process.send?.(boards.map((board) => entryOf(board, solver.score(board)))),
);
