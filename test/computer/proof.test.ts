import { expect, test } from 'vitest';
import { search } from '../../bench/computer/searcher.js';
import { prove, REFUTATION } from '../../src/computer/coach/proof.js';
import { afterMove, DECIDED, WIN } from '../../src/computer/search/contract.js';
import { createPosition, legalPoints } from '../../src/engine/index.js';
import { bank } from '../../src/features/puzzles/bank.js';
import { lineOf } from '../../src/kinds/index.js';
import { club, gomoku, grid } from './support.js';

test('no defence outlasts the one that is played', () => {
  const puzzles = [...bank().values()].filter(
    ({ theme, goal }) => theme === 'double-three' && lineOf(goal.answers).length <= 9,
  );
  for (const { rules, moves, goal } of puzzles.filter((_, index) => index % 25 === 0)) {
    const position = createPosition(rules, [...moves, goal.answers[0].move]);
    const { outcome, line } = prove(search, position, REFUTATION);
    const lengths = legalPoints(position).map((point) => {
      const { score } = search(afterMove(position, point), { nodes: 20_000, rigorous: true });
      expect(score).toBeGreaterThan(DECIDED);
      return 1 + WIN - score;
    });
    expect([outcome, line.length]).toEqual(['loss', Math.max(...lengths)]);
  }
});

test('a draw is claimed only where every line was searched to its end', () => {
  expect(prove(search, createPosition(grid(3), [4]), REFUTATION).outcome).toBe('draw');
  expect(prove(search, createPosition(grid(3), [4, 1]), REFUTATION).outcome).toBe('win');
  expect(prove(search, createPosition({ ...grid(5), line: 4 }, [12]), { nodes: 1000 }).outcome).toBe('open');
  expect(prove(search, createPosition(gomoku(), club('h8 h9')), { nodes: 1000 }).outcome).toBe('open');
});

test('a search that runs out of nodes claims nothing', () => {
  const position = createPosition(gomoku(), club('h8 c3 i8 m3 h9'));
  expect(prove(search, position, { nodes: 1_000_000 }).outcome).toBe('loss');
  expect(prove(search, position, { nodes: 100 }).outcome).toBe('open');
});

test('a win that the search has proved is not lost on the way to its line', () => {
  const position = createPosition(gomoku('renju'), club('h8 g8 g7 f7 g9 f6 f8 e6 d5'));
  const { outcome, line } = prove(search, position, REFUTATION);
  expect([outcome, line.slice(0, 3), line.length]).toEqual(['win', club('i10 h9 g6'), 7]);
});
