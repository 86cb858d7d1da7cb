const MOST_AT_ONCE = 20;

/** Bounds the searches and other slow work that members ask for, so that repeated clicks queue no more work: one for each member, and a few in all. */
export class SearchQuota {
  private readonly askers = new Set<string>();

  constructor(private readonly mostAtOnce: number = MOST_AT_ONCE) {}

  /** Null once the work is done, or else why it was not run. */
  async run(askerId: string, work: () => Promise<void>): Promise<'still-working' | 'engine-busy' | null> {
    if (this.askers.has(askerId)) return 'still-working';
    if (this.askers.size >= this.mostAtOnce) return 'engine-busy';
    this.askers.add(askerId);
    try {
      await work();
      return null;
    } finally {
      this.askers.delete(askerId);
    }
  }
}
