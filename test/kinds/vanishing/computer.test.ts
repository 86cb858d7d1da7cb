import { expect, onTestFinished, test } from 'vitest';
import { createComputer } from '../../../src/computer/index.js';
import { chooseMove, randomMove } from '../../../src/computer/levels/choose.js';
import { COMMON_LEVELS } from '../../../src/computer/levels/levels.js';
import { afterMove, WIN } from '../../../src/computer/search/contract.js';
import { createRandom } from '../../../src/computer/search/random.js';
import { createPosition, legalPoints, sideOfMove } from '../../../src/engine/index.js';
import { STRATEGY } from '../../../src/kinds/vanishing/computer/index.js';
import { search } from '../../../src/kinds/vanishing/computer/search.js';
import { DRAW, WITHOUT_REPETITION } from '../../../src/kinds/vanishing/computer/solution.js';
import { tacticOf, winsWithin } from '../../../src/kinds/vanishing/computer/tactics.js';
import searcher from '../../../src/kinds/vanishing/computer/worker.js';
import { RULES, timesSeenBefore } from '../../../src/kinds/vanishing/rules.js';
import { after, movesOf } from './support.js';

const LOOK_AHEAD = 4;
const scoreOf = (position) => search(position, {}).score;

/** Each position of a game in which nobody takes a win, and which repeats itself whenever it can. */
function* circling(seed) {
  const random = createRandom(seed);
  for (let position = createPosition(RULES); position?.moves.length < 60; ) {
    yield position;
    position = legalPoints(position)
      .map((move) => afterMove(position, move))
      .filter(({ result }) => result.status === 'playing')
      .map((next) => ({ next, liking: random() + Number(next.moves.at(-1) === next.moves.at(-9)) }))
      .sort((a, b) => b.liking - a.liking)[0]?.next;
  }
}

test('the solution has the published counts', () => {
  const lengths = WITHOUT_REPETITION.filter((_, state) => state % 2 === 0);
  const longest = lengths.reduce((most, length) => Math.max(most, length));
  expect([lengths.length, lengths.filter((length) => length === DRAW).length, longest]).toEqual([73_450, 7585, 17]);
  expect(['1,2', '2,2', '1,1'].map((first) => scoreOf(after(first)))).toEqual([12 - WIN, 0, 0]);
});

test('a score agrees with a plain search by the rules, also where repetition spoils a win', () => {
  let spoilt = 0;
  for (let seed = 0; seed < 10; seed++) {
    for (const position of circling(seed)) {
      if (timesSeenBefore(position.moves) === 0) continue;
      const score = scoreOf(position);
      const needed = [1, 2, 3, LOOK_AHEAD].find((moves) => winsWithin(position, moves));
      expect(score > WIN - 2 * LOOK_AHEAD ? (WIN - score + 1) / 2 : undefined).toBe(needed);
      const afresh = scoreOf({ ...position, moves: position.moves.slice(-6) });
      if (afresh !== score && afresh > WIN - 2 * LOOK_AHEAD) spoilt++;
    }
  }
  expect(spoilt).toBeGreaterThan(0);
});

test('expert wins in 13 moves at most as the first player, and never loses a drawn game', () => {
  for (let seed = 0; seed < 2 * COMMON_LEVELS.length; seed++) {
    const level = COMMON_LEVELS[seed >> 1];
    let position = seed % 2 ? after('2,2') : createPosition(RULES);
    const expert = position.toMove;
    while (position.result.status === 'playing') {
      const question = { level: position.toMove === expert ? 'expert' : level, seed };
      position = afterMove(position, chooseMove(searcher, position, question));
    }
    expect(position.result.winner ?? expert).toBe(expert);
    if (expert === 'x') expect([position.result.winner, position.moves.length <= 13]).toEqual(['x', true]);
  }
});

test('a line that only the opponent’s next mark to vanish blocks wins, unless they are quicker', () => {
  let count = 0;
  for (const position of [0, 1, 2, 3, 4, 5].flatMap((seed) => [...circling(seed)].slice(0, 14))) {
    for (const point of legalPoints(position).filter((move) => tacticOf(position, move) === 'fading-block')) {
      expect([WIN - 1, 2 - WIN]).toContain(scoreOf(afterMove(position, point)));
      count++;
    }
  }
  expect(count).toBeGreaterThan(5);
});

test('a hint gives the quickest win, and a review marks exactly the moves that change the result', async () => {
  const computer = createComputer({ thinkMs: 50, workers: 1 });
  onTestFinished(computer.close);
  expect(await computer.hint(STRATEGY, RULES, [])).toMatchObject({ reason: 'forced-win', winnersMoves: 7 });
  expect(await computer.hint(STRATEGY, RULES, movesOf('2,2'))).toMatchObject({ reason: 'holds-draw' });
  const worthOf = (moves) => {
    const position = createPosition(RULES, moves);
    return position.result.status === 'playing' ? Math.sign(scoreOf(position)) : -Number('winner' in position.result);
  };
  for (let seed = 0; seed < 6; seed++) {
    const random = createRandom(seed);
    let position = seed % 2 ? [...circling(seed)].at(-1) : createPosition(RULES);
    while (position.result.status === 'playing') position = afterMove(position, randomMove(position, random));
    const { moves, result } = position;
    const { exact, mistakes } = await computer.review(STRATEGY, { rules: RULES, moves, winner: result.winner ?? null });
    const worse = [...moves.keys()].filter(
      (index) => -worthOf(moves.slice(0, index + 1)) < worthOf(moves.slice(0, index)),
    );
    const marked = mistakes.filter(({ kind }) => ['losing-move', 'allowed-win', 'missed-win'].includes(kind));
    expect([exact, [...new Set(marked.map(({ index }) => index))]]).toEqual([true, worse]);
    for (const { index, kind, line } of marked) {
      const kept = kind === 'missed-win' ? index : index + 1;
      expect(createPosition(RULES, [...moves.slice(0, kept), ...line]).result.winner).toBe(sideOfMove(kept));
    }
  }
});
