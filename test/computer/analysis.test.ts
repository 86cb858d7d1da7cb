import { describe, expect, it } from 'vitest';
import { judge } from '../../src/computer/analysis.js';
import { afterMove } from '../../src/computer/contract.js';
import { findHint } from '../../src/computer/hint.js';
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
import { inReadingOrder } from '../../src/features/review/explanation.js';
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

const REVIEWED_GAMES = 25;

/** A tenth of the usual nodes keeps these tests quick. */
function review(rules: Rules, moves: readonly Move[], share = 0.1): Promise<Review> {
  return reviewGame(rules, moves, async (played, nodes, barred) => judge(rules, played, nodes * share, barred));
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
    [{ reason: 'wins', makes: 'five' }, 'h8 g8 i8 a1 j8 a3 k8 a5', 'l8'],
    [{ blocks: 'four' }, 'h8 g8 i8 a1 j8 a3 k8', 'l8'],
    [{ reason: 'forced-win', makes: 'open-four' }, 'h8 a1 i8 a3 j8 o15', 'g8 k8'],
    [{ reason: 'forced-win', makes: 'four-three' }, 'h8 g8 i8 a1 j8 a3 k9 o1 k10 o3', 'k8'],
    [{ reason: 'blocks-threat', blocks: 'open-three' }, 'h8 h9 i8 i9 j8', 'g8 k8'],
  ])('says %o when that is so', (claims, moves, answers) => {
    const hint = findHint(gomoku(), club(moves), afterLooks(10));
    expect(hint).toMatchObject(claims);
    expect(club(answers)).toContain(hint.move);
  });

  it('claims nothing in a quiet position', () => {
    const hint = findHint(gomoku(), club('h8'), afterLooks(10));
    expect(hint).toMatchObject({ reason: 'best', makes: null, blocks: null, backTo: null });
  });

  it('says that an open four is lost, claims to block nothing, and goes back to the three', () => {
    const hint = findHint(gomoku(), club('h8 h9 i8 i9 j8 a5 k8'), afterLooks(10));
    expect(hint).toMatchObject({ reason: 'lost', blocks: null, backTo: 5 });
  });

  it('offers no way back in a game that was lost from the start', () => {
    expect(findHint(grid(4, 3), [5, 6, 9], afterLooks(0))).toMatchObject({ reason: 'lost', backTo: null });
  });

  it('is true of 3×3 positions', () => {
    const random = createRandom(6);
    const reasons = new Set<string>();
    for (const position of Array.from({ length: 60 }, () => randomGame(grid(3), random)).flat()) {
      const { move, reason, backTo } = findHint(position.rules, position.moves, afterLooks(0));
      const value = valueOfMove(position, move);
      reasons.add(reason);
      expect(value).toBe(trueValue(position));
      expect(reason).toBe(value === 99 ? 'wins' : value > 0 ? 'forced-win' : value === 0 ? 'holds-draw' : 'lost');
      if (reason !== 'lost') continue;
      const valueAfter = (played) => trueValue(createPosition(grid(3), position.moves.slice(0, played)));
      expect([valueAfter(backTo) >= 0, valueAfter(backTo + 2) < 0]).toEqual([true, true]);
    }
    expect(reasons.size).toBe(4);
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

  it.each(RULE_SET_NAMES)('is true of games between weak players in %s', async (ruleSet) => {
    const rules = gomoku(ruleSet, 11);
    const levels = ['easy', 'easy-2', 'easy-3'] as const;
    const kinds = new Set<string>();
    for (let seed = 0; seed < REVIEWED_GAMES; seed++) {
      const { moves } = playOut(createPosition(rules), { x: levels[seed % 3], o: levels[(seed >> 1) % 3] }, seed);
      const result = await review(rules, moves, 0.02);
      expectLinesToWin(rules, moves, result);
      for (const { index, kind, better, line } of result.mistakes) {
        kinds.add(kind);
        expect(legalPoints(createPosition(rules, moves.slice(0, index)))).toContain(better);
        const answer = judge(rules, [...moves.slice(0, index), better], 10_000);
        if (answer.outcome === 'win')
          expect([kind !== 'missed-win', answer.line.length > line.length]).toEqual([true, true]);
      }
    }
    expect([...kinds].sort()).toEqual(['losing-move', 'missed-win', 'quick-loss']);
  });

  it('is the same each time', async () => {
    const { moves } = playOut(createPosition(gomoku()), { x: 'easy', o: 'easy' }, 3);
    expect(await review(gomoku(), moves)).toEqual(await review(gomoku(), moves));
  });

  it('never blames a forced block, but the choice before it', async () => {
    const moves = club('h8 h6 g7 i9 f6 h9 e5 d4 g5 i8 f5 h5 f7 f4 e7 h4 h7 i7 d7');
    const result = await review(gomoku(), moves, 1);
    const blamed = result.mistakes.filter(({ kind }) => kind !== 'missed-win').map(({ index }) => index);
    expect(blamed).not.toEqual([]);
    expect(blamed.filter((index) => club('d4 i7').includes(moves[index]))).toEqual([]);
    expectLinesToWin(gomoku(), moves, result);
  });

  it('never gives the move that was played as the better one', async () => {
    const moves = club('h11 i12 j9 i10 h9 j10 g9 i9 i11 h8 k11 g7 j11 f6');
    const result = await review(gomoku(), moves, 1);
    expect(result.mistakes).not.toEqual([]);
    expectLinesToWin(gomoku(), moves, result);
  });

  it('leads with the three that was left open, though the game was lost in a deeper way before', async () => {
    const moves = club('h8 a1 i8 o15 j8 a15 k8 l8 g8');
    const [lead, ...rest] = inReadingOrder(await review(gomoku(), moves));
    expect(lead).toMatchObject({ index: 5, line: { length: 3 } });
    expect(rest.filter(({ kind, line }) => kind !== 'missed-win' && line.length < 3)).toEqual([]);
  });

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
