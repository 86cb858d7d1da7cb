import { legalPoints, type Move, type OpeningTask, type Rules, rulesAlong, type Side } from '../engine/index.js';
import type { Prover } from './coach/defence.js';
import { type Drill, findDrills } from './coach/drills.js';
import { type BareHint, completeHint, type Hint } from './coach/hint.js';
import type { Lapse, Solution } from './coach/lapses.js';
import { type Proof, REFUTATION } from './coach/proof.js';
import { type Review, type ReviewedGame, reviewGame } from './coach/review.js';
import type { Question } from './levels/choose.js';
import { Pool, type Queue } from './pool/pool.js';
import type { Task, WorkerTask } from './pool/worker.js';
import { availableResources, workersFor } from './pool/workers.js';
import { openPosition } from './search/contract.js';
import type { OpeningChoice, Strategy } from './strategy.js';

export type { Mistake } from './coach/blame.js';
export { REVIEW_VERSION } from './coach/review.js';
export { thinksByTheClock } from './levels/levels.js';
export { ComputerFault, isStopping } from './pool/pool.js';
export { SearchQuota } from './pool/quota.js';
export { RANDOM_STRATEGY } from './strategy.js';
export type { Drill, Hint, Proof, Question, Review, ReviewedGame, Strategy };

export interface Computer {
  instantMove(strategy: Strategy, question: Question): Move | null;
  /** Rejects with a `ComputerFault` if its worker died; the pool replaces the worker, so the call can be repeated. */
  think(strategy: Strategy, question: Question): Promise<Move>;
  thinkInOpening(strategy: Strategy, question: Question, task: OpeningTask): Promise<OpeningChoice>;
  /** `fixed` counts the first moves that cannot be taken back. */
  hint(strategy: Strategy, rules: Rules, moves: readonly Move[], fixed?: number): Promise<Hint>;
  /** For Best move: it thinks by the clock. */
  evaluate(strategy: Strategy, rules: Rules, moves: readonly Move[]): Promise<Proof>;
  /** For refuting a wrong move: every member gets the same line, with the longest defence. */
  prove(strategy: Strategy, rules: Rules, moves: readonly Move[], nodes?: number): Promise<Proof>;
  review(strategy: Strategy, game: ReviewedGame): Promise<Review>;
  /** One side's mistakes, for practice. It works only while no other task waits, so on a busy bot it may take long. */
  drills(strategy: Strategy, game: ReviewedGame, side: Side): Promise<Drill[]>;
  /** Why the search does not work, as far as is known. Null if it does. */
  fault(strategy: Strategy): string | null;
  /** Has a worker find a move, which brings `fault` up to date. Rejects if it cannot. */
  check(strategy: Strategy, rules: Rules): Promise<void>;
  /** For shutting down: from now on turns and hints take no time to think, and reviews and proofs are given up. */
  hurry(): void;
  close(): Promise<void>;
}

const WORKER = new URL(`./pool/worker${import.meta.url.endsWith('.ts') ? '-from-source' : ''}.js`, import.meta.url);

/** Starts nothing until a turn needs a worker. `thinkMs` is how long `expert` and hints think when nobody waits. */
export function createComputer({ thinkMs, workers }: { thinkMs: number; workers?: number }): Computer {
  if (!(thinkMs >= 1 && thinkMs < 2 ** 31)) throw new RangeError(`thinkMs must be 1 or more, not ${thinkMs}`);
  const pool = new Pool<WorkerTask>({ worker: WORKER, threads: workers ?? workersFor(availableResources()), thinkMs });

  async function run<Output>({ worker }: Strategy, queue: Queue, task: Task): Promise<Output> {
    if (!worker) throw new RangeError('This kind of game has no search');
    return pool.run({ ...task, searcher: worker.href }, queue);
  }
  function proverIn(strategy: Strategy, queue: Queue, rules: Rules, game: readonly Move[]): Prover {
    return (moves, nodes, barred) =>
      run(strategy, queue, { type: 'prove', rules: rulesAlong(rules, game, moves), moves, options: { nodes, barred } });
  }

  return {
    instantMove: (strategy, question) => strategy.instantMove(question),
    think: (strategy, question) => run(strategy, 'turn', { type: 'move', ...question }),
    thinkInOpening: (strategy, question, step) => run(strategy, 'turn', { type: 'opening', ...question, step }),
    async hint(strategy, rules, moves, fixed = 0) {
      const { isSolvable, nearWin } = strategy;
      const advice = await run<BareHint>(strategy, 'hint', { type: 'hint', rules, moves, isSolvable, nearWin });
      const game = { strategy, rules, moves, fixed, prove: proverIn(strategy, 'proof', rules, moves) };
      return completeHint(game, advice);
    },
    evaluate: (strategy, rules, moves) => run(strategy, 'hint', { type: 'prove', rules, moves, options: {} }),
    prove: (strategy, rules, moves, nodes = REFUTATION.nodes) =>
      run(strategy, 'proof', { type: 'prove', rules, moves, options: { ...REFUTATION, nodes } }),
    review: (strategy, game) => reviewGame(strategy, game, proverIn(strategy, 'review', game.rules, game.moves)),
    drills(strategy, { rules, moves, fixed = 0 }, side) {
      const { isSolvable, nearWin } = strategy;
      const at = (index: number) => ({ rules, moves: moves.slice(0, index), isSolvable, nearWin });
      const spare = <Output>(task: Task): Promise<Output> => run(strategy, 'spare', task);
      const lapseAt = async (index: number): Promise<Lapse | null> =>
        (await spare<{ lapse: Lapse | null }>({ type: 'lapse', ...at(index), played: moves[index] })).lapse;
      const solve = (index: number, lapse: Lapse) => spare<Solution>({ type: 'solve', ...at(index), lapse });
      const prove = proverIn(strategy, 'spare', rules, moves);
      return findDrills({ strategy, rules, moves, fixed, prove, lapseAt, solve }, side);
    },
    fault: (strategy) => strategy.fault ?? (strategy.worker ? pool.fault : null),
    async check(strategy, rules) {
      const moves = legalPoints(openPosition(rules, [])).slice(0, 1);
      if (strategy.worker) await run(strategy, 'turn', { type: 'move', rules, moves, level: 'medium', seed: 0 });
    },
    hurry: () => pool.hurry(),
    close: () => pool.close(),
  };
}
