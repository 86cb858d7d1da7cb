// Whether Discord's API answers. In an outage of the API the gateway can stay connected, and yet nobody can play.
import { loggable, refusalCodeOf } from '../discord/errors.js';
import type { Needs } from '../services.js';
import { atMost } from '../tasks.js';
import { SECOND } from '../time.js';

const INTERVAL = { up: 10 * SECOND, down: 3 * SECOND };
/** A request that has hung for this long counts as failed. */
export const API_PATIENCE = 8 * SECOND;

export class ApiWatch {
  /** Null while the API answers. */
  downSince: number | null = null;
  private lookedAt = 0;
  private asking: Promise<void> | null = null;

  constructor(private readonly parts: Needs<'messenger' | 'log' | 'now'>) {}

  /** Call this every second. While the API is up, it is asked only if `isClockRunning`. */
  async look(isClockRunning: () => Promise<boolean>): Promise<void> {
    const now = this.parts.now();
    if (now - this.lookedAt < INTERVAL[this.downSince === null ? 'up' : 'down']) return;
    this.lookedAt = now;
    if (this.downSince !== null || (await isClockRunning())) await this.ask();
  }

  ask(): Promise<void> {
    this.asking ??= this.ping().finally(() => {
      this.asking = null;
    });
    return this.asking;
  }

  private async ping(): Promise<void> {
    const { messenger, log, now } = this.parts;
    const askedAt = now();
    try {
      // A refusal is an answer too.
      const answered = refusalCodeOf(messenger.ping()).then(() => true);
      if (!(await atMost(API_PATIENCE, answered))) throw new Error('No answer in time');
    } catch (error) {
      if (this.downSince === null) log.warn(loggable(error), "Discord's API is not answering; clocks are held");
      // It may have gone down just after it was last asked.
      this.downSince ??= askedAt - INTERVAL.up;
      return;
    }
    if (this.downSince !== null) log.warn({}, "Discord's API is answering again");
    this.downSince = null;
  }
}
