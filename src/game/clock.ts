// A clock as a value. It knows nothing of games.
import { DAY, MINUTE, SECOND } from '../time.js';

/** With an increment, `time` is for the whole game, and otherwise for each move. */
interface Control {
  readonly time: number;
  readonly increment?: number;
}

const paces = {
  '30s': { time: 30 * SECOND },
  '5m': { time: 5 * MINUTE },
  '1d': { time: DAY },
  '3d': { time: 3 * DAY },
  '5+5': { time: 5 * MINUTE, increment: 5 * SECOND },
  '10+5': { time: 10 * MINUTE, increment: 5 * SECOND },
  '15+10': { time: 15 * MINUTE, increment: 10 * SECOND },
  '30+10': { time: 30 * MINUTE, increment: 10 * SECOND },
} satisfies Record<string, Control>;

export type Pace = keyof typeof paces;
export const PACE_TABLE: Readonly<Record<Pace, Control>> = paces;
export const PACES = Object.keys(paces) as Pace[];
export const DEFAULT_PACE: Pace = '5m';

export function isGameClock(pace: Pace): boolean {
  return PACE_TABLE[pace].increment !== undefined;
}

export function isSlowPace(pace: Pace): boolean {
  return PACE_TABLE[pace].time >= DAY;
}

/** The rest of a clock for the whole game. */
export interface Reserve {
  /** The time of the player who is not to act. */
  readonly waiting: number;
  /** The allowance with which each earlier turn began, for a takeback. */
  readonly earlier: readonly number[];
}

export interface Clock {
  /** How long the player to act is given. */
  readonly allowance: number;
  readonly startedAt: number;
  /** The start and the allowance, plus any time that was given back. */
  readonly deadline: number;
  /** Outages up to this time have been given back, or came before the clock was running. */
  readonly creditedUntil: number;
  readonly reserve?: Reserve;
  /** Set while the game is paused, to the time that the player had left. The deadline is then the end of the pause. */
  readonly pausedWith?: number;
}

/** A span in which clicks could not arrive or be saved. */
export interface Outage {
  readonly beganAt: number;
  readonly endedAt: number;
}

/** After an outage every player has at least this long to notice that the bot is back. */
export const GRACE = 30 * SECOND;

export function startClock(allowance: number, now: number, reserve?: Reserve): Clock {
  return { allowance, startedAt: now, deadline: now + allowance, creditedUntil: now, reserve };
}

/** The grace after an outage is for noticing, and cannot be saved up. */
export function timeLeft({ allowance, deadline }: Clock, now: number): number {
  return Math.max(Math.min(deadline - now, allowance), 0);
}

/** The other player's turn begins, and the one who has acted keeps `kept`. */
export function handOver({ allowance }: Clock, { waiting, earlier }: Reserve, kept: number, now: number): Clock {
  return startClock(waiting, now, { waiting: kept, earlier: [...earlier, allowance] });
}

/** Both players' times as they stood at the start of the turn that was this many turns ago. */
export function turnBack({ allowance }: Clock, { earlier }: Reserve, turns: number, now: number): Clock {
  const [mover, waiting] = [...earlier, allowance].slice(-turns - 1);
  return startClock(mover, now, { waiting, earlier: earlier.slice(0, -turns) });
}

export function timeUsed({ allowance, deadline }: Clock, now: number): number {
  return allowance - (deadline - now);
}

/** The clock with all the time used so far given back. */
export function refund(clock: Clock, now: number): Clock {
  return { ...clock, deadline: now + clock.allowance, creditedUntil: now };
}

/** For an outage that ended after `creditedUntil`. Outages may overlap, and none of their time is given back twice. */
export function afterOutage(clock: Clock, { beganAt, endedAt }: Outage): Clock {
  const lost = endedAt - Math.max(beganAt, clock.creditedUntil);
  return { ...clock, deadline: Math.max(clock.deadline + lost, endedAt + GRACE), creditedUntil: endedAt };
}
