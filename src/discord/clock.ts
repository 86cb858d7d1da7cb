import { SnowflakeUtil } from 'discord.js';
import { SECOND } from '../time.js';

/** A `Date` header has whole seconds, and servers differ a little. */
const TOLERANCE = 2 * SECOND;

/**
 * The time by which games are judged and data is retired. It runs on the monotonic clock, so a jump of the system's
 * changes nothing, and it is corrected by Discord's, so a wrong start or a suspended machine does no lasting harm.
 */
export class SteadyClock {
  private offset = Date.now() - performance.now();
  private lastHeader: string | null = null;

  readonly now = (): number => Math.round(performance.now() + this.offset);

  /** `dateHeader` is from the answer, just received, to a request that left at `sentAt`. */
  observe(dateHeader: string | null, sentAt: number): void {
    if (dateHeader === this.lastHeader) return;
    this.lastHeader = dateHeader;
    const said = Date.parse(dateHeader ?? '');
    const now = this.now();
    if (said < sentAt - TOLERANCE || said > now + TOLERANCE) this.offset += said + SECOND / 2 - now;
  }
}

/** The lowest id that Discord could make at that time. */
export function idAt(timestamp: number): string {
  return String(SnowflakeUtil.generate({ timestamp, workerId: 0n, processId: 0n, increment: 0n }));
}
