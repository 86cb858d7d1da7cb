import { describe, expect, it } from 'vitest';
import { winsAtOnce } from '../../src/computer/casual.js';
import { afterMove } from '../../src/computer/contract.js';
import { LEVELS, type Level } from '../../src/computer/levels.js';
import { createRandom } from '../../src/computer/random.js';
import { banAt, createPosition, legalPoints, other, PASS, type Position } from '../../src/engine/index.js';
import { club, gomoku, grid, moveOf, playOut, randomGame, winnerOf } from './support.js';

const SEARCHING = ['medium', 'hard', 'expert'] as const;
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

  it.each(LEVELS)('%s passes when Black has only banned points', (level) => {
    const random = createRandom(1);
    let cornered: Position | undefined;
    while (!cornered) cornered = randomGame(gomoku('renju', 7), random).find((at) => legalPoints(at).length === 0);
    expect(moveOf(level, cornered)).toBe(PASS);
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

  it('lets easy overlook a three now and then, but not usually', () => {
    const position = createPosition(gomoku(), club('h8 h9 i8 i10 j8'));
    const blocked = seeds(100).filter((seed) => club('f8 g8 k8 l8').includes(moveOf('easy', position, seed))).length;
    expect(blocked).toBeGreaterThan(50);
    expect(blocked).toBeLessThan(90);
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
