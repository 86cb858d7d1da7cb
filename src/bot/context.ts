import type { Computer } from '../computer/index.js';
import type { Store } from '../store/index.js';
import type { Referee } from './play/referee.js';

/** The part of pino's interface that the bot uses; `console` fits too. */
export interface Log {
  debug(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}

/** What every handler works with. */
export interface Context {
  readonly store: Store;
  readonly referee: Referee;
  readonly computer: Computer;
  readonly log: Log;
  readonly now: () => number;
  /** Draws a new game's first mover and the computer's choices. */
  readonly newSeed: () => number;
  readonly botId: () => string;
  /** Whom or what the computer is advising on just now, so that repeated clicks queue no more work. */
  readonly consultations: Set<string>;
}
