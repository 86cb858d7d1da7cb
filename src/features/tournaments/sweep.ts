import type { SweepShare } from '../feature.js';
import { inBackground } from '../sweeping.js';
import { direct } from './director.js';
import { Held } from './held.js';
import type { TournamentParts } from './parts.js';
import { findDue, Hold } from './storage/schedule.js';
import { loadTournament } from './storage/tournaments.js';

export function dueTournaments(parts: TournamentParts): SweepShare {
  const { database, tasks, log, now } = parts;
  const { db } = database;
  return inBackground(tasks, {
    mostInHand: 40,
    failure: 'A tournament was not advanced',
    findDue: (shards, limit) => findDue(db, shards, now(), limit),
    // After a failure the hold is left to run out, and the tournament is still due.
    async tend(id) {
      const hold = await Hold.take(db, id, now());
      if (!hold) return;
      const saved = await loadTournament(db, id);
      if (saved) return direct(new Held(parts, hold, saved));
      await hold.setAside(now());
      log.error(
        { tournament: id, error: 'its state is damaged' },
        'A stored tournament cannot be read, and was set aside',
      );
    },
  });
}
