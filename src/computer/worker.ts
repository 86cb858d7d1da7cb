// The tasks that the pool's workers run.
import type { Move, Rules } from '../engine/index.js';
import { judge, type Verdict } from './analysis.js';
import { chooseMove } from './choose.js';
import { findHint } from './hint.js';
import type { Envelope } from './pool.js';
import { search } from './search.js';
import type { Hint, Turn } from './types.js';

export type Task =
  | ({ kind: 'move' } & Turn)
  | { kind: 'hint'; rules: Rules; moves: readonly Move[] }
  | { kind: 'judge'; rules: Rules; moves: readonly Move[]; nodes: number; barred?: readonly Move[] };

export default function runTask({ task, allowedMs }: Envelope<Task>): Move | Hint | Verdict {
  const start = performance.now();
  const outOfTime = (): boolean => performance.now() - start >= Atomics.load(allowedMs, 0);
  switch (task.kind) {
    case 'move':
      return chooseMove(task, search, outOfTime);
    case 'hint':
      return findHint(task.rules, task.moves, outOfTime);
    case 'judge':
      return judge(task.rules, task.moves, task.nodes, task.barred);
  }
}
