// `inarow solve`: a position a line in, and `POSITION SCORE` out.
import { createInterface } from 'node:readline';
import { COLUMNS } from '../rules.js';
import { type Bitboard, drop, EMPTY, landing, makesFour } from './bitboard.js';
import { readBook } from './book.js';
import { Solver } from './solver.js';

/** Test files, and this command's own output, have a score after each position. */
const WITH_SCORE = /^(\S+)\s+-?1?\d$/;

/** The position after these columns, which count from 1, or else why there is none to solve. */
function readColumns(text: string): Bitboard | string {
  let board = EMPTY;
  for (const character of text) {
    const [column, move] = [character.charCodeAt(0) - '1'.charCodeAt(0), board.discs + 1];
    if (!COLUMNS.includes(column))
      return `move ${move} is ${JSON.stringify(character)}, which is not a column from 1 to 7`;
    if (!landing(board, column)) return `move ${move} is in column ${character}, which is full`;
    if (makesFour(board, column)) return `move ${move} makes four in a row, so the game is over`;
    board = drop(board, column);
  }
  return board;
}

/** Resolves to whether every line was solved. An empty line is the empty board. */
export async function runSolve(input: NodeJS.ReadableStream, usesBook: boolean): Promise<boolean> {
  const solver = new Solver(usesBook ? readBook() : undefined);
  let [number, isAllSolved] = [0, true];
  for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    number++;
    const position = line.trim().replace(WITH_SCORE, '$1');
    const board = readColumns(position);
    if (typeof board === 'string') console.error(`Line ${number}: ${board}.`);
    else console.log(`${position} ${solver.score(board)}`);
    isAllSolved &&= typeof board !== 'string';
  }
  return isAllSolved;
}
