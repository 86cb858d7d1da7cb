// The tasks that the pool's workers run.
import type { Move, OpeningTask, Rules } from '../../engine/index.js';
import { chooseInOpening } from '../../kinds/gomoku/computer/opening.js';
import { evaluate, judge, type Verdict } from '../coach/analysis.js';
import { findHint } from '../coach/hint.js';
import { PROOF_NODES, prove } from '../coach/proof.js';
import { chooseMove } from '../levels/choose.js';
import { openPosition } from '../search/contract.js';
import { search } from '../search.js';
import type { Evaluation, Hint, OpeningChoice, Proof, Turn } from '../types.js';
import type { Envelope } from './pool.js';

export type Task =
  | ({ kind: 'move' } & Turn)
  | { kind: 'opening'; turn: Turn; task: OpeningTask }
  | { kind: 'hint' | 'evaluate' | 'prove'; rules: Rules; moves: readonly Move[] }
  | { kind: 'judge'; rules: Rules; moves: readonly Move[]; nodes: number; barred?: readonly Move[] };

export default function runTask({
  task,
  allowedMs,
}: Envelope<Task>): Move | OpeningChoice | Hint | Evaluation | Proof | Verdict | null {
  const start = performance.now();
  const outOfTime = (): boolean => performance.now() - start >= Atomics.load(allowedMs, 0);
  switch (task.kind) {
    case 'move':
      return chooseMove(task, search, outOfTime);
    case 'opening':
      return chooseInOpening(task.turn, task.task, outOfTime);
    case 'hint':
      return findHint(task.rules, task.moves, outOfTime);
    case 'evaluate':
      return evaluate(task.rules, task.moves, outOfTime);
    case 'prove':
      return prove(openPosition(task.rules, task.moves), { nodes: PROOF_NODES });
    case 'judge': {
      // A review must say the same every time, so a verdict that the clock has cut short is thrown away.
      let wasStopped = false;
      const stop = (): boolean => (wasStopped ||= outOfTime());
      const verdict = judge(task.rules, task.moves, task.nodes, task.barred, stop);
      return wasStopped ? null : verdict;
    }
  }
}
