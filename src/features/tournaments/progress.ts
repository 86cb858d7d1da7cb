// What happens to a tournament by itself: it expires, pairs its rounds and ends. Pure.
import { openLegs, undecidedLegs, withLeg, withPairing } from './legs.js';
import { hasRoundInSight, withNextRound } from './pairing/index.js';
import { unlessPlayable } from './results.js';
import { expiresAt, withNextRoundAt, withReminder, withWindowUntil } from './schedule.js';
import { ended, hasRoundsLeft, LONGEST_PAUSE, type Tournament, withNews } from './tournament.js';
import { afterWindow } from './windows.js';

export function advance(before: Tournament, now: number, newGameId: () => string): Tournament {
  const { ending, hasStarted, pausedAt, nextRoundAt, terms } = before;
  if (ending) return before;
  if (!hasStarted)
    return nextRoundAt === null && now >= expiresAt(before) ? ended(before, 'expired', now) : withReminder(before, now);
  const tournament = pausedAt === null ? withReminder(afterWindow(before, now), now) : before;
  const isRoundOver = undecidedLegs(tournament).length === 0;
  if (isRoundOver && !hasRoundInSight(tournament)) return ended(tournament, 'finished', now);
  if (pausedAt !== null) return now < pausedAt + LONGEST_PAUSE ? tournament : ended(tournament, 'unreachable', now);
  if (!isRoundOver) return withGameIds(tournament, newGameId);
  if (nextRoundAt === null) return withNextRoundAt(tournament, now + terms.break, now);
  return now < nextRoundAt ? tournament : advance(withRoundBegun(tournament, now), now, newGameId);
}

function withRoundBegun(tournament: Tournament, now: number): Tournament {
  const { window, isAllAtOnce } = tournament.terms;
  const drawn = withNextRound(tournament);
  if (!drawn) return ended(tournament, 'finished', now);
  if (isAllAtOnce && hasRoundsLeft(drawn)) return withRoundBegun(drawn, now);
  const paired = undecidedLegs(drawn).reduce(unlessPlayable, { ...drawn, nextRoundAt: null, remindAt: null });
  // A round of nothing but forfeits is not waited for.
  if (undecidedLegs(paired).length === 0) return { ...paired, nextRoundAt: now };
  if (isAllAtOnce) return paired;
  const opened = window === null ? paired : withWindowUntil(paired, now + window, now);
  return withNews(opened, { type: 'round', bye: opened.rounds[opened.rounds.length - 1].bye });
}

function withGameIds(tournament: Tournament, newGameId: () => string): Tournament {
  return openLegs(tournament).reduce(
    (next, open) => (open.leg.gameId ? next : withLeg(next, open, { gameId: newGameId() })),
    tournament,
  );
}

/** Whether one message pings the players of all the games in the channel. Otherwise each board pings its own. */
export function hasRoundPing({ terms }: Tournament): boolean {
  return terms.window === null && !terms.isAllAtOnce;
}

/** The games that still lack a thread go to the channel. */
export function withoutThreads(tournament: Tournament): Tournament {
  const { channelId } = tournament;
  const moved = openLegs(tournament).reduce(
    (next, open) => (open.pairing.channelId ? next : withPairing(next, open, { channelId })),
    tournament,
  );
  return moved !== tournament && hasRoundPing(tournament) ? withNews(moved, { type: 'round', bye: null }) : moved;
}
