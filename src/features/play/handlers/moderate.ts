import { gameLine } from '../../../boards/screens/names.js';
import { goToBoard } from '../../../boards/screens/notices.js';
import { asAdmin } from '../../../discord/admin.js';
import { notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { channelMention, mention } from '../../../discord/formatting.js';
import type { NamedUser } from '../../../discord/options.js';
import { seatedMembers } from '../../../game/state.js';
import type { PlayParts } from '../parts.js';

export function endGame(
  { games, referee }: PlayParts,
  exchange: Exchange,
  { player, channel = exchange.caller.channelId }: { player?: NamedUser; channel?: string },
): Promise<unknown> {
  const { t } = exchange;
  const playerId = player?.id ?? '';
  return asAdmin(exchange, async (guildId) => {
    const onServer = (await games.openGamesOf(playerId)).filter(
      ({ game }) =>
        game.destination.guildId === guildId && seatedMembers(game).some(({ userId }) => userId === playerId),
    );
    const gameId = await games.commandedGameId(playerId, channel);
    const saved = onServer.find(({ game }) => game.id === gameId);
    const values = { player: mention(playerId), channel: channelMention(channel) };
    if (!saved) {
      const others = onServer.map(({ game }) => `- ${gameLine(t, game)}`);
      const lines = [
        t('refusal.no-such-game', values),
        ...(others.length > 0 ? [t('admin.other-games'), ...others] : []),
      ];
      return exchange.tell(notice(lines.join('\n')));
    }
    return referee.act(saved.game.id, { type: 'abort', reason: 'moderator' }, exchange, {
      fromElsewhere: true,
      silentAbout: ['not-shown'],
      reply: () => notice(`${t('admin.ended', values)}\n${gameLine(t, saved.game)} · ${goToBoard(t, saved)}`),
    });
  });
}
