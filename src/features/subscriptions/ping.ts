import { gameTitle } from '../../boards/screens/names.js';
import { boardLink } from '../../boards/screens/notices.js';
import { row } from '../../discord/components.js';
import { loggable } from '../../discord/errors.js';
import type { Exchange } from '../../discord/exchange.js';
import { mention } from '../../discord/formatting.js';
import { translator } from '../../i18n/index.js';
import type { Needs } from '../../services.js';
import type { Games } from '../../store/games.js';
import { switchButton } from './choice.js';
import { claimSubscribers } from './storage.js';

/**
 * Tells subscribers of the open challenge that the caller has just posted. The ping is not removed when the challenge ends,
 * so that whoever comes late still finds the button that stops it. Never rejects: the challenge stands without its ping.
 */
export async function pingSubscribers(
  { database, games, log, now }: Needs<'database' | 'log' | 'now'> & { readonly games: Games },
  exchange: Exchange,
  gameId: string,
): Promise<void> {
  const { guildId, userId } = exchange.caller;
  try {
    const saved = await games.load(gameId);
    if (!guildId || saved?.game.phase !== 'challenge') return;
    const userIds = await claimSubscribers(database.db, guildId, userId, now());
    if (userIds.length === 0) return;
    const t = translator(saved.game.locale);
    const values = { players: userIds.map(mention).join(' '), game: gameTitle(t, saved.game), link: boardLink(saved) };
    await exchange.post({ userIds, content: t('alert.open', values), rows: [row(switchButton(t, false))] });
  } catch (error) {
    log.warn({ game: gameId, ...loggable(error) }, 'An open challenge went out without its ping');
  }
}
