// Drills from seeded games of every kind, held to the playing search.
import { afterAll, expect, test } from 'vitest';
import { SCRIPTS as GOMOKU_SCRIPTS } from '../../bench/computer/scripted.js';
import { checkDrill } from '../../bench/computer/verdicts.js';
import { SCRIPTS as FOUR_SCRIPTS } from '../../bench/fourinarow/scripted.js';
import { SCRIPTS as MARK_SCRIPTS } from '../../bench/ultimate/scripted.js';
import { createComputer } from '../../src/computer/index.js';
import { afterMove } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition, other, TURNS } from '../../src/engine/index.js';
import { turnedDrill, turnerOf } from '../../src/features/puzzles/practice/turning.js';
import solver from '../../src/kinds/fourinarow/computer/worker.js';
import { KINDS, strategyOf } from '../../src/kinds/index.js';

const computer = createComputer({ thinkMs: 50, workers: 1 });
afterAll(() => computer.close());

test.each([
  ['tictactoe', {}, MARK_SCRIPTS.dreamer, 8],
  ['tictactoe', { size: 5 }, MARK_SCRIPTS.dreamer, 4],
  ['vanishing', {}, MARK_SCRIPTS.dreamer, 6],
  ['ultimate', {}, MARK_SCRIPTS.dreamer, 3],
  ['fourinarow', {}, FOUR_SCRIPTS.dreamer, 5],
  ['gomoku', { ruleSet: 'renju' }, GOMOKU_SCRIPTS.runner, 2],
])('in %s %j every verdict stands, also on a turned board', async (kind, asked, script, games) => {
  const rules = KINDS[kind].rulesFor(asked);
  const strategy = strategyOf({ kind, rules });
  const { search } = (await import(String(strategy.worker))).default;
  let found = 0;
  for (let seed = 1; seed <= games; seed++) {
    const random = createRandom(seed);
    let end = createPosition(rules);
    while (end.result.status === 'playing') end = afterMove(end, script(end, random));
    for (const drill of await computer.drills(strategy, end, other(end.result.winner ?? 'x'))) {
      const turned = turnerOf({ kind, rules }, ++found % TURNS.length);
      const position = createPosition(rules, end.moves.slice(0, drill.index).map(turned));
      const check = (shown) => checkDrill(search, position, turnedDrill(shown, turned), 300_000);
      expect(check(drill).isOverturned).toBe(false);
      const played = { move: end.moves[drill.index], reply: null, next: [] };
      expect(drill.answers.map(({ move }) => move)).not.toContain(played.move);
      // The check can fail: it does not let the move that was played pass as a defence.
      if (drill.task !== 'win')
        expect(check({ ...drill, answers: [...drill.answers, played] }).isOverturned).toBe(true);
    }
  }
  expect(found).toBeGreaterThan(1);
});

test('Four in a Row’s solver gives way when a proof by nodes runs out of time, and is exact otherwise', () => {
  const position = createPosition(KINDS.fourinarow.rulesFor({}), [0, 6, 0, 6, 1, 5, 6, 0, 5, 1]);
  const outOfTime = () => true;
  expect(solver.search(position, { nodes: 10, outOfTime }).isExhaustive).toBeUndefined();
  expect(solver.search(position, { outOfTime }).isExhaustive).toBe(true);
});
