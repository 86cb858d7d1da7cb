// A round with a window: each pairing waits until both its players are ready. Pure.
import { MINUTE } from '../../time.js';
import type { Acted } from './actions.js';
import { type PlacedLeg, waitingLegs, withPairing, withRest } from './legs.js';
import { afterAbsence } from './results.js';
import { type LegResult, playerOf, type Tournament, withNews } from './tournament.js';

/** Ready lapses, or a game could start, and be lost on time, days after a player pressed it. */
export const READY_FOR = 15 * MINUTE;

export function waitingLegOf(tournament: Tournament, player: number): PlacedLeg | undefined {
  return waitingLegs(tournament).find(({ pairing }) => pairing.players.includes(player));
}

/** Starts the game if the opponent is ready too, and otherwise tells them, unless they have just been told. */
export function ready(tournament: Tournament, userId: string, now: number): Acted {
  if (tournament.ending) return 'over';
  const player = playerOf(tournament, userId);
  if (!tournament.entrants[player]?.isActive) return 'not-in';
  if (tournament.pausedAt !== null) return 'paused';
  const waiting = waitingLegOf(tournament, player);
  if (!waiting?.pairing.readyAt || tournament.nextRoundAt !== null) return 'nothing-to-start';
  const { players, readyAt } = waiting.pairing;
  const side = players.indexOf(player);
  const [wasReady, isOtherReady] = [readyAt[side], readyAt[1 - side]].map((at) => at !== null && now < at + READY_FOR);
  if (isOtherReady) return withPairing(tournament, waiting, { readyAt: undefined });
  const next = withPairing(tournament, waiting, { readyAt: side === 0 ? [now, readyAt[1]] : [readyAt[0], now] });
  return wasReady ? next : withNews(next, { type: 'ready', player });
}

/** Closes it once its time is up or no pairing waits. Games that have begun go on. */
export function afterWindow(tournament: Tournament, now: number): Tournament {
  const { window } = tournament;
  const waiting = window ? waitingLegs(tournament) : [];
  if (!window || (waiting.length > 0 && now < window.deadline)) return tournament;
  return waiting.reduce(forfeit, { ...tournament, window: null, remindAt: null });
}

/** If both were ready, neither scores. A draw would pay a player to press Ready while the other sleeps. */
function forfeit(tournament: Tournament, waiting: PlacedLeg): Tournament {
  const { players, readyAt = [] } = waiting.pairing;
  const [first, second] = readyAt.map((at) => Number(at !== null));
  const result: LegResult =
    first && second ? { points: [0, 0], by: 'unmet' } : { points: [first, second], by: 'no-show' };
  return players.reduce(afterAbsence, withRest(tournament, waiting, result));
}
