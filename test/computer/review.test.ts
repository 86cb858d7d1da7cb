import { describe, expect, it } from 'vitest';
import { statementsOf } from '../../bench/computer/claims.js';
import { proverFor, strategyFor } from '../../bench/computer/searcher.js';
import { findDefence } from '../../src/computer/coach/defence.js';
import { type Review, reviewGame } from '../../src/computer/coach/review.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition, legalPoints, type Move, type Rules, sideOfMove } from '../../src/engine/index.js';
import { inReadingOrder, movesBeforeLine, winnerOfLine } from '../../src/features/review/explanation.js';
import { GOMOKU_RULES } from '../../src/kinds/gomoku/rules.js';
import { club, gomoku, grid, pick, playOut, randomGame, trueValue, valueOfMove, winnerOf } from './support.js';

const REVIEWED_GAMES = 12;

/** A tenth of the usual nodes keeps these tests quick. */
function review(rules: Rules, moves: readonly Move[], share = 0.1, more = {}): Promise<Review> {
  return reviewGame(strategyFor(rules), { rules, moves, ...more }, proverFor(rules, share));
}

function expectLinesToWin(rules: Rules, moves: readonly Move[], { mistakes }: Review): void {
  for (const mistake of mistakes) {
    const { index, kind, better, line } = mistake;
    expect(winnerOf(createPosition(rules, [...movesBeforeLine({ moves }, mistake), ...line]))).toBe(
      winnerOfLine(mistake),
    );
    expect(better).not.toBe(moves[index]);
    if (kind === 'missed-win') expect([better, winnerOfLine(mistake)]).toEqual([line[0], sideOfMove(index)]);
  }
}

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
      for (const { index, better } of result.mistakes.filter(({ kind }) => kind !== 'quick-loss')) {
        expect(valueOfMove(positions[index], better as Move)).toBe(trueValue(positions[index]));
      }
      expectLinesToWin(grid(3), moves, result);
    }
  });

  it('blames no move for a game that was lost from the start', async () => {
    const { moves } = playOut(createPosition(grid(4, 3)), { x: 'expert', o: 'expert' }, 1);
    const [first] = (await review(grid(4, 3), moves)).mistakes;
    expect(first).toMatchObject({ index: 1, kind: 'already-lost', isProved: true, better: null });
  });

  it.each(GOMOKU_RULES)('is true of games between weak players in %s', async (ruleSet) => {
    const rules = gomoku(ruleSet, 11);
    const levels = ['easy', 'easy-2', 'easy-3'] as const;
    const kinds = new Set<string>();
    for (let seed = 0; seed < REVIEWED_GAMES; seed++) {
      const end = playOut(createPosition(rules), { x: levels[seed % 3], o: levels[(seed >> 1) % 3] }, seed);
      const game = { rules, moves: end.moves, winner: winnerOf(end) ?? null };
      const result = await reviewGame(strategyFor(rules), game, proverFor(rules, 0.02));
      expectLinesToWin(rules, end.moves, result);
      for (const { kind } of result.mistakes) kinds.add(kind);
      const facts = statementsOf(game, result, 50_000).filter(({ name }) => name.startsWith('fact'));
      expect(facts.filter(({ isTrue }) => !isTrue)).toEqual([]);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['losing-move', 'missed-win', 'quick-loss']));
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
    expect(mistakes).toContainEqual({
      index: 8,
      kind: 'missed-win',
      isProved: true,
      better: club('l8')[0],
      line: club('l8'),
    });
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

describe('a game that was stopped', () => {
  const THREE_EACH = club('h8 h9 i8 i9 j8 j9');

  it.each(['o', null])('blames no move of a side that did not lose, with %s the winner', async (winner) => {
    const { mistakes } = await review(gomoku(), THREE_EACH, 0.1, { winner });
    expect(mistakes).toMatchObject([{ index: 6, kind: 'unused-win', better: club('k8')[0] }]);
  });

  it('still blames the move if that side did lose', async () => {
    const { mistakes } = await review(gomoku(), THREE_EACH, 0.1, { winner: 'x' });
    expect(mistakes).toMatchObject([{ index: 5, kind: 'losing-move', isProved: false }]);
  });

  it('knows a win that was given up on the opponent’s turn', async () => {
    const moves = club('h8 h9 i8 i9 j8 j9 k8');
    const result = await review(gomoku(), moves, 0.1, { winner: 'o' });
    expect(result.mistakes).toMatchObject([{ index: 7, kind: 'unused-win', better: null }]);
    expect(winnerOfLine(result.mistakes[0])).toBe('x');
  });

  it('says so if the loser never had a free move', async () => {
    const { mistakes } = await review(gomoku(), THREE_EACH, 0.1, { winner: 'x', fixed: 6 });
    expect(mistakes).toMatchObject([{ kind: 'lost-as-given' }]);
  });

  it('says nothing false of any 3×3 game, however it was stopped', async () => {
    const random = createRandom(9);
    for (const { rules, moves } of Array.from({ length: 25 }, () => randomGame(grid(3), random)).flat()) {
      for (const winner of ['x', 'o', null]) {
        const game = { rules, moves, winner, stoppedBy: winner ? 'resignation' : 'agreement' };
        const statements = statementsOf(game, await reviewGame(strategyFor(rules), game, proverFor(rules, 0.1)));
        expect(statements.filter(({ isTrue }) => !isTrue)).toEqual([]);
      }
    }
  });

  it('is caught by the benchmark’s check when it blames the winner', async () => {
    const game = { rules: gomoku(), moves: THREE_EACH, winner: 'o', stoppedBy: 'resignation' };
    const statements = statementsOf(game, await review(gomoku(), THREE_EACH), 2000);
    expect(statements).toContainEqual({ name: 'fact: the position is lost', index: 5, isTrue: false });
  });
});

it('marks the move that let a win go, and not the one before, after which the same win was still there', async () => {
  const moves = club(
    'h8 g8 g7 i7 i9 j10 h10 j8 h9 h7 k9 j9 j7 h6 i8 k6 i6 h11 k8 h5 k11 h4 h3 j12 j11 f4 g5 k10 g4 g10 m10 l9 l11 m11 j13 k12 f9 f6 f5 e6',
  );
  const { mistakes } = await review(gomoku(), moves, 3, { fixed: 30 });
  expect(mistakes).toMatchObject([{ index: 36, kind: 'missed-win', isProved: false, better: club('g3')[0] }]);
});

it('says from where a game was lost, and names the three that was ignored, when no move holds', async () => {
  const moves = club('h8 f10 h6 h5 g7 f6 f8 e9 g11 g5 e7 h10 g8 e8 i5 j4 g10 g9 f7 h9 h7 i7 d7');
  expect((await review(gomoku(), moves, 1, { winner: 'x' })).mistakes).toMatchObject([
    { index: 5, kind: 'already-lost', isProved: false },
    { index: 19, kind: 'quick-loss', better: club('h7')[0] },
  ]);
});

it('does not say that a win was missed where the player still looks sure to win', async () => {
  const { mistakes } = await review(gomoku(), club('h8 j10 h10 h9 g9 i11 i7 f10'), 1, { fixed: 6 });
  expect(mistakes).toEqual([]);
});

it('prefers the plain block to a four that only puts it off', async () => {
  const moves = club('h8 l11 l10 l12 i8 h9 a1 i9 a15 l13 j8');
  const [rules, strategy] = [gomoku(), strategyFor(gomoku())];
  const defence = await findDefence({ strategy, rules, moves, fixed: 0, prove: proverFor(rules, 0.1) }, moves.length);
  expect(strategy.tacticOf(createPosition(rules, moves), club('l14')[0])).toBe('four');
  expect([defence.type, club('g8 k8').includes(defence.move)]).toEqual(['holds', true]);
});
