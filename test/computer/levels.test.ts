import { describe, expect, it, vi } from 'vitest';
import { searcherFor, strategyFor } from '../../bench/computer/searcher.js';
import { chooseMove } from '../../src/computer/levels/choose.js';
import { LEVELS, type Level, levelBeside } from '../../src/computer/levels/levels.js';
import { matchedLevel } from '../../src/computer/levels/matching.js';
import { afterMove, winsAtOnce } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { banAt, createPosition, legalPoints, other, PASS, type Position } from '../../src/engine/index.js';
import { club, gomoku, grid, moveOf, playOut, randomGame, winnerOf } from './support.js';

const SEARCHING = ['medium', 'medium-3', 'hard', 'expert'] as const;
const seeds = (count: number): number[] => Array.from({ length: count }, (_, seed) => seed);

describe('every level', () => {
  const boards = [grid(3), grid(4, 3), grid(5), grid(6, 4), grid(7, 6), grid(9, 3), grid(9, 7), grid(9)];
  boards.push(gomoku('freestyle', 19), gomoku('standard', 10), gomoku('renju', 9), gomoku('renju'));

  it.each(boards)('plays $line in a row on $size×$size, $ruleSet, with no refused or banned move', (rules) => {
    LEVELS.forEach((level, index) => {
      const { result } = playOut(createPosition(rules), { x: level, o: LEVELS[(index + 1) % LEVELS.length] }, index);
      if (result.status === 'win') expect(result.reason).toBe('line');
    });
  });

  it.each(LEVELS)('%s leaves a four unblocked rather than break a ban', (level) => {
    // White threatens five on i7, where Black would make two threes.
    const position = createPosition(gomoku('renju'), club('h8 f4 j7 g5 k7 h6 i5 j8 i6 a1 e3 a3'));
    const block = club('i7')[0];
    expect(banAt(position, block)).toBe('double-three');
    expect(winsAtOnce({ ...position, toMove: 'o' }, block)).toBe(true);
    for (const seed of seeds(5)) expect(banAt(position, moveOf(level, position, seed))).toBeNull();
  });

  it('passes when Black has only banned points', () => {
    const random = createRandom(1);
    let cornered: Position | undefined;
    while (!cornered) cornered = randomGame(gomoku('renju', 7), random).find((at) => legalPoints(at).length === 0);
    expect(LEVELS.filter((level) => moveOf(level, cornered) !== PASS)).toEqual([]);
  });

  it.each(LEVELS)('%s plays on after a pass', (level) => {
    const position = createPosition(gomoku('renju'), club('h8 h9 i9 pass'));
    expect(legalPoints(position)).toContain(moveOf(level, position));
  });
});

describe.each(SEARCHING)('%s', (level) => {
  const boards = [grid(3), grid(6, 4), gomoku('freestyle', 9), gomoku('standard', 9), gomoku('renju', 9)];

  it.each(boards)('takes a win in one, else blocks one, with $line in a row, $ruleSet', (rules) => {
    const random = createRandom(2);
    let checked = 0;
    for (const position of seeds(6).flatMap(() => randomGame(rules, random))) {
      const points = legalPoints(position);
      const wins = points.filter((point) => winsAtOnce(position, point));
      const blocks = points.filter((point) => winsAtOnce({ ...position, toMove: other(position.toMove) }, point));
      if (wins.length + blocks.length === 0) continue;
      expect(wins.length > 0 ? wins : blocks).toContain(moveOf(level, position));
      checked++;
    }
    expect(checked).toBeGreaterThan(5);
  });

  it('makes six in a row only where that wins', () => {
    const moves = club('h8 a1 i8 a3 j8 a5 l8 a7 m8 a9');
    expect(moveOf(level, createPosition(gomoku(), moves))).toBe(club('k8')[0]);
    for (const ruleSet of ['standard', 'renju'] as const) {
      expect(moveOf(level, createPosition(gomoku(ruleSet), moves))).not.toBe(club('k8')[0]);
    }
  });
});

describe('the ladder', () => {
  function wins(level: Level, against: Level, games: number): number {
    return seeds(games).filter((seed) => {
      const levels = seed % 2 === 0 ? { x: level, o: against } : { x: against, o: level };
      return winnerOf(playOut(createPosition(gomoku()), levels, seed)) === (seed % 2 === 0 ? 'x' : 'o');
    }).length;
  }

  it.each([
    ['easy', 'random'],
    ['medium', 'easy'],
    ['hard', 'medium'],
  ] as const)('%s wins three games in four against %s', (level, below) => {
    expect(wins(level, below, 16)).toBeGreaterThanOrEqual(12);
  });

  it.each(LEVELS.slice(2, LEVELS.indexOf('medium-5')))('%s beats the level below, but not always', (level) => {
    const won = wins(level, LEVELS[LEVELS.indexOf(level) - 1], 40);
    expect([won > 20, won < 38]).toEqual([true, true]);
  });

  it('lets a weak level overlook a diagonal, a split three or a far one more than a plain one', () => {
    function blocked(moves: string, blocks: string): number {
      const position = createPosition(gomoku(), club(moves));
      return seeds(200).filter((seed) => club(blocks).includes(moveOf('easy-2', position, seed))).length;
    }
    const plain = blocked('h8 a1 i8 o1 j8', 'f8 g8 k8 l8');
    expect(plain).toBeGreaterThan(150);
    expect(blocked('h8 a1 i9 o1 j10', 'f6 g7 k11 l12')).toBeLessThan(plain - 10);
    expect(blocked('h8 a1 i8 o1 k8', 'g8 j8 l8')).toBeLessThan(plain - 10);
    expect(blocked('h8 a1 i8 o1 j8 a15 c12', 'f8 g8 k8 l8')).toBeLessThan(plain - 10);
  });

  it.each(['easy', 'easy-4'] as const)('keeps %s among the stones, and has it take a win in one', (level) => {
    for (const seed of seeds(6)) {
      const { moves } = playOut(createPosition(gomoku()), { x: level, o: level }, seed);
      const apart = (a, b) =>
        Math.max(Math.abs((a % 15) - (b % 15)), Math.abs(Math.floor(a / 15) - Math.floor(b / 15)));
      expect(
        moves.filter((move, index) => index > 0 && moves.slice(0, index).every((stone) => apart(stone, move) > 2)),
      ).toEqual([]);
      expect(moveOf(level, createPosition(gomoku(), club('h8 g8 i8 a1 j8 a2 k8 a3')), seed)).toBe(club('l8')[0]);
    }
  });

  it('has small steps for five in a row, and the five main levels elsewhere', () => {
    const [five, three] = [grid(7, 5), grid(3)].map((rules) => strategyFor(rules).levels);
    expect([levelBeside(five, 'easy', 1), levelBeside(three, 'easy', 1), levelBeside(three, 'medium-3', -1)]).toEqual([
      'easy-2',
      'medium',
      'medium',
    ]);
    expect([levelBeside(five, 'expert', 1), levelBeside(five, 'random', -1)]).toEqual([null, null]);
  });

  it('has the levels above hard-2 stop when time is short, and no others', () => {
    const position = createPosition(gomoku(), club('h8 i9 j6 g10'));
    const asksTheClock = (level) => {
      const outOfTime = vi.fn(() => true);
      chooseMove(searcherFor(position.rules), position, { level, seed: 1 }, outOfTime);
      return outOfTime.mock.calls.length > 0;
    };
    expect(LEVELS.filter(asksTheClock)).toEqual(['hard-3', 'hard-4', 'hard-5', 'expert']);
  });

  it.each(['easy', 'medium'] as const)('lets %s be beaten on 3×3', (level) => {
    const beatable = (position: Position, seed: number): boolean => {
      if (position.result.status !== 'playing') return winnerOf(position) === 'x';
      if (position.toMove === 'o') return beatable(afterMove(position, moveOf(level, position, seed)), seed);
      return legalPoints(position).some((point) => beatable(afterMove(position, point), seed));
    };
    expect(seeds(10).some((seed) => beatable(createPosition(grid(3)), seed))).toBe(true);
  });
});

describe('seeds', () => {
  it.each(['random', 'easy', 'medium', 'hard'] as const)('reproduce a game of %s, whatever came between', (level) => {
    const game = (seed: number): string =>
      playOut(createPosition(gomoku()), { x: level, o: 'medium' }, seed).moves.join();
    const games = seeds(4).map(game);
    expect(new Set(games).size).toBe(4);
    expect(game(0)).toBe(games[0]);
  });

  it.each([grid(3), gomoku()])('vary the first reply of expert on $size×$size', (rules) => {
    const position = createPosition(rules, [(rules.size ** 2 - 1) / 2]);
    expect(new Set(seeds(12).map((seed) => moveOf('expert', position, seed))).size).toBeGreaterThan(1);
  });
});

describe('the matched level', () => {
  it.each([0.6, 2, 4.5, 8, 11])('gives a player as strong as step %d an even game after ten', (strength) => {
    const random = createRandom(5);
    const scores = seeds(50).flatMap(() => {
      const results = [];
      while (results.length < 20) {
        const level = matchedLevel(LEVELS, results);
        results.push({ level, score: Number(random() < 1 / (1 + 3 ** (LEVELS.indexOf(level) - strength))) });
      }
      return results.slice(10).map(({ score }) => score);
    });
    const share = scores.filter(Boolean).length / scores.length;
    expect([share > 0.35, share < 0.7]).toEqual([true, true]);
  });

  it('is not moved by a loss to a far stronger level', () => {
    expect(matchedLevel(LEVELS, [{ level: 'expert', score: 0 }])).toBe(matchedLevel(LEVELS, []));
  });
});
