import { type Move, type Rules, rulesAlong } from '../engine/index.js';
import { NETWORK_CODE, simdFault } from '../kinds/gomoku/computer/five/network/simd.js';
import type { Judge } from './coach/defence.js';
import { reviewGame } from './coach/review.js';
import { withWayBack } from './coach/way-back.js';
import { searchGrid } from './grid/search.js';
import { chooseMove, searches } from './levels/choose.js';
import { isStopping, Pool } from './pool/pool.js';
import type { Task } from './pool/worker.js';
import type { Computer, Hint, Turn } from './types.js';
import { availableResources, workersFor } from './workers.js';

export { REVIEW_VERSION } from './coach/review.js';
export { thinksByTheClock } from './levels/levels.js';
export { ComputerFault, isStopping } from './pool/pool.js';
export { SearchQuota } from './pool/quota.js';
export type { Computer, Evaluation, Hint, Mistake, Proof, Review, ReviewedGame, Turn } from './types.js';

const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? './pool/worker-from-source.js' : './pool/worker.js',
  import.meta.url,
);

const TRIAL_TURN: Turn = { rules: { size: 9, line: 5, ruleSet: 'freestyle' }, moves: [40], level: 'medium', seed: 0 };

/** Starts nothing until a turn needs a worker. `thinkMs` is how long `expert` and hints think when nobody waits. */
export function createComputer({ thinkMs, workers }: { thinkMs: number; workers?: number }): Computer {
  if (!(thinkMs >= 1 && thinkMs < 2 ** 31)) throw new RangeError(`thinkMs must be 1 or more, not ${thinkMs}`);
  const pool = new Pool<Task>({ worker: WORKER, threads: workers ?? workersFor(availableResources()), thinkMs });
  pool.fault = simdFault(NETWORK_CODE);
  const judgeIn =
    (queue: 'proof' | 'review', rules: Rules, game: readonly Move[]): Judge =>
    (moves, nodes, barred) =>
      pool.run({ kind: 'judge', rules: rulesAlong(rules, game, moves), moves, nodes, barred }, queue);
  return {
    instantMove: (turn) => (isInstant(turn) ? chooseMove(turn, searchGrid) : null),
    think: ({ rules, moves, level, seed }) => pool.run({ kind: 'move', rules, moves, level, seed }, 'turn'),
    thinkInOpening: (turn, task) => pool.run({ kind: 'opening', turn, task }, 'turn'),
    async hint(rules, moves, fixed = 0) {
      const hint = await pool.run<Hint>({ kind: 'hint', rules, moves }, 'hint');
      return withWayBack(hint, { rules, moves, fixed }, judgeIn('proof', rules, moves)).catch((error: unknown) => {
        if (isStopping(error)) return hint;
        throw error;
      });
    },
    evaluate: (rules, moves) => pool.run({ kind: 'evaluate', rules, moves }, 'hint'),
    review: (game) => reviewGame(game, judgeIn('review', game.rules, game.moves)),
    prove: (rules, moves) => pool.run({ kind: 'prove', rules, moves }, 'proof'),
    fault: () => pool.fault,
    check: async () => void (await pool.run({ kind: 'move', ...TRIAL_TURN }, 'turn')),
    hurry: () => pool.hurry(),
    close: () => pool.close(),
  };
}

function isInstant({ level, rules }: Turn): boolean {
  return !searches(level) || rules.size <= 3;
}
