import { describe, expect, it } from 'vitest';
import { findHint, judge } from '../../src/computer/analysis.js';
import { afterMove } from '../../src/computer/contract.js';
import { createRandom } from '../../src/computer/random.js';
import { reviewGame } from '../../src/computer/review.js';
import type { Review } from '../../src/computer/types.js';
import {
  createPosition,
  legalPoints,
  type Move,
  RULE_SET_NAMES,
  type Rules,
  sideOfMove,
} from '../../src/engine/index.js';
import {
  afterLooks,
  club,
  gomoku,
  grid,
  pick,
  playOut,
  randomGame,
  trueValue,
  valueOfMove,
  winnerOf,
} from './support.js';

/** A tenth of the usual nodes keeps these tests quick. */
function review(
  rules: Rules,
  moves: readonly Move[],
  onProgress = (_done: number, _total: number) => {},
): Promise<Review> {
  return reviewGame(rules, moves, async (played, nodes) => judge(rules, played, nodes / 10), onProgress);
}

function expectLinesToWin(rules: Rules, moves: readonly Move[], { mistakes }: Review): void {
  for (const { index, kind, better, line } of mistakes) {
    const start = kind === 'missed-win' ? index : index + 1;
    expect(winnerOf(createPosition(rules, [...moves.slice(0, start), ...line]))).toBe(sideOfMove(start));
    expect(better).not.toBe(moves[index]);
    if (kind === 'missed-win') expect(better).toBe(line[0]);
  }
}

describe('a hint', () => {
  it.each([
    ['wins', 'h8 g8 i8 a1 j8 a3 k8 a5', 'l8'],
    ['blocks-win', 'h8 g8 i8 a1 j8 a3 k8', 'l8'],
    ['forced-win', 'h8 a1 i8 a3 j8 o15', 'g8 k8'],
    ['blocks-threat', 'h8 h9 i8 i9 j8', 'g8 k8'],
  ])('says "%s" when that is so', (reason, moves, answers) => {
    const hint = findHint(gomoku(), club(moves), afterLooks(10));
    expect(hint.reason).toBe(reason);
    expect(club(answers)).toContain(hint.move);
  });

  it.each([
    ['in a quiet position', 'h8'],
    ['against an open four, which no move blocks', 'h8 a1 i8 a3 j8 a5 k8'],
  ])('claims nothing %s', (_, moves) => {
    expect(findHint(gomoku(), club(moves), afterLooks(10)).reason).toBe('best');
  });

  it('is true of 3×3 positions', () => {
    const random = createRandom(6);
    const reasons = new Set<string>();
    for (const position of Array.from({ length: 60 }, () => randomGame(grid(3), random)).flat()) {
      const { move, reason } = findHint(position.rules, position.moves, afterLooks(0));
      const value = valueOfMove(position, move);
      reasons.add(reason);
      expect(value).toBe(trueValue(position));
      if (reason === 'blocks-win') expect(value).not.toBe(-98);
      else expect(reason).toBe(value === 99 ? 'wins' : value > 0 ? 'forced-win' : value === 0 ? 'holds-draw' : 'best');
    }
    expect(reasons.size).toBe(5);
  });
});

describe.each(RULE_SET_NAMES)('a proved win in %s', (ruleSet) => {
  it('holds against every legal reply, and along random defences to the end', () => {
    const rules = gomoku(ruleSet, 11);
    const random = createRandom(7);
    const games = [1, 2, 3].map((seed) => playOut(createPosition(rules), { x: 'medium', o: 'medium' }, seed).moves);
    let proofs = 0;
    for (const game of games) {
      const ply = [...game.keys()].find((index) => judge(rules, game.slice(0, index), 2000).outcome === 'win');
      if (ply === undefined) continue;
      proofs++;
      let position = createPosition(rules, game.slice(0, ply));
      position = afterMove(position, judge(rules, position.moves, 2000).best as Move);
      for (const reply of legalPoints(position)) {
        expect(judge(rules, [...position.moves, reply], 100_000).outcome).toBe('win');
      }
      while (position.result.status === 'playing') {
        position = afterMove(position, pick(legalPoints(position), random));
        position = afterMove(position, judge(rules, position.moves, 100_000).best as Move);
      }
      expect(winnerOf(position)).toBe(sideOfMove(ply));
    }
    expect(proofs).toBeGreaterThan(0);
  });
});

describe('a review', () => {
  it('marks exactly the moves that gave up a win or lost the game on 3×3', async () => {
    const random = createRandom(8);
    for (let count = 0; count < 100; count++) {
      const positions = randomGame(grid(3), random);
      const last = positions[positions.length - 1];
      const moves = [...last.moves, pick(legalPoints(last), random)];
      const changes = positions.map((at, index) => [trueValue(at), valueOfMove(at, moves[index])].map(Math.sign));
      const result = await review(grid(3), moves);
      const marked = (kind: string): number[] =>
        result.mistakes.filter((mistake) => mistake.kind === kind).map(({ index }) => index);
      expect(result.exact).toBe(true);
      expect(marked('missed-win')).toEqual(
        [...changes.keys()].filter((at) => changes[at][0] > 0 && changes[at][1] <= 0),
      );
      const slips = [...changes.keys()].filter((at) => changes[at][0] >= 0 && changes[at][1] < 0);
      const decided = changes[changes.length - 1][1] !== 0;
      expect(marked('losing-move')).toEqual(decided ? slips.slice(-1) : []);
      for (const { index, better } of result.mistakes) {
        expect(valueOfMove(positions[index], better as Move)).toBe(trueValue(positions[index]));
      }
      expectLinesToWin(grid(3), moves, result);
    }
  });

  it('blames no move for a game that was lost from the start', async () => {
    const { moves } = playOut(createPosition(grid(4, 3)), { x: 'expert', o: 'expert' }, 1);
    expect(await review(grid(4, 3), moves)).toEqual({ exact: true, mistakes: [] });
  });

  it.each(RULE_SET_NAMES)(
    'gives lines that win in %s, the same each time, and counts up to its total',
    async (ruleSet) => {
      const rules = gomoku(ruleSet);
      const { moves } = playOut(createPosition(rules), { x: 'easy', o: 'easy' }, 3);
      const progress: number[] = [];
      const result = await review(rules, moves, (done, total) => progress.push(done / total));
      expect(result.exact).toBe(false);
      expect(result.mistakes.map(({ kind }) => kind)).toContain('losing-move');
      expectLinesToWin(rules, moves, result);
      expect(progress).toEqual(progress.map((_, index) => (index + 1) / progress.length));
      expect(await review(rules, moves)).toEqual(result);
    },
  );

  it('points out a five that was not made', async () => {
    const moves = club('h8 g8 i8 g9 j8 a1 k8 a3 a15 l8');
    const { mistakes } = await review(gomoku(), moves);
    expect(mistakes).toContainEqual({ index: 8, kind: 'missed-win', better: club('l8')[0], line: club('l8') });
  });

  it('marks a banned move, in a game with passes', async () => {
    const moves = club('h8 h9 i8 a1 j9 a15 pass g7 j7 pass j8');
    const { mistakes } = await review(gomoku('renju'), moves);
    expect(createPosition(gomoku('renju'), moves).result).toMatchObject({ reason: 'double-three' });
    expect(mistakes.at(-1)).toMatchObject({ index: 10, kind: 'losing-move', line: [] });
  });

  it('finds where a resigned game was lost, and claims nothing of one resigned too soon', async () => {
    const moves = club('h8 h9 i8 i9 j8 a1 k8');
    const result = await review(gomoku(), moves);
    expect(result.mistakes.filter(({ kind }) => kind === 'losing-move')).toHaveLength(1);
    expectLinesToWin(gomoku(), moves, result);
    expect((await review(gomoku(), club('h8 h9'))).mistakes).toEqual([]);
    expect((await review(gomoku(), [])).mistakes).toEqual([]);
  });
});
