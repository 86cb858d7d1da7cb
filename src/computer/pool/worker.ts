// What every worker thread runs. A task names its kind's searcher, which the thread loads when it first needs it.
import { createPosition, type Move, type OpeningTask, type Rules } from '../../engine/index.js';
import { advise, type HintTerms } from '../coach/hint.js';
import { type Lapse, lapseOf, solutionOf } from '../coach/lapses.js';
import { type ProofOptions, prove } from '../coach/proof.js';
import { chooseMove, type Question } from '../levels/choose.js';
import { openPosition } from '../search/contract.js';
import type { Searcher } from '../strategy.js';
import type { Envelope } from './pool.js';

export type Task =
  | ({ type: 'move' } & Question)
  | ({ type: 'opening'; step: OpeningTask } & Question)
  | ({ type: 'hint'; rules: Rules; moves: readonly Move[] } & HintTerms)
  | { type: 'prove'; rules: Rules; moves: readonly Move[]; options: ProofOptions }
  | ({ type: 'lapse'; rules: Rules; moves: readonly Move[]; played: Move } & HintTerms)
  | ({ type: 'solve'; rules: Rules; moves: readonly Move[]; lapse: Lapse } & HintTerms);

/** `searcher` is the URL of a kind's worker file. */
export type WorkerTask = Task & { searcher: string };

/** Importing a module again takes a tenth as long as an easy move. */
const searchers = new Map<string, Searcher>();

export default async function runTask({ task, allowedMs }: Envelope<WorkerTask>): Promise<unknown> {
  const searcher: Searcher = searchers.get(task.searcher) ?? (await import(task.searcher)).default;
  searchers.set(task.searcher, searcher);
  searcher.prepare?.(task.rules);
  const start = performance.now();
  let wasStopped = false;
  const outOfTime = (): boolean => (wasStopped ||= performance.now() - start >= Atomics.load(allowedMs, 0));
  switch (task.type) {
    case 'move':
      return chooseMove(searcher, openPosition(task.rules, task.moves), task, outOfTime);
    case 'opening':
      if (!searcher.chooseInOpening) throw new RangeError('This kind of game has no opening rules');
      return searcher.chooseInOpening(task, task.step, outOfTime);
    case 'hint':
      return advise(searcher.search, openPosition(task.rules, task.moves), task, outOfTime);
    case 'prove': {
      const proof = prove(searcher.search, createPosition(task.rules, task.moves), { ...task.options, outOfTime });
      // A proof that is limited by nodes must be the same every time, so one that the clock cut short is thrown away.
      return task.options.nodes && wasStopped ? null : proof;
    }
    case 'lapse':
    case 'solve': {
      const job = { ...task, searcher, position: openPosition(task.rules, task.moves), outOfTime };
      const found = task.type === 'lapse' ? { lapse: lapseOf(job, task.played) } : solutionOf(job, task.lapse);
      return wasStopped ? null : found;
    }
  }
}
