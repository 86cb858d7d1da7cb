// The one loop that finds due messages, and has their owners bring them up to date.

import { onShards } from '../database/index.js';
import type { Needs, SweepJob } from '../services.js';
import { SECOND } from '../time.js';
import { rowOf } from './storage.js';

/** How long after a process has died another takes over its work. */
export const LEASE = 5 * SECOND;
const MOST_IN_HAND = 400;
/** A channel takes only a few edits a second, and its backlog must leave room for the others. */
const MOST_A_CHANNEL = 10;

/** One kind of live message, such as boards. */
export interface Topic {
  readonly name: string;
  /** How many may be taken up each second. All topics share Discord's 50 requests a second. */
  readonly mostPerSecond: number;
  /** Does what is due, and records when the subject is next due. Resolves to false if there is no such subject. */
  refresh(id: string): Promise<boolean>;
}

/**
 * A pass does not wait for what it takes in hand, so a locked row or a slow channel holds up no other message. The lease
 * only saves two processes from doubling requests: revisions keep the rows true.
 */
export function workLoop({ database, tasks, now }: Needs<'database' | 'tasks' | 'now'>, topic: Topic): SweepJob {
  const inHand = new Map<string, { channelId: string; leasedAt: number }>();
  const failedAt = new Map<string, number>();
  const row = (id: string) => rowOf(database.db, { topic: topic.name, id });

  async function work(id: string): Promise<void> {
    try {
      const claim = row(id)
        .set('held_until', now() + LEASE)
        .where('due_at', '<=', now())
        .where('held_until', '<=', now());
      if (!(await database.write(claim.compile())).numAffectedRows) return;
      const exists = await topic.refresh(id);
      await database.write(
        row(id)
          .set(exists ? { held_until: 0 } : { held_until: 0, due_at: null })
          .compile(),
      );
    } catch (error) {
      failedAt.set(id, now());
      throw error;
    } finally {
      inHand.delete(id);
    }
  }

  function renewLeases(): void {
    for (const [id, held] of inHand) {
      if (now() - held.leasedAt < LEASE / 2) continue;
      held.leasedAt = now();
      const renewal = row(id)
        .set('held_until', now() + LEASE)
        .where('held_until', '>', now());
      tasks.start('A lease was not renewed', database.write(renewal.compile()));
    }
  }

  return async (shards) => {
    renewLeases();
    for (const [id, at] of failedAt) if (now() - at >= LEASE) failedAt.delete(id);
    const loads = new Map<string, number>();
    const addLoad = (channelId: string): unknown => loads.set(channelId, (loads.get(channelId) ?? 0) + 1);
    const isFull = (channelId: string): boolean => (loads.get(channelId) ?? 0) >= MOST_A_CHANNEL;
    for (const { channelId } of inHand.values()) addLoad(channelId);
    const fullChannels = [...loads.keys()].filter(isFull);
    const due = database.db
      .selectFrom('messages')
      .select(['subject_id as id', 'channel_id as channelId'])
      .where('topic', '=', topic.name)
      .where('due_at', '<=', now())
      .where('held_until', '<=', now())
      .where(onShards(shards))
      .$if(fullChannels.length > 0, (query) => query.where('channel_id', 'not in', fullChannels))
      .orderBy('due_at')
      .limit(2 * MOST_IN_HAND);
    let room = Math.min(topic.mostPerSecond, MOST_IN_HAND - inHand.size);
    for (const { id, channelId } of await due.execute()) {
      if (room === 0) break;
      if (inHand.has(id) || failedAt.has(id) || isFull(channelId)) continue;
      room--;
      addLoad(channelId);
      inHand.set(id, { channelId, leasedAt: now() });
      tasks.start(`A due ${topic.name} was not dealt with`, work(id));
    }
  };
}
