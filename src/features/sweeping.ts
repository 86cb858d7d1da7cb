// Two shapes that a feature's share of the sweep can take.
import type { Shards } from '../discord/gateway.js';
import type { Tasks } from '../tasks.js';
import { HOUR } from '../time.js';
import type { SweepShare } from './feature.js';

/** Once an hour, and at every pass while `work` says that more is left, so that play goes on between its batches. */
export function hourly(now: () => number, work: () => Promise<boolean>): SweepShare {
  let dueAt = 0;
  return async () => {
    if (now() < dueAt) return;
    dueAt = now() + HOUR;
    if (await work()) dueAt = 0;
  };
}

interface BackgroundWork {
  readonly mostInHand: number;
  readonly failure: string;
  findDue(shards: Shards, limit: number): Promise<string[]>;
  tend(id: string): Promise<void>;
}

/** A pass does not wait for what it takes in hand, so a slow one holds up no other. */
export function inBackground(tasks: Tasks, { mostInHand, failure, findDue, tend }: BackgroundWork): SweepShare {
  const inHand = new Set<string>();
  return async (shards) => {
    for (const id of await findDue(shards, mostInHand - inHand.size)) {
      if (inHand.has(id)) continue;
      inHand.add(id);
      const tending = tend(id).finally(() => inHand.delete(id));
      tasks.start(failure, tending);
    }
  };
}
