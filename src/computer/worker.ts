// The tasks that the pool's workers run.
import type { Move, Rules } from '../engine/index.js';
import { judge, type Verdict } from './analysis.js';
import { chooseMove } from './choose.js';
import { openPosition } from './contract.js';
import { findHint } from './hint.js';
import type { Envelope } from './pool.js';
import { PROOF_NODES, prove } from './proof.js';
import { search } from './search.js';
import type { Hint, Proof, Turn } from './types.js';

export type Task =
  | ({ kind: 'move' } & Turn)
  | { kind: 'hint' | 'prove'; rules: Rules; moves: readonly Move[] }
  | { kind: 'judge'; rules: Rules; moves: readonly Move[]; nodes: number; barred?: readonly Move[] };

export default function runTask({ task, allowedMs }: Envelope<Task>): Move | Hint | Proof | Verdict {
  const start = performance.now();
  const outOfTime = (): boolean => performance.now() - start >= Atomics.load(allowedMs, 0);
  switch (task.kind) {
    case 'move':
      return chooseMove(task, search, outOfTime);
    case 'hint':
      return findHint(task.rules, task.moves, outOfTime);
    case 'prove':
      return prove(openPosition(task.rules, task.moves), { nodes: PROOF_NODES, outOfTime });
    case 'judge':
      return judge(task.rules, task.moves, task.nodes, task.barred);
  }
}
