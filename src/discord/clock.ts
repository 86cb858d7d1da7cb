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

const DISCORD_EPOCH = 1_420_070_400_000;

/** When Discord made an id. */
export function timeOfId(id: string): number {
  return Number(id) / 2 ** 22 + DISCORD_EPOCH;
}

/** The lowest id that Discord could make at that time. */
export function idAt(time: number): string {
  return String(BigInt(time - DISCORD_EPOCH) << 22n);
}
