import { asAdmin } from '../../../discord/admin.js';
import { notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { mention } from '../../../discord/formatting.js';
import type { NamedUser } from '../../../discord/options.js';
import type { PlayParts } from '../parts.js';

export function endGame(
  { games, referee }: PlayParts,
  exchange: Exchange,
  { player, channel = exchange.caller.channelId }: { player?: NamedUser; channel?: string },
): Promise<unknown> {
  return asAdmin(exchange, async (guildId) => {
    const gameId = player && (await games.seatedGameId(player.id, channel));
    const game = gameId ? (await games.load(gameId))?.game : undefined;
    const values = { player: mention(player?.id ?? ''), channel: `<#${channel}>` };
    if (game?.destination.guildId !== guildId) return exchange.say('refusal.no-such-game', values);
    return referee.act(game.id, { type: 'abort', reason: 'moderator' }, exchange, {
      fromElsewhere: true,
      unsaid: ['not-shown'],
      reply: (t) => notice(t('admin.ended', values)),
    });
  });
}
