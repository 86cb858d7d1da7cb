import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPosition, legalPoints, PASS, play } from '../../src/index.js';

const TICTACTOE = { size: 3, line: 3, ruleSet: 'freestyle' };

test('3×3 has 255,168 games and 5,478 positions', () => {
  const endings = { x: 0, o: 0, draw: 0 };
  const positions = new Set();
  const walk = (position) => {
    positions.add(position.cells.join());
    const { result } = position;
    if (result.status !== 'playing') endings[result.winner ?? 'draw']++;
    for (const point of legalPoints(position)) walk(play(position, point).position);
  };
  walk(createPosition(TICTACTOE));
  expect(endings).toEqual({ x: 131_184, o: 77_904, draw: 46_080 });
  expect(positions.size).toBe(5478);
});

/** Tries every segment of the board, with no thought for the last move. */
function naiveWinner({ cells, rules: { size, line, ruleSet } }) {
  const at = (row, column) => (column >= 0 && column < size ? cells[row * size + column] : undefined);
  for (const [point, side] of cells.entries()) {
    for (const [down, across] of [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ]) {
      const holds = (steps) => at(Math.floor(point / size) + down * steps, (point % size) + across * steps) === side;
      const isLine = side && Array.from({ length: line }, (_, steps) => holds(steps)).every(Boolean);
      if (isLine && (ruleSet === 'freestyle' || (!holds(-1) && !holds(line)))) return side;
    }
  }
  return null;
}

test('any size and line agrees with a naive checker after every move', () => {
  const games = fc.integer({ min: 3, max: 10 }).chain((size) =>
    fc.record({
      rules: fc.record({
        size: fc.constant(size),
        line: fc.integer({ min: 3, max: size }),
        ruleSet: fc.constantFrom('freestyle', 'standard'),
      }),
      order: fc.shuffledSubarray([...Array(size * size).keys()], { minLength: size * size }),
    }),
  );
  const agrees = ({ rules, order }) => {
    let position = createPosition(rules);
    for (const point of order) {
      position = play(position, point).position;
      expect(position.result.winner ?? null).toBe(naiveWinner(position));
      if (position.result.status === 'win') break;
    }
    const { status, line, winner } = position.result;
    if (status !== 'win') return expect([status, position.moves.length]).toEqual(['draw', order.length]);
    expect(line).toContain(position.moves.at(-1));
    expect(line.filter((point) => position.cells[point] === winner).length).toBeGreaterThanOrEqual(rules.line);
  };
  fc.assert(
    fc.property(games, (game) => void agrees(game)),
    { seed: 1, numRuns: 200 },
  );
});

describe('Gomoku lines', () => {
  const at = (row, column) => row * 15 + column;
  const elsewhere = [at(3, 5), at(3, 9), at(5, 3), at(9, 3), at(11, 5), at(11, 9)];

  /** `side` plays the stones in order while the other plays far apart. Renju's first stone is on the centre. */
  function resultOf(ruleSet, side, stones) {
    const turns = stones.flatMap((stone, index) =>
      side === 'x' ? [elsewhere[index], stone] : [stone, elsewhere[index]],
    );
    return createPosition({ size: 15, line: 5, ruleSet }, [at(7, 7), ...(side === 'x' ? turns : turns.slice(0, -1))])
      .result;
  }

  const starts = {
    top: [0, 0, 0, 1],
    bottom: [14, 10, 0, 1],
    left: [10, 0, 1, 0],
    right: [0, 14, 1, 0],
    falling: [10, 10, 1, 1],
    rising: [0, 14, 1, -1],
  };
  test.each(Object.entries(starts))(
    'five at the %s edge, closed in the middle, wins',
    (_, [row, column, down, across]) => {
      const line = [0, 1, 2, 3, 4].map((steps) => at(row + down * steps, column + across * steps));
      for (const ruleSet of ['freestyle', 'standard', 'renju']) {
        for (const winner of ['x', 'o']) {
          const stones = [0, 1, 3, 4, 2].map((index) => line[index]);
          expect(resultOf(ruleSet, winner, stones)).toEqual({ status: 'win', winner, reason: 'line', line });
        }
      }
    },
  );

  test('a line does not wrap round the edge', () => {
    expect(resultOf('freestyle', 'x', [12, 13, 14, 15, 16]).status).toBe('playing');
  });

  test.each([
    ['freestyle', 'x', { winner: 'x', reason: 'line' }],
    ['standard', 'x', { status: 'playing' }],
    ['standard', 'o', { status: 'playing' }],
    ['renju', 'x', { winner: 'o', reason: 'overline' }],
    ['renju', 'o', { winner: 'o', reason: 'line' }],
  ])('six in a row under %s by %s gives %o', (ruleSet, side, result) => {
    expect(resultOf(ruleSet, side, [0, 1, 2, 4, 5, 3])).toMatchObject(result);
  });
});

test('Renju opens on the centre, allows a pass after three stones, and two in a row draw', () => {
  const after = (...moves) => createPosition({ size: 9, line: 5, ruleSet: 'renju' }, moves);
  expect(play(after(), 0).refusal).toBe('centre-first');
  expect(legalPoints(after())).toEqual([40]);
  expect(play(after(40, 0), PASS).refusal).toBe('early-pass');
  expect(after(40, 0, 1, PASS, 2, PASS).result.status).toBe('playing');
  expect(after(40, 0, 1, PASS, PASS).result).toEqual({ status: 'draw', reason: 'passes' });
});

test('a move leaves its input alone, and a bad one is a code', () => {
  const position = createPosition(TICTACTOE, [4]);
  const copy = structuredClone(position);
  const refusals = [0, 4, 9, -2, 1.5, Number.NaN, PASS].map((move) => play(position, move).refusal);
  expect(refusals).toEqual([undefined, 'taken', ...Array(4).fill('out-of-range'), 'no-passing']);
  expect(position).toEqual(copy);
  expect(play(createPosition(TICTACTOE, [0, 3, 1, 4, 2]), 8).refusal).toBe('game-over');
  expect(() => createPosition({ ...TICTACTOE, line: 4 })).toThrow('bad-line');
  expect(() => createPosition(TICTACTOE, [4, 4])).toThrow('Move 2 is refused: taken');
});
