import { apply } from '../../game/apply.js';
import { isRefusal } from '../../game/refusal.js';
import { LEASE } from './referee/due.js';
import type { Games } from './storage/games.js';

/** Ends a member's open games where there is no connection to Discord. The bot's sweep later shows their opponents the results. */
export async function resignUnseen(games: Games, userId: string, now: number): Promise<void> {
  for (const { game } of await games.openGamesOf(userId)) {
    const ended = apply(game, { type: 'leave', by: userId }, now);
    if (!isRefusal(ended)) await games.save(game, ended, now + LEASE);
  }
}
