// The times that a tournament waits for: its start, its next round and the end of a window. Pure.
import { afterOutage, type Outage, startClock } from '../../game/clock.js';
import { DAY, MINUTE } from '../../time.js';
import { isLive, type Tournament, withNews } from './tournament.js';

const UNSTARTED_LIFE = 7 * DAY;
/** How long before each the players are reminded. A shorter wait gets its reminder halfway. */
const REMINDER_LEAD = { round: 15 * MINUTE, window: DAY };
/** Through a shorter break the players are still at hand. */
const LONG_BREAK = 10 * MINUTE;

/** When it expires, if it is not started and no start is set. */
export function expiresAt({ createdAt, missedStart }: Tournament): number {
  return (missedStart?.at ?? createdAt) + UNSTARTED_LIFE;
}

/** What it is waiting for, if that is a time. */
export function deadlineOf({ window, nextRoundAt }: Tournament): number | null {
  return nextRoundAt ?? window?.deadline ?? null;
}

function reminderTime(lead: number, deadline: number, now: number): number {
  return deadline - Math.min(lead, Math.round((deadline - now) / 2));
}

export function withNextRoundAt(tournament: Tournament, at: number, now: number): Tournament {
  const needsReminder = !tournament.hasStarted || (isLive(tournament) && at - now >= LONG_BREAK);
  return {
    ...tournament,
    nextRoundAt: at,
    remindAt: needsReminder ? reminderTime(REMINDER_LEAD.round, at, now) : null,
  };
}

export function withWindowUntil(tournament: Tournament, at: number, now: number): Tournament {
  return { ...tournament, window: startClock(at - now, now), remindAt: reminderTime(REMINDER_LEAD.window, at, now) };
}

/** Nobody could press Ready in these spans, so the window stays open for that much longer. */
export function afterOutages(tournament: Tournament, outages: readonly Outage[]): Tournament {
  const { window } = tournament;
  const uncredited = outages.filter(({ endedAt }) => window && endedAt > window.creditedUntil);
  return window && uncredited.length > 0
    ? { ...tournament, window: uncredited.reduce(afterOutage, window) }
    : tournament;
}

export function withReminder(tournament: Tournament, now: number): Tournament {
  if (tournament.remindAt === null || now < tournament.remindAt) return tournament;
  const next = { ...tournament, remindAt: null };
  return now < (deadlineOf(tournament) ?? now) ? withNews(next, { type: 'reminder' }) : next;
}
