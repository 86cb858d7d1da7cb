import { describe, expect, onTestFinished, test } from 'vitest';
import { outcomeWithin } from '../../../bench/fourinarow/scripted.js';
import { goalIn, shapeOf } from '../../../scripts/fourinarow/puzzles.js';
import { createComputer } from '../../../src/computer/index.js';
import { chooseMove } from '../../../src/computer/levels/choose.js';
import { COMMON_LEVELS } from '../../../src/computer/levels/levels.js';
import { afterMove, lengthOf } from '../../../src/computer/search/contract.js';
import { createRandom } from '../../../src/computer/search/random.js';
import { createPosition, legalPoints, ruleSetOf } from '../../../src/engine/index.js';
import { bank } from '../../../src/features/puzzles/bank.js';
import { difficultyOf, themesOf } from '../../../src/features/puzzles/puzzle.js';
import { STRATEGY } from '../../../src/kinds/fourinarow/computer/index.js';
import searcher from '../../../src/kinds/fourinarow/computer/worker.js';
import { RULES } from '../../../src/kinds/fourinarow/rules.js';
import { readBook } from '../../../src/kinds/fourinarow/solver/book.js';
import { Solver } from '../../../src/kinds/fourinarow/solver/solver.js';
import { KINDS, lineOf } from '../../../src/kinds/index.js';
import { boardOf, minimax, movesOf, positionOf, randomGame } from './support.js';

const solver = new Solver(readBook());
const moveAt = (level, position, seed) => chooseMove(searcher, position, { level, seed });
const movesAt = (level, position, count = 60) =>
  new Set(Array.from({ length: count }, (_, seed) => moveAt(level, position, seed) + 1));

function playOut(levels, seed) {
  let position = createPosition(RULES);
  while (position.result.status === 'playing')
    position = afterMove(position, moveAt(levels[position.toMove], position, seed));
  return position;
}

describe('the rules', () => {
  test('reach as many positions as John Tromp counted', () => {
    let layer = [createPosition(RULES)];
    const counts = Array.from({ length: 7 }, () => {
      const next = layer.flatMap((position) => legalPoints(position).map((column) => afterMove(position, column)));
      layer = [...new Map(next.map((position) => [position.cells.join(), position])).values()];
      return layer.length;
    });
    expect(counts).toEqual([7, 49, 238, 1120, 4263, 16_422, 54_859]);
    expect(layer.filter(({ result }) => result.status === 'win')).toHaveLength(728);
  });

  test('know a position again when it is mirrored, reached in another order, or nearly reached', () => {
    const game = positionOf('44536621177235');
    const reaches = (columns) => ruleSetOf(RULES).reaches({ rules: RULES, moves: movesOf(columns) }, game);
    expect(['44352267711653', '53446621177235', '445366211772', '4453662117723544'].map(reaches)).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(['44536621', '', '11223355667744'].map(reaches)).toEqual([false, false, false]);
  });
});

describe('expert', () => {
  test('keeps the best score near the end of random games, by plain minimax', () => {
    const random = createRandom(1);
    for (let game = 0; game < 150; game++) {
      const position = randomGame(32 + (game % 10), random);
      expect(0 - minimax(afterMove(position, moveAt('expert', position, game)))).toBe(minimax(position));
    }
  });

  test('wins on move 41 against itself, and always wins when it moves first', () => {
    const perfect = playOut({ x: 'expert', o: 'expert' }, 1);
    expect([perfect.result.winner, perfect.moves.length]).toEqual(['x', 41]);
    for (const [seed, o] of COMMON_LEVELS.slice(0, 9).entries())
      expect(playOut({ x: 'expert', o }, seed).result.winner).toBe('x');
  });

  test('plays all of its equal moves, and no other', () => {
    expect([movesAt('expert', positionOf('')), movesAt('expert', positionOf('4455'))]).toEqual([
      new Set([4]),
      new Set([3, 6]),
    ]);
  });

  test('among the longest defences, picks one that leaves the fewest winning replies', () => {
    // Every reply to the centre loses on move 41 or sooner.
    const board = boardOf([3]);
    const longest = [0, 1, 2, 3, 4, 5, 6].filter((column) => solver.scoreOfMove(board, column) === -1);
    const winning = (column) =>
      [0, 1, 2, 3, 4, 5, 6].filter((reply) => solver.moveReaches(boardOf([3, column]), reply, 1)).length;
    for (const column of movesAt('expert', positionOf('4'), 10))
      expect(winning(column - 1)).toBe(Math.min(...longest.map(winning)));
    const random = createRandom(2);
    let choices = 0;
    for (let game = 0; game < 200; game++) {
      const position = randomGame(16 + (game % 12), random);
      const at = boardOf(position.moves);
      const score = solver.score(at);
      const shareAfter = (column) => {
        const after = boardOf([...position.moves, column]);
        const replies = solver.safeColumns(after);
        return replies.filter((reply) => solver.moveReaches(after, reply, 1)).length / replies.length;
      };
      const shares =
        score < 0
          ? solver
              .safeColumns(at)
              .filter((column) => solver.moveReaches(at, column, score))
              .map(shareAfter)
          : [];
      if (new Set(shares).size < 2) continue;
      choices++;
      expect(shareAfter(moveAt('expert', position, game))).toBe(Math.min(...shares));
    }
    expect(choices).toBeGreaterThan(0);
  });
});

describe('the lower levels', () => {
  test('from medium up, take a win and block one', () => {
    for (const level of COMMON_LEVELS.slice(COMMON_LEVELS.indexOf('medium'))) {
      expect([movesAt(level, positionOf('121212'), 10), movesAt(level, positionOf('12131'), 10)]).toEqual([
        new Set([1]),
        new Set([1]),
      ]);
    }
  });

  test('overlook a diagonal more often than a stack', () => {
    const blocks = (columns, block) =>
      Array.from({ length: 300 }, (_, seed) => moveAt('easy-3', positionOf(columns), seed)).filter(
        (move) => move === block,
      ).length;
    expect(blocks('12234334747', 3)).toBeLessThan(blocks('42464', 3) - 30);
  });

  test('play the same game from the same seed', () => {
    const levels = { x: 'medium-3', o: 'easy-4' };
    expect(playOut(levels, 7).moves).toEqual(playOut(levels, 7).moves);
    expect(playOut(levels, 8).moves).not.toEqual(playOut(levels, 7).moves);
  });
});

describe('the coach', () => {
  function startComputer() {
    const computer = createComputer({ thinkMs: 1 });
    onTestFinished(() => computer.close());
    return computer;
  }

  test.each([
    ['112233', 4, 'five'],
    ['4455', 3, 'fork'],
    ['1122', 3, 'threat'],
    ['1', 4, null],
    ['111111', 1, null],
    ['445566', 8, null],
    ['334477', 1, 'threat'],
  ])('after %s, column %i makes %s', (columns, column, tactic) => {
    expect(STRATEGY.tacticOf(positionOf(columns), column - 1)).toBe(tactic);
  });

  test('a short game is lost once a three is open at both ends', () => {
    const isLost = (columns) => STRATEGY.isLostEarly(positionOf(columns), 'o');
    expect(['445', '4455', '44553', '11223'].map(isLost)).toEqual([false, true, true, false]);
  });

  test('a hint is exact however little time it has', async () => {
    const computer = startComputer();
    const hint = (columns) => computer.hint(STRATEGY, RULES, movesOf(columns));
    expect(await hint('')).toMatchObject({ move: 3, reason: 'forced-win', winnersMoves: 21 });
    expect(await hint('3')).toMatchObject({ reason: 'holds-draw' });
    expect(await hint('4455')).toMatchObject({ reason: 'forced-win', makes: 'fork', winnersMoves: 2 });
    expect(await hint('4')).toMatchObject({ reason: 'lost', winnersMoves: 20, wayBack: null });
    const lost = await hint('11223');
    expect(lost).toMatchObject({ move: 3, blocks: 'threat' });
  });

  test('a review marks each move that changed the result, and no other, with a move that keeps it', async () => {
    const computer = startComputer();
    const kinds = new Set();
    for (let seed = 0; seed < 6; seed++) {
      const { moves, result } = playOut({ x: 'medium', o: 'easy-4' }, seed);
      const { exact, mistakes } = await computer.review(STRATEGY, {
        rules: RULES,
        moves,
        winner: result.winner ?? null,
      });
      const resultOf = (index, move) => Math.sign(solver.scoreOfMove(boardOf(moves.slice(0, index)), move));
      const bestAt = (index) => Math.sign(solver.score(boardOf(moves.slice(0, index))));
      const marks = mistakes.filter(({ kind }) => kind !== 'quick-loss' && kind !== 'already-lost');
      expect([exact, new Set(marks.map(({ index }) => index))]).toEqual([
        true,
        new Set([...moves.keys()].filter((index) => resultOf(index, moves[index]) < bestAt(index))),
      ]);
      for (const { index, better, isProved, kind } of marks) {
        expect([isProved, resultOf(index, better)]).toEqual([true, bestAt(index)]);
        kinds.add(kind);
      }
    }
    expect(kinds).toEqual(new Set(['losing-move', 'missed-win', 'allowed-win']));
  });
});

describe('the puzzles', () => {
  const puzzles = [...bank().values()].filter(({ kind }) => kind === 'fourinarow');
  const startOf = ({ moves }) => createPosition(RULES, moves);

  test('are at least 300, of every theme and difficulty, with none twice', () => {
    expect(new Set(puzzles.map((puzzle) => shapeOf(startOf(puzzle)))).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(300);
    expect(new Set(puzzles.map(({ theme }) => theme))).toEqual(new Set(themesOf(KINDS.fourinarow)));
    expect(new Set(puzzles.map(difficultyOf)).size).toBe(4);
  });

  test('leave a choice of column, and five or more for a win in one', () => {
    const isForced = (puzzle) => legalPoints(startOf(puzzle)).length < (puzzle.theme === 'last-disc' ? 5 : 2);
    expect(puzzles.filter(isForced)).toEqual([]);
  });

  test('are all proved afresh by the solver', () => {
    for (const puzzle of puzzles) expect(goalIn(startOf(puzzle)), puzzle.id).toEqual(puzzle.goal);
  });

  test('have the answers that plain minimax finds, where the win is short', () => {
    const short = puzzles.filter(({ goal }) => goal.type === 'win' && lengthOf(lineOf(goal.answers)) <= 3);
    expect(short.length).toBeGreaterThan(100);
    for (const puzzle of short) {
      const [start, discs] = [startOf(puzzle), lineOf(puzzle.goal.answers).length];
      const winning = legalPoints(start).filter((move) => outcomeWithin(afterMove(start, move), discs - 1) < 0);
      expect(winning, puzzle.id).toEqual(puzzle.goal.answers.map(({ move }) => move));
    }
  });
});
