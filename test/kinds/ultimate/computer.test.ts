import { expect, onTestFinished, test } from 'vitest';
import { createComputer } from '../../../src/computer/index.js';
import { chooseMove } from '../../../src/computer/levels/choose.js';
import { COMMON_LEVELS } from '../../../src/computer/levels/levels.js';
import { afterMove, DECIDED, winsAtOnce } from '../../../src/computer/search/contract.js';
import { createPosition, legalPoints, sideOfMove } from '../../../src/engine/index.js';
import { STRATEGY } from '../../../src/kinds/ultimate/computer/index.js';
import { search } from '../../../src/kinds/ultimate/computer/search.js';
import searcher from '../../../src/kinds/ultimate/computer/worker.js';
import { isOpen, NINE, POINTS_OF, RULES } from '../../../src/kinds/ultimate/rules.js';
import { GAMES, positionIn } from './support.js';

const cellsLeft = ({ cells }) =>
  NINE.filter((board) => isOpen(cells, board)).flatMap((board) => POINTS_OF[board].filter((point) => !cells[point]));

/** 1, 0 or -1 for the side to move, by the rules alone. */
function truthOf(position, floor = -1, ceiling = 1) {
  if (position.result.status !== 'playing') return position.result.status === 'win' ? -1 : 0;
  let best = floor;
  for (const move of legalPoints(position)) {
    best = Math.max(best, 0 - truthOf(afterMove(position, move), -ceiling, -best));
    if (best >= ceiling) break;
  }
  return best;
}

const ENDINGS = GAMES.flatMap(
  (game) =>
    game.moves
      .slice(-14)
      .map((_, index) => positionIn(game, game.moves.length - 14 + index))
      .find((position) => cellsLeft(position).length <= 10) ?? [],
);

test('whatever a search calls proved is true, however few its nodes and whichever moves are barred', () => {
  const claims = [];
  for (const position of ENDINGS) {
    const truths = new Map(legalPoints(position).map((move) => [move, 0 - truthOf(afterMove(position, move))]));
    for (const limits of [{ nodes: 1 }, { nodes: 60 }, { nodes: 200, remember: true }, {}]) {
      const first = search(position, limits);
      const barred = truths.size > 1 ? [first.move] : [];
      for (const [{ move, score, isExhaustive }, leftOut] of [
        [first, []],
        [search(position, { ...limits, barred }), barred],
      ]) {
        const claim = Math.abs(score) > DECIDED ? Math.sign(score) : isExhaustive ? score + 0 : null;
        const best = Math.max(...[...truths].filter(([other]) => !leftOut.includes(other)).map(([, truth]) => truth));
        expect(leftOut).not.toContain(move);
        if (claim !== null || !limits.nodes) expect([claim, truths.get(move)]).toEqual([best, best]);
        claims.push(claim);
      }
    }
  }
  expect(new Set(claims)).toEqual(new Set([1, 0, -1, null]));
});

test('every level that searches takes a win at once', () => {
  for (const game of GAMES.filter(({ result }) => result !== 'draw').slice(0, 10)) {
    const position = positionIn(game, -1);
    for (const level of COMMON_LEVELS.slice(COMMON_LEVELS.indexOf('medium'))) {
      expect(
        winsAtOnce(
          position,
          chooseMove(searcher, position, { level, seed: 1 }, () => true),
        ),
      ).toBe(true);
    }
  }
});

test.each([
  ['easy-3', 'random'],
  ['medium-2', 'easy-2'],
  ['medium-5', 'medium'],
])('%s beats %s', (stronger, weaker) => {
  const winners = Array.from({ length: 10 }, (_, seed) => {
    let position = createPosition(RULES);
    const levelOf = (side) => (side === sideOfMove(seed) ? stronger : weaker);
    while (position.result.status === 'playing') {
      position = afterMove(position, chooseMove(searcher, position, { level: levelOf(position.toMove), seed }));
    }
    return position.result.winner && levelOf(position.result.winner);
  });
  expect(winners.filter((level) => level === stronger).length).toBeGreaterThanOrEqual(7);
});

test('through the pool, a hint claims only what is true, and each line of a review wins', async () => {
  const computer = createComputer({ thinkMs: 200, workers: 1 });
  onTestFinished(computer.close);
  expect(await computer.hint(STRATEGY, RULES, [40])).toMatchObject({ reason: 'best', blocks: null });
  expect(await computer.evaluate(STRATEGY, RULES, [40])).toMatchObject({
    outcome: 'open',
    expected: expect.any(Number),
  });
  const worth = { wins: 1, 'forced-win': 1, 'holds-draw': 0, lost: -1 };
  for (const position of ENDINGS.slice(0, 15)) {
    const { reason } = await computer.hint(STRATEGY, RULES, position.moves, position.moves.length);
    expect(worth[reason]).toBe(truthOf(position));
  }
  for (const { moves, result } of GAMES.filter((game) => game.result !== 'draw').slice(0, 2)) {
    const { exact, mistakes } = await computer.review(STRATEGY, { rules: RULES, moves, winner: result });
    expect([exact, mistakes.length > 0]).toEqual([false, true]);
    for (const { index, kind, line } of mistakes) {
      const kept = kind === 'missed-win' ? index : index + 1;
      expect(createPosition(RULES, [...moves.slice(0, kept), ...line]).result.winner).toBe(sideOfMove(kept));
    }
  }
});
