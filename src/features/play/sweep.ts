// Play's shares of the sweep: watching for outages, second looks, and the due games, which it expires, ends on time, repaints or resumes.
import { loggable } from '../../discord/errors.js';
import { LONG_DELAY } from '../../game/pause.js';
import { MINUTE } from '../../time.js';
import type { SweepShare } from '../feature.js';
import type { PlayParts } from './parts.js';
import { LEASE } from './referee/due.js';
import { bringForward, claim, findDue, isAnyDueSoon } from './storage/schedule.js';

/** Discord allows a bot 50 requests a second, and a game whose time has run out takes about three. */
const GAMES_A_PASS = 15;
const MOST_IN_HAND = 400;
/** A channel takes only a few edits a second, and its backlog must leave room for the others. */
const MOST_A_CHANNEL = 10;

export function sweepers(parts: PlayParts): SweepShare[] {
  return [
    apiLooks(parts),
    heartbeat(parts),
    afterLongOutages(parts),
    secondLooks(parts),
    dueGames(parts),
    computerCheck(parts),
  ];
}

/** While the search is out of order, this says why once and tries it every minute, so that its return is noticed. */
function computerCheck({ computer, log, now }: PlayParts): SweepShare {
  let dueAt = 0;
  let reported: string | null = null;
  return async () => {
    const fault = computer.fault();
    if (fault && fault !== reported) {
      log.error({ error: fault }, 'The computer is out of order: only the random and easy levels can play');
    }
    reported = fault;
    if (!fault || now() < dueAt) return;
    dueAt = now() + MINUTE;
    await computer.check().catch(() => null);
  };
}

function apiLooks({ api, database, now }: PlayParts): SweepShare {
  return (shards) => api.look(() => isAnyDueSoon(database.db, shards, now()));
}

/** A game is paused when it is next loaded. This has that done at once, so that its players are pinged in good time. */
function afterLongOutages({ uptime, database, tasks, now }: PlayParts): SweepShare {
  let seenUntil = 0;
  return async (shards) => {
    const outage = uptime.latestOutage;
    if (!outage || outage.endedAt <= seenUntil) return;
    seenUntil = outage.endedAt;
    if (outage.endedAt - outage.beganAt < LONG_DELAY) return;
    tasks.start('Games were not looked at after an outage', bringForward(database.db, shards, now()));
  };
}

function secondLooks({ referee, tasks }: PlayParts): SweepShare {
  return async () => tasks.start('Boards were not marked for a second look', referee.lookAgain());
}

/** A pass does not wait for the database, so a slow one is not taken for an outage. */
function heartbeat({ uptime, tasks, log }: PlayParts): SweepShare {
  return async ({ ids }) => {
    const couldSave = uptime.canSave;
    const beating = Promise.all(ids.map((id) => uptime.keepAlive(id))).catch((error: unknown) => {
      if (couldSave) log.error(loggable(error), 'The database cannot be written; clocks are held until it can');
    });
    tasks.start('A heartbeat failed', beating);
  };
}

/** A pass does not wait for the games that it takes in hand, so a locked row or a slow channel holds up no other. */
function dueGames(parts: PlayParts): SweepShare {
  const { database, referee, api, tasks, now } = parts;
  /** The channel of each game in hand. */
  const inHand = new Map<string, string>();
  const failedAt = new Map<string, number>();

  async function settle(id: string, time: number): Promise<void> {
    try {
      if (!(await claim(database, id, time, now() + LEASE))) return;
      await referee.act(id, null);
    } catch (error) {
      failedAt.set(id, now());
      throw error;
    } finally {
      inHand.delete(id);
    }
  }

  return async (shards) => {
    if (api.downSince !== null) return;
    const time = now();
    for (const [id, at] of failedAt) if (time - at >= LEASE) failedAt.delete(id);
    const loads = new Map<string, number>();
    const addLoad = (channelId: string): unknown => loads.set(channelId, (loads.get(channelId) ?? 0) + 1);
    const isFull = (channelId: string): boolean => (loads.get(channelId) ?? 0) >= MOST_A_CHANNEL;
    for (const channelId of inHand.values()) addLoad(channelId);

    let room = Math.min(GAMES_A_PASS, MOST_IN_HAND - inHand.size);
    for (const game of await findDue(database.db, shards, time, [...loads.keys()].filter(isFull), 2 * MOST_IN_HAND)) {
      if (room === 0) break;
      if (inHand.has(game.id) || failedAt.has(game.id) || isFull(game.channel_id)) continue;
      room--;
      addLoad(game.channel_id);
      inHand.set(game.id, game.channel_id);
      tasks.start('A due game was not settled', settle(game.id, time));
    }
  };
}
