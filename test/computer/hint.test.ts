import { describe, expect, it } from 'vitest';
import { proverFor, search, strategyFor } from '../../bench/computer/searcher.js';
import { advise, completeHint } from '../../src/computer/coach/hint.js';
import { prove } from '../../src/computer/coach/proof.js';
import { afterMove } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition, legalPoints, type Move, type Rules, sideOfMove } from '../../src/engine/index.js';
import { GOMOKU_RULES } from '../../src/kinds/gomoku/rules.js';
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

const coached = (rules: Rules, moves: readonly Move[]) => ({
  strategy: strategyFor(rules),
  rules,
  moves,
  fixed: 0,
  prove: proverFor(rules, 0.1),
});

/** As the computer gives it, with the way back. */
function wholeHint(rules: Rules, moves: readonly Move[], looks = 10) {
  const game = coached(rules, moves);
  return completeHint(game, advise(search, createPosition(rules, moves), game.strategy, afterLooks(looks)));
}

describe('a hint', () => {
  it.each([
    [{ reason: 'wins', makes: 'five' }, 'h8 g8 i8 a1 j8 a3 k8 a5', 'l8'],
    [{ blocks: 'four' }, 'h8 g8 i8 a1 j8 a3 k8', 'l8'],
    [{ reason: 'forced-win', makes: 'open-four' }, 'h8 a1 i8 a3 j8 o15', 'g8 k8'],
    [{ reason: 'forced-win', makes: 'four-three' }, 'h8 g8 i8 a1 j8 a3 k9 o1 k10 o3', 'k8'],
    [{ reason: 'blocks-threat', blocks: 'open-three' }, 'h8 h9 i8 i9 j8', 'g8 k8'],
  ])('says %o when that is so', async (claims, moves, answers) => {
    const hint = await wholeHint(gomoku(), club(moves));
    expect(hint).toMatchObject(claims);
    expect(club(answers)).toContain(hint.move);
  });

  it('claims nothing in a quiet position', async () => {
    const hint = await wholeHint(gomoku(), club('h8'));
    expect(hint).toMatchObject({ reason: 'best', makes: null, blocks: null, wayBack: null });
  });

  it('says that an open four is lost, claims to block nothing, and goes back to the three', async () => {
    const hint = await wholeHint(gomoku(), club('h8 h9 i8 i9 j8 a5 k8'));
    expect(hint).toMatchObject({ reason: 'lost', blocks: null, wayBack: { played: 5 } });
    expect(club('g8 k8')).toContain(hint.wayBack.move);
  });

  it('never calls a position lost that it has sent the player back to, however long it thinks there', async () => {
    let sentBack = 0;
    for (let seed = 0; seed < 12; seed++) {
      const { moves } = playOut(createPosition(gomoku()), { x: 'medium', o: 'easy' }, seed);
      const { wayBack } = await wholeHint(gomoku(), moves.slice(0, -2));
      if (!wayBack) continue;
      sentBack++;
      expect((await wholeHint(gomoku(), moves.slice(0, wayBack.played), 300)).reason).not.toBe('lost');
    }
    expect(sentBack).toBeGreaterThan(5);
  });

  it('gives the move that the shared search holds on to, even where its own has proved a loss', async () => {
    const [rules, moves] = [gomoku(), club('h8 h9 i8 i9 j8')];
    const prove = (played, _, barred) => proverFor(rules)(played, 1000, barred);
    const hint = await completeHint({ ...coached(rules, moves), prove }, { move: 0, reason: 'lost', wayBack: null });
    expect(hint).toMatchObject({ reason: 'hardest', blocks: 'open-three' });
  });

  it('offers no way back in a game that was lost from the start', async () => {
    expect(await wholeHint(grid(4, 3), [5, 6, 9])).toMatchObject({ reason: 'lost', wayBack: null });
  });

  it('is true of 3×3 positions', async () => {
    const random = createRandom(6);
    const reasons = new Set<string>();
    for (const position of Array.from({ length: 60 }, () => randomGame(grid(3), random)).flat()) {
      const { move, reason, wayBack } = await wholeHint(position.rules, position.moves);
      const value = valueOfMove(position, move);
      reasons.add(reason);
      expect(value).toBe(trueValue(position));
      expect(reason).toBe(value === 99 ? 'wins' : value > 0 ? 'forced-win' : value === 0 ? 'holds-draw' : 'lost');
      if (reason !== 'lost') continue;
      const valueAfter = (played) => trueValue(createPosition(grid(3), position.moves.slice(0, played)));
      expect([valueAfter(wayBack.played) >= 0, valueAfter(wayBack.played + 2) < 0]).toEqual([true, true]);
    }
    expect(reasons.size).toBe(4);
  });
});

describe.each(GOMOKU_RULES)('a proved win in %s', (ruleSet) => {
  it('holds against every legal reply, and along random defences to the end', () => {
    const rules = gomoku(ruleSet, 11);
    const random = createRandom(7);
    const proofOf = (moves, nodes) => prove(search, createPosition(rules, moves), { nodes });
    const games = [1, 2, 3].map((seed) => playOut(createPosition(rules), { x: 'medium', o: 'medium' }, seed).moves);
    let proofs = 0;
    for (const game of games) {
      const ply = [...game.keys()].find((index) => proofOf(game.slice(0, index), 2000).outcome === 'win');
      if (ply === undefined) continue;
      proofs++;
      let position = createPosition(rules, game.slice(0, ply));
      position = afterMove(position, proofOf(position.moves, 2000).line[0]);
      for (const reply of legalPoints(position)) {
        expect(proofOf([...position.moves, reply], 100_000).outcome).toBe('win');
      }
      while (position.result.status === 'playing') {
        position = afterMove(position, pick(legalPoints(position), random));
        position = afterMove(position, proofOf(position.moves, 100_000).line[0]);
      }
      expect(winnerOf(position)).toBe(sideOfMove(ply));
    }
    expect(proofs).toBeGreaterThan(0);
  });
});
