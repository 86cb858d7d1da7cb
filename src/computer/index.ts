import { rulesAlong } from '../engine/index.js';
import { chooseMove, searches } from './choose.js';
import { searchGrid } from './grid/search.js';
import { NoTimeToSpare, Pool } from './pool.js';
import { reviewGame } from './review.js';
import type { Computer, Proof, Turn } from './types.js';
import type { Task } from './worker.js';
import { availableResources, workersFor } from './workers.js';

export { thinksByTheClock } from './levels.js';
export { isStopping } from './pool.js';
export { SearchQuota } from './quota.js';
export { REVIEW_VERSION } from './review.js';
export type { Computer, Evaluation, Hint, Mistake, Proof, Review, Turn } from './types.js';

const WORKER = new URL(import.meta.url.endsWith('.ts') ? './worker-from-source.js' : './worker.js', import.meta.url);

/** Starts nothing until a turn needs a worker. `thinkMs` is how long `expert` and hints think when nobody waits. */
export function createComputer({ thinkMs, workers }: { thinkMs: number; workers?: number }): Computer {
  if (!(thinkMs >= 1 && thinkMs < 2 ** 31)) throw new RangeError(`thinkMs must be 1 or more, not ${thinkMs}`);
  const pool = new Pool<Task>({ worker: WORKER, threads: workers ?? workersFor(availableResources()), thinkMs });
  return {
    instantMove: (turn) => (isInstant(turn) ? chooseMove(turn, searchGrid) : null),
    think: ({ rules, moves, level, seed }) => pool.run({ kind: 'move', rules, moves, level, seed }, 'live'),
    thinkInOpening: (turn, task) => pool.run({ kind: 'opening', turn, task }, 'live'),
    hint: (rules, moves, fixed) => pool.run({ kind: 'hint', rules, moves, fixed }, 'live'),
    evaluate: (rules, moves) => pool.run({ kind: 'evaluate', rules, moves }, 'live'),
    review: (rules, game, fixed) =>
      reviewGame(
        rules,
        game,
        (moves, nodes, barred) =>
          pool.run({ kind: 'judge', rules: rulesAlong(rules, game, moves), moves, nodes, barred }, 'background'),
        fixed,
      ),
    prove: (rules, moves) =>
      pool.run<Proof>({ kind: 'prove', rules, moves }, 'spare').catch((error: unknown) => {
        if (error instanceof NoTimeToSpare) return null;
        throw error;
      }),
    hurry: () => pool.hurry(),
    close: () => pool.close(),
  };
}

function isInstant({ level, rules }: Turn): boolean {
  return !searches(level) || rules.size <= 3;
}
