// Short messages that point to a board.
import { type Message, notice, type Ping } from '../../discord/components.js';
import { messageLink, relativeTime } from '../../discord/formatting.js';
import { type Seat, userIdOf } from '../../game/players.js';
import { localeOf, positionOf } from '../../game/state.js';
import { type Translate, translator } from '../../i18n/index.js';
import type { SavedGame } from '../../store/saved-game.js';
import { invitation } from './challenge.js';
import { inEach } from './languages.js';
import { gameTitle, playerName, roundTitle } from './names.js';
import { resultLine } from './status.js';

export function boardLink({ game: { destination }, board: { delivery } }: SavedGame): string {
  return messageLink(destination.guildId, destination.channelId, delivery.messageId ?? '');
}

export function goToBoard(t: Translate, saved: SavedGame): string {
  return `[${t('list.open')}](${boardLink(saved)})`;
}

export function movedNotice(t: Translate, saved: SavedGame): Message {
  return notice(t('board.moved', { link: boardLink(saved) }));
}

/** `reason` is a `PingReason`. */
export function pingNotice(saved: SavedGame, reason: string, seats: readonly Seat[]): Ping {
  const userIds = seats.flatMap((seat) => userIdOf(saved.game.players[seat]) ?? []);
  return { userIds, content: pingText(saved, reason, seats) };
}

function pingText(saved: SavedGame, reason: string, seats: readonly Seat[]): string {
  const { game } = saved;
  const t = translator(localeOf(game, seats[0]));
  const [player, link] = [seats.map((seat) => playerName(t, game, seat)).join(' '), boardLink(saved)];
  // A challenge stands just above its ping, so that needs no link.
  if (game.phase === 'challenge') return `${invitation(t, game)} (${gameTitle(t, game)})`;
  if (game.phase === 'over') {
    return [
      `${player} · ${gameTitle(t, game)}`,
      ...inEach(game, (own) => resultLine(own, game, positionOf(game))),
      link,
    ].join('\n');
  }
  if (game.phase === 'playing' && reason === 'reminder') {
    return t('alert.reminder', { player, link, time: relativeTime(game.clock.deadline) });
  }
  if (game.phase === 'playing' && reason === 'paused') {
    const time = relativeTime(game.clock.deadline);
    return [`${player} · ${gameTitle(t, game)}`, ...inEach(game, (own) => own('alert.paused', { time })), link].join(
      '\n',
    );
  }
  if (reason === 'paired') return `${roundTitle(t, game)}\n${t('alert.paired', { player, link })}`;
  return t(reason === 'accepted' ? 'alert.accepted' : 'alert.turn', { player, link });
}
