// How a puzzle's moves are judged, how fast, and what that costs a game. See docs/puzzle-bank.md.
import { parseArgs } from 'node:util';
// The built one, since a worker that runs from source is slower to start.
import { createComputer, type Turn } from '../dist/computer/index.js';
import { tacticOf } from '../src/computer/tactics.js';
import { pointsIn, windowOf } from '../src/diagram/window.js';
import { createPosition, legalPoints, type Move } from '../src/engine/index.js';
import { bank } from '../src/features/puzzles/bank.js';
import type { Puzzle } from '../src/features/puzzles/puzzle.js';
import { seededChoices } from '../test/support/random.js';
import { percentile, rounded } from './bot/harness.js';

const { values: flags } = parseArgs({ options: { moves: { type: 'string', default: '400' } } });
const { oneOf } = seededChoices(1);
const WINS = [...bank().values()].filter(({ kind, goal }) => kind === 'gomoku' && goal.type === 'win');
const start = () => createComputer({ thinkMs: 1000, workers: 1 });

/** A first move other than the stored one: any in the window, or any that makes a three or a four. */
function otherMove(isForcing: boolean): { puzzle: Puzzle; moves: Move[] } {
  for (;;) {
    const puzzle = oneOf(WINS);
    const position = createPosition(puzzle.rules, puzzle.moves);
    const diagram = { position, overlay: {}, look: { size: 15, notation: 'club', marks: null } } as const;
    const window = pointsIn(windowOf(diagram, { isFrozen: false }).area, 15);
    const points = legalPoints(position).filter((point) => {
      const tactic = tacticOf(position, point);
      const isStored = puzzle.goal.type === 'win' && point === puzzle.goal.line[0];
      return !isStored && tactic !== 'five' && (isForcing ? tactic !== null : window.includes(point));
    });
    if (points.length > 0) return { puzzle, moves: [...puzzle.moves, oneOf(points)] };
  }
}

async function timed<Result>(work: Promise<Result>): Promise<{ ms: number; result: Result }> {
  const startedAt = performance.now();
  const result = await work;
  return { ms: performance.now() - startedAt, result };
}

const spread = (times: number[]) => ({
  'median ms': rounded(percentile(times, 0.5)),
  '95% ms': rounded(percentile(times, 0.95)),
  'slowest ms': rounded(percentile(times, 1)),
});

const warm = start();
const judge = (isForcing: boolean, computer = warm) => {
  const { puzzle, moves } = otherMove(isForcing);
  return timed(computer.prove(puzzle.rules, moves));
};
const rows: Record<string, object> = {};
for (const [name, isForcing] of [
  ['in the window', false],
  ['a three or a four', true],
] as const) {
  const verdicts = [];
  for (let count = 0; count < Number(flags.moves); count++) verdicts.push(await judge(isForcing));
  const share = (outcome: string) =>
    rounded((100 * verdicts.filter(({ result }) => result?.outcome === outcome).length) / verdicts.length);
  rows[name] = {
    ...spread(verdicts.map(({ ms }) => ms)),
    'accepted %': share('loss'),
    'refuted %': share('win'),
    'unsettled %': share('open'),
  };
}

const cold = [];
for (let count = 0; count < 30; count++) {
  const computer = start();
  cold.push((await judge(true, computer)).ms);
  await computer.close();
}
rows['the same, with a worker to start'] = spread(cold);

for (const solvers of [0, 10]) {
  let isPlaying = true;
  const crowd = Array.from({ length: solvers }, async () => {
    while (isPlaying) await judge(true);
  });
  const replies = [];
  for (let seed = 0; seed < 100; seed++) {
    const turn: Turn = { rules: WINS[0].rules, moves: [112, 113], level: 'hard', seed };
    replies.push((await timed(warm.think(turn))).ms);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  isPlaying = false;
  await Promise.all(crowd);
  rows[`a turn at hard beside ${solvers} solvers`] = spread(replies);
}
console.table(rows);
await warm.close();
