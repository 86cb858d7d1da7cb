import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../../bench/computer/assemble.js';
import { bookPositions } from '../../../scripts/fourinarow/book.js';
import { randomPosition, samplesFrom } from '../../../scripts/fourinarow/samples.js';
import { packed, randomWeights, train } from '../../../scripts/fourinarow/train.js';
import { createRandom } from '../../../src/computer/search/random.js';
import { COLUMNS } from '../../../src/kinds/fourinarow/rules.js';
import { EMPTY, landing, mirrored } from '../../../src/kinds/fourinarow/solver/bitboard.js';
import { bookScore, readBook } from '../../../src/kinds/fourinarow/solver/book.js';
import { SOLVER_CODE, startKernel, within } from '../../../src/kinds/fourinarow/solver/kernel.js';
import { Solver } from '../../../src/kinds/fourinarow/solver/solver.js';
import { spawnCommand } from '../../support/process.js';
import { boardOf, minimax, movesOf, randomGame } from './support.js';

const book = readBook();
const solver = new Solver(book);
const scoresOfMoves = (board) =>
  COLUMNS.map((column) => (landing(board, column) ? solver.scoreOfMove(board, column) : null));

// Their scores are from Pascal Pons's solver. FOUR_POSITIONS names a larger file of the same form.
const files = [new URL('../../fixtures/four-in-a-row.jsonl', import.meta.url), process.env.FOUR_POSITIONS].filter(
  Boolean,
);

test.each(files)('it gives the scores in %s', (file) => {
  const known = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(known.length).toBeGreaterThan(100);
  for (const { moves, score, columns } of known) {
    const board = boardOf(movesOf(moves));
    expect(solver.score(board), moves).toBe(score);
    // Between these lie the searches that take longest.
    if (moves.length < 7 || moves.length > 11) expect(scoresOfMoves(board), moves).toEqual(columns);
  }
});

test('it agrees with plain minimax near the end of random games, for every goal', () => {
  const random = createRandom(1);
  for (let game = 0; game < 300; game++) {
    const position = randomGame(31 + (game % 11), random);
    const [board, score] = [boardOf(position.moves), minimax(position)];
    solver.kernel.clearTable(8);
    expect([score, score + 1].map((goal) => solver.reaches(board, goal))).toEqual([true, false]);
    expect(solver.score(board)).toBe(score);
  }
  solver.kernel.clearTable(32);
});

test('neither a tiny table, nor a poor order of moves, nor a search that was stopped changes a score', () => {
  const random = createRandom(2);
  const hampered = new Solver(undefined, startKernel(packed(randomWeights(random))));
  hampered.kernel.clearTable(4);
  let stops = 0;
  for (let game = 0; game < 60; game++) {
    const board = randomPosition(solver, 20 + (game % 8), random);
    if (within(hampered.kernel, 20, () => hampered.score(board)) === null) stops++;
    expect(hampered.score(mirrored(board))).toBe(solver.score(board));
    expect(hampered.score(board)).toBe(solver.score(board));
  }
  expect(stops).toBeGreaterThan(10);
});

test('it is checked in as its source compiles, and its memory is a table of 16 MB and little more', () => {
  expect(Buffer.from(assemble('solver/index')).equals(SOLVER_CODE), 'Run npm run assemble').toBe(true);
  expect(solver.kernel.memory.buffer.byteLength / 2 ** 20).toBeLessThan(16.25);
});

test('training makes the search smaller', () => {
  const random = createRandom(3);
  const weights = randomWeights(random);
  const nodesWith = (trained) => {
    const [fresh, same] = [new Solver(undefined, startKernel(packed(trained))), createRandom(4)];
    for (let game = 0; game < 30; game++) fresh.score(randomPosition(fresh, 20, same));
    return fresh.nodes;
  };
  const before = nodesWith(weights);
  const teacher = new Solver();
  const samples = Array.from({ length: 150 }).flatMap(() => [
    ...samplesFrom(teacher, randomPosition(teacher, 17, random), random),
  ]);
  train(teacher, weights, samples, 40_000, random);
  expect(nodesWith(weights)).toBeLessThan(before / 2);
});

describe('the book', () => {
  const layers = bookPositions();

  test('is under 1 MB, and has every position that it should and no other', () => {
    expect(book.byteLength).toBeLessThan(1e6);
    expect(layers.flat().filter((board) => bookScore(book, board) === null)).toEqual([]);
    expect(book).toHaveLength(layers.flat().length);
  });

  test('knows that the centre wins on move 41, that its neighbours draw, and that the rest lose', () => {
    expect([solver.score(EMPTY), scoresOfMoves(EMPTY)]).toEqual([1, [-2, -1, 0, 1, 0, -1, -2]]);
  });

  test('agrees with a fresh search, on a seeded sample', () => {
    const [bookless, random, longest] = [new Solver(), createRandom(5), layers.at(-1)];
    for (let count = 0; count < 12; count++) {
      const board = longest[Math.floor(random() * longest.length)];
      expect(bookless.score(mirrored(board))).toBe(bookScore(book, board));
    }
  });
});

describe('inarow solve', () => {
  async function solve(input, ...flags) {
    const { child, exited } = spawnCommand(['solve', ...flags]);
    const said = { out: '', errors: '' };
    child.stdout.on('data', (chunk) => (said.out += chunk));
    child.stderr.on('data', (chunk) => (said.errors += chunk));
    child.stdin.end(input);
    return { code: await exited, ...said };
  }

  test('reads a file as Windows saves it, and an empty line as the empty board', async () => {
    expect(await solve('\ufeff4\r\n 445566 \r\n\r\n1\t')).toEqual({
      code: 0,
      out: '4 -1\n445566 18\n 1\n1 2\n',
      errors: '',
    });
    expect(await solve('4146543226534167744553221236665332775\n', '--no-book')).toMatchObject({
      out: '4146543226534167744553221236665332775 0\n',
    });
  });

  test('scores afresh a line that has a score already', async () => {
    expect(await solve('4453 -2\n445566\t3\n')).toEqual({ code: 0, out: '4453 -2\n445566 18\n', errors: '' });
  });

  test('says how to give it a position that was typed as an argument', async () => {
    expect(await solve('', '4453')).toMatchObject({ code: 1, errors: expect.stringContaining('echo 4453 |') });
  });

  test('names the fault in each bad line, and solves the others', async () => {
    const { code, out, errors } = await solve(`408\n4\n1111111\n4455667\n4 4 5\n${'1234567'.repeat(100_000)}\n44\n`);
    expect([code, out]).toEqual([1, '4 -1\n44 1\n']);
    expect(errors.trim().split('\n')).toEqual([
      'Line 1: move 2 is "0", which is not a column from 1 to 7.',
      'Line 3: move 7 is in column 1, which is full.',
      'Line 4: move 7 makes four in a row, so the game is over.',
      'Line 5: move 2 is " ", which is not a column from 1 to 7.',
      'Line 6: move 22 makes four in a row, so the game is over.',
    ]);
  });
});
