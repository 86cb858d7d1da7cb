import { ChannelType } from 'discord.js';
import { gameTitle } from '../../boards/screens/names.js';
import { boardLink } from '../../boards/screens/notices.js';
import { row } from '../../discord/components.js';
import { loggable } from '../../discord/errors.js';
import type { Exchange } from '../../discord/exchange.js';
import { mention } from '../../discord/formatting.js';
import { translator } from '../../i18n/index.js';
import type { Needs } from '../../services.js';
import type { Games } from '../../store/games.js';
import { hasAllowedRole, loadSettings } from '../settings/index.js';
import { switchButton } from './choice.js';
import { claimSubscribers } from './storage.js';

type PingParts = Needs<'database' | 'messenger' | 'log' | 'now'> & { readonly games: Games };

/**
 * Tells subscribers of the open challenge that the caller has just posted. The ping is not removed when the challenge ends,
 * so that whoever comes late still finds the button that stops it. Never rejects: the challenge stands without its ping.
 */
export async function pingSubscribers(parts: PingParts, exchange: Exchange, gameId: string): Promise<void> {
  const { database, games, log, now } = parts;
  const { guildId, userId } = exchange.caller;
  // A mention would add them to the thread.
  if (exchange.interaction.channel.type === ChannelType.PrivateThread) return;
  try {
    const saved = await games.load(gameId);
    if (!guildId || saved?.game.phase !== 'challenge') return;
    const userIds = await allowedToPlay(parts, guildId, await claimSubscribers(database.db, guildId, userId, now()));
    if (userIds.length === 0) return;
    const t = translator(saved.game.locale);
    const values = { players: userIds.map(mention).join(' '), game: gameTitle(t, saved.game), link: boardLink(saved) };
    await exchange.post({ userIds, content: t('alert.open', values), rows: [row(switchButton(t, false))] });
  } catch (error) {
    log.warn({ game: gameId, ...loggable(error) }, 'An open challenge went out without its ping');
  }
}

/** They may have lost their role since they asked for pings. */
async function allowedToPlay(
  { database, messenger }: PingParts,
  guildId: string,
  userIds: string[],
): Promise<string[]> {
  const settings = await loadSettings(database.db, guildId);
  if (settings.roleIds.length === 0) return userIds;
  const roles = await Promise.all(userIds.map((id) => messenger.rolesOf(guildId, id).catch(() => [])));
  return userIds.filter((_, index) => hasAllowedRole(settings, [...roles[index], guildId]));
}
