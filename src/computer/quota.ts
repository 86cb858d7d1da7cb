const MOST_AT_ONCE = 20;

/** Bounds the hints and reviews under way, so that repeated clicks queue no more work: one a member, and a few in all. */
export class SearchQuota {
  private readonly askers = new Set<string>();

  /** False, with nothing run, if there is no room. */
  async run(askerId: string, work: () => Promise<void>): Promise<boolean> {
    if (this.askers.has(askerId) || this.askers.size >= MOST_AT_ONCE) return false;
    this.askers.add(askerId);
    try {
      await work();
      return true;
    } finally {
      this.askers.delete(askerId);
    }
  }
}
