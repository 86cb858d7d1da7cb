// The wait before a member may challenge the same member again.
import { CHALLENGE_COOLDOWN, mayChallengeAgainAt } from '../../game/challenge.js';
import type { Game } from '../../game/game.js';
import { seatOf } from '../../game/state.js';
import type { Games } from './storage/games.js';

export class Cooldowns {
  /** The challenges of members who were just erased, who would otherwise need only /game forget to ping again. */
  private readonly erased = new Map<string, Game>();

  constructor(
    private readonly games: Games,
    private readonly now: () => number,
  ) {}

  /** Null if there is no wait. */
  async endsAt(hostId: string, guestId: string): Promise<number | null> {
    const isBetween = (game: Game): boolean => seatOf(game, hostId) !== null && seatOf(game, guestId) !== null;
    const ended = [...(await this.recentOf(guestId)), ...this.erased.values()].filter(isBetween);
    if (mayChallengeAgainAt(ended, hostId) === null) return null;
    const open = (await this.games.openGamesOf(guestId)).map(({ game }) => game).filter(isBetween);
    const allowedAt = mayChallengeAgainAt([...ended, ...open], hostId);
    return allowedAt !== null && allowedAt > this.now() ? allowedAt : null;
  }

  /** Call this before a member is erased. Their wait then runs on in memory alone. */
  async outliveErasure(userId: string): Promise<void> {
    for (const game of await this.recentOf(userId)) {
      if (game.phase !== 'unplayed' || seatOf(game, userId) !== 0) continue;
      this.erased.set(game.id, game);
      setTimeout(() => this.erased.delete(game.id), CHALLENGE_COOLDOWN).unref();
    }
  }

  private recentOf(userId: string): Promise<Game[]> {
    return this.games.endedSince(userId, this.now() - CHALLENGE_COOLDOWN);
  }
}
