import { describe, expect, it } from 'vitest';
import { search } from '../../bench/computer/searcher.js';
import { afterMove, DECIDED } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition, legalPoints, type Position } from '../../src/engine/index.js';
import { grid, moveOf, playOut, randomGame, trueValue, valueOfMove, winnerOf } from './support.js';

describe('expert on the small boards', () => {
  it('plays the best move, and so the quickest win, in every reachable 3×3 position', () => {
    const seen = new Set<string>();
    const visit = (position: Position): void => {
      if (position.result.status !== 'playing' || seen.has(position.cells.join())) return;
      seen.add(position.cells.join());
      expect(valueOfMove(position, moveOf('expert', position, seen.size, 0))).toBe(trueValue(position));
      for (const point of legalPoints(position)) visit(afterMove(position, point));
    };
    visit(createPosition(grid(3)));
    expect(seen.size).toBe(4520);
  });

  it.each([3, 4])('agrees with plain minimax on 4×4 with %i in a row, even with no time', (line) => {
    const random = createRandom(line);
    const games = Array.from({ length: 25 }, () => randomGame(grid(4, line), random));
    const positions = games.flat().filter(({ moves }) => moves.length >= 7);
    expect(positions.length).toBeGreaterThan(20);
    for (const position of positions) {
      expect(valueOfMove(position, moveOf('expert', position, 1, 0))).toBe(trueValue(position));
    }
  });

  it('wins three in a row on 4×4 against every defence', () => {
    const alwaysWins = (position: Position): boolean => {
      if (position.result.status !== 'playing') return winnerOf(position) === 'x';
      if (position.toMove === 'x') return alwaysWins(afterMove(position, moveOf('expert', position)));
      return legalPoints(position).every((point) => alwaysWins(afterMove(position, point)));
    };
    expect(alwaysWins(createPosition(grid(4, 3)))).toBe(true);
  });

  it('finds four in a row on 4×4 drawn, and holds the draw', () => {
    const start = createPosition(grid(4));
    expect(search(start, {})).toMatchObject({ score: expect.closeTo(0), depth: 16 });
    expect(winnerOf(playOut(start, { x: 'expert', o: 'expert' }, 1))).toBeNull();
  });

  it('proves a win with four in a row on 6×6', () => {
    expect(search(createPosition(grid(6, 4), [14, 0]), { nodes: 200_000 }).score).toBeGreaterThan(DECIDED);
  });
});
