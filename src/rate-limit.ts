/** Allows each member so many requests within a span of time. */
export class RateLimit {
  /** In order of each member's latest request, so that the idle ones are at the front. */
  private readonly recent = new Map<string, number[]>();

  constructor(
    private readonly most: number,
    private readonly span: number,
  ) {}

  /** Null if the member may go ahead, and otherwise when they may. */
  take(userId: string, now: number): number | null {
    for (const [id, times] of this.recent) {
      if (now - times[times.length - 1] < this.span) break;
      this.recent.delete(id);
    }
    const times = (this.recent.get(userId) ?? []).filter((time) => now - time < this.span);
    if (times.length >= this.most) return times[0] + this.span;
    this.recent.delete(userId);
    this.recent.set(userId, [...times, now]);
    return null;
  }
}
