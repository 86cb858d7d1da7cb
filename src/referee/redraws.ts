import { SECOND } from '../time.js';

/** A board that moved more often than this could not be tapped by the opponent. */
const LEAST_INTERVAL = 2 * SECOND;

/** Merges a member's repeated requests to post a board again. */
export class Redraws<Result extends { readonly isShown: boolean }> {
  private readonly latest = new Map<string, Promise<Result>>();

  /** Runs `redraw`, unless the same one is under way or has just been shown. */
  async merge(key: string, redraw: () => Promise<Result>): Promise<Result> {
    const earlier = this.latest.get(key);
    if (earlier) {
      const result = await earlier.catch(() => null);
      return result?.isShown ? result : redraw();
    }
    const redrawn = redraw();
    this.latest.set(key, redrawn);
    const forget = (): boolean => this.latest.delete(key);
    redrawn.then(({ isShown }) => (isShown ? setTimeout(forget, LEAST_INTERVAL).unref() : forget()), forget);
    return redrawn;
  }
}
