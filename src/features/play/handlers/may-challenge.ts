import type { Exchange } from '../../../discord/exchange.js';
import { mention, relativeTime } from '../../../discord/formatting.js';
import { CHALLENGE_COOLDOWN, mayChallengeAgainAt } from '../../../game/challenge.js';
import type { Game } from '../../../game/game.js';
import { seatOf } from '../../../game/state.js';
import type { Games } from '../../../store/games.js';
import { admitGuest, type Settings } from '../../settings/index.js';
import type { PlayParts } from '../parts.js';

/** Whether the caller may challenge this member, or anyone, here. Otherwise tells the caller why not. */
export async function mayChallenge(
  { games, messenger, now }: PlayParts,
  exchange: Exchange,
  settings: Settings,
  guestId: string | null,
  knownRoleIds?: readonly string[],
): Promise<boolean> {
  const { caller } = exchange;
  if (caller.isAloneWithBot || caller.isForcedPrivate) {
    await exchange.say(caller.isAloneWithBot ? 'refusal.alone-here' : 'refusal.private-only');
    return false;
  }
  if (guestId === null) return true;
  if (caller.guildId && settings.roleIds.length > 0) {
    // A button brings no roles but its own member's. If Discord will not say, Accept still checks them.
    const roleIds =
      knownRoleIds ?? (caller.botIsPresent ? await messenger.rolesOf(caller.guildId, guestId).catch(() => null) : null);
    if (roleIds && !(await admitGuest(settings, exchange, guestId, [...roleIds, caller.guildId]))) return false;
  }
  const allowedAt = await cooldownEnd(games, caller.userId, guestId, now());
  if (allowedAt === null) return true;
  await exchange.say('refusal.cooldown', { player: mention(guestId), time: relativeTime(allowedAt) });
  return false;
}

/** When the host may challenge the same guest again. Null if there is no wait. */
async function cooldownEnd(games: Games, hostId: string, guestId: string, now: number): Promise<number | null> {
  const withHost = (game: Game): boolean => seatOf(game, hostId) !== null;
  const ended = (await games.endedSince(guestId, now - CHALLENGE_COOLDOWN)).filter(withHost);
  if (mayChallengeAgainAt(ended, hostId) === null) return null;
  const open = (await games.openGamesOf(guestId)).map(({ game }) => game).filter(withHost);
  const allowedAt = mayChallengeAgainAt([...ended, ...open], hostId);
  return allowedAt !== null && allowedAt > now ? allowedAt : null;
}
