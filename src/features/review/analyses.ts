import type { Review } from '../../computer/index.js';

export interface Analysis {
  readonly review: Promise<Review>;
  /** The interaction that last drew the member's replay, and so the one to fill it in. */
  drawnBy: string;
}

/** The analyses under way, by member and game. A member may step through the game meanwhile. */
export class Analyses {
  private readonly running = new Map<string, Analysis>();

  of(userId: string, gameId: string): Analysis | undefined {
    return this.running.get(`${userId}:${gameId}`);
  }

  begin(userId: string, gameId: string, drawnBy: string, review: Promise<Review>): Analysis {
    const [key, analysis] = [`${userId}:${gameId}`, { review, drawnBy }];
    const forget = (): boolean => this.running.delete(key);
    this.running.set(key, analysis);
    review.then(forget, forget);
    return analysis;
  }
}
