import { MINUTE, SECOND } from '../../time.js';

export const LIMITS = { megabytes: 2, characters: 4000, aMinute: 10, downloadMs: 10 * SECOND } as const;

/** Counts each member's imports of the last minute, refused ones too, since those cost a download and a reading. */
export class ImportRate {
  /** In order of each member's latest import, so that the idle ones are at the front. */
  private readonly recent = new Map<string, number[]>();

  /** Null if the member may go ahead, and otherwise when they may. */
  take(userId: string, now: number): number | null {
    for (const [id, times] of this.recent) {
      if (now - times[times.length - 1] < MINUTE) break;
      this.recent.delete(id);
    }
    const times = (this.recent.get(userId) ?? []).filter((time) => now - time < MINUTE);
    if (times.length >= LIMITS.aMinute) return times[0] + MINUTE;
    this.recent.delete(userId);
    this.recent.set(userId, [...times, now]);
    return null;
  }
}
