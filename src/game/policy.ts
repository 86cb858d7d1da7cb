import { DAY } from '../time.js';

/** What may happen in a game, beyond its rules. Whoever starts a game chooses this, and the game carries it. */
export interface Policy {
  /** Undo, hints, and buttons that are chosen by tactics. Without it, the engine also keeps quiet about the position. */
  readonly allowsHelp: boolean;
  /** Leaving or running out of time before both have acted ends it with no result. Otherwise that loses. */
  readonly allowsAbort: boolean;
  /** While this is off, a turn whose time runs out is given its time back, and waits for a new board. */
  readonly allowsLossOnTime: boolean;
  /**
   * The players were given this game and did not ask for it. It counts against none of their limits, both are pinged,
   * and they get time to arrive. If its board is lost, whoever assigned it posts it again.
   */
  readonly isAssigned: boolean;
  /** How long a paused game waits for its players, unless one move may take longer. */
  readonly pauseLimit: number;
}

/** For a game that its players start themselves. */
export function ordinaryPolicy(isRated: boolean): Policy {
  return { allowsHelp: !isRated, allowsAbort: true, allowsLossOnTime: true, isAssigned: false, pauseLimit: DAY };
}
