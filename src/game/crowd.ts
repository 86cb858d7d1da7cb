// A channel that plays the computer by vote. Its clock waits for a turn's first vote, and then runs until the count.
import type { Move } from '../engine/index.js';
import { DAY, HOUR, SECOND } from '../time.js';
import { startClock } from './clock.js';
import type { Game, Playing } from './game.js';
import { IDLE_LIMIT } from './phases.js';
import type { Crowd, CrowdPace } from './players.js';
import { seatToAct } from './state.js';
import type { Decision } from './steps.js';

/** What can be voted for: a move, or a choice in an opening. */
export type Vote = { type: 'move'; move: Move } | Decision;

const TURN_LENGTHS: Record<CrowdPace, number> = { '30s': 30 * SECOND, '1h': HOUR, '1d': DAY };
/** The share of a turn that is left once nobody is missing: time to change one's mind, or for a newcomer to join in. */
const LAST_CALL = 1 / 6;

/** Null for a game between seated players. */
export function crowdOf({ players: [host] }: Game): Crowd | null {
  return host.type === 'crowd' ? host : null;
}

export function isCrowdsTurn(game: Game): boolean {
  return game.phase === 'playing' && crowdOf(game) !== null && seatToAct(game) === 0;
}

/** Whether the turn has had its first vote, so that the deadline is the time of the count. */
export function isVoting(game: Playing): boolean {
  return isCrowdsTurn(game) && game.clock.allowance < IDLE_LIMIT;
}

export interface Turnout {
  readonly hasVotes: boolean;
  /** Everyone who voted in the last turn has voted in this one. False in the first, when nobody knows who will come. */
  readonly isComplete: boolean;
}

/** Returns `game` itself if its clock fits the votes. A turn whose votes have all been erased waits again. */
export function withVotingClock(game: Playing, { pace }: Crowd, turnout: Turnout, now: number): Playing {
  const allowance = turnout.hasVotes ? TURN_LENGTHS[pace] * (turnout.isComplete ? LAST_CALL : 1) : IDLE_LIMIT;
  const isCutShort = allowance < game.clock.allowance && now + allowance < game.clock.deadline;
  return turnout.hasVotes !== isVoting(game) || isCutShort ? { ...game, clock: startClock(allowance, now) } : game;
}
