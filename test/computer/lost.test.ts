import { expect, test } from 'vitest';
import { isLostEarly } from '../../src/computer/grid/search.js';
import { createPosition, legalPoints, play } from '../../src/engine/index.js';

test('every 3×3 position of under five moves is judged as plain minimax judges it', () => {
  const known = new Map();
  const after = (position) => legalPoints(position).map((point) => play(position, point).position);
  function winnerOf(position) {
    const { result, toMove, cells } = position;
    if (result.status !== 'playing') return result.winner ?? null;
    const key = cells.join();
    if (!known.has(key)) {
      const winners = after(position).map(winnerOf);
      known.set(key, winners.includes(toMove) ? toMove : winners.includes(null) ? null : winners[0]);
    }
    return known.get(key);
  }
  let positions = [createPosition({ size: 3, line: 3, ruleSet: 'freestyle' })];
  for (let moves = 1; moves < 5; moves++) {
    positions = [...new Map(positions.flatMap(after).map((position) => [position.cells.join(), position])).values()];
    const judged = positions.map((position) =>
      isLostEarly(position, 'o') ? 'x' : isLostEarly(position, 'x') ? 'o' : null,
    );
    expect(judged).toEqual(positions.map(winnerOf));
  }
  expect(positions).toHaveLength(756);
});
