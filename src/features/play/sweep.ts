// Play's share of the sweep: it expires challenges, ends games on time, repaints boards and resumes the computer.
import type { Shards } from '../feature.js';
import type { PlayParts } from './parts.js';
import { LEASE } from './referee/due.js';
import { claimDue } from './storage/schedule.js';

/** Discord allows a bot 50 requests a second, and a game takes one. */
const GAMES_AT_ONCE = 40;

/** A pass does not wait for the games that it hands to the referee. */
export function sweeper({ database, referee, uptime, tasks, now }: PlayParts): (shards: Shards) => Promise<void> {
  const inHand = new Set<string>();
  return async (shards) => {
    try {
      for (const id of shards.ids) await uptime.keepAlive(id);
      for (const id of await claimDue(database.db, shards, now(), now() + LEASE, GAMES_AT_ONCE - inHand.size)) {
        if (inHand.has(id)) continue;
        inHand.add(id);
        tasks.start(
          'A due game was not settled',
          referee.act(id, null).finally(() => inHand.delete(id)),
        );
      }
    } catch (error) {
      uptime.interrupt();
      throw error;
    }
  };
}
