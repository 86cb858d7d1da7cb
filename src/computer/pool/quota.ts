const MOST_AT_ONCE = 20;

/** Bounds the searches that members ask for, so that repeated clicks queue no more work: one for each member, and a few in all. */
export class SearchQuota {
  private readonly askers = new Set<string>();

  /** Null once the work is done, or else why it was not run. */
  async run(askerId: string, work: () => Promise<void>): Promise<'still-working' | 'engine-busy' | null> {
    if (this.askers.has(askerId)) return 'still-working';
    if (this.askers.size >= MOST_AT_ONCE) return 'engine-busy';
    this.askers.add(askerId);
    try {
      await work();
      return null;
    } finally {
      this.askers.delete(askerId);
    }
  }
}
