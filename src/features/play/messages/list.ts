// A member's open games and challenges, in every channel.

import { gameTitle, nameWithLevel, roundTitle } from '../../../boards/screens/names.js';
import { goToBoard } from '../../../boards/screens/notices.js';
import { leaveLabel } from '../../../boards/screens/prompts.js';
import { deadlineLine, offerLine } from '../../../boards/screens/status.js';
import { button, type Message, notice, type Part, SEPARATOR, section, text } from '../../../discord/components.js';
import { channelMention, relativeTime } from '../../../discord/formatting.js';
import { pager, pageWithin } from '../../../discord/pager.js';
import { isOpen, type OpenGame } from '../../../game/game.js';
import { otherSeat, type Seat } from '../../../game/players.js';
import { seatOf, seatToAct } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';
import type { SavedGame } from '../../../store/saved-game.js';
import { PLAY_IDS } from '../ids.js';

const PAGE_SIZE = 6;

interface Listed {
  readonly game: OpenGame;
  readonly link: string;
  readonly seat: Seat;
  readonly isAwaited: boolean;
}

/** Those that wait for the member come first, the most urgent on top. A page past the end gives the last one. */
export function listMessage(t: Translate, userId: string, games: readonly SavedGame[], wantedPage: number): Message {
  const entries = games
    .flatMap((saved): Listed[] => {
      const { game } = saved;
      const seat = seatOf(game, userId);
      if (!isOpen(game) || seat === null) return [];
      return [
        { game, link: goToBoard(t, saved), seat, isAwaited: seat === (game.phase === 'playing' ? seatToAct(game) : 1) },
      ];
    })
    .sort((a, b) => Number(b.isAwaited) - Number(a.isAwaited) || a.game.clock.deadline - b.game.clock.deadline);
  if (entries.length === 0) return notice(t('list.empty'));
  const pages = Math.ceil(entries.length / PAGE_SIZE);
  const page = pageWithin(wantedPage, pages);
  return {
    components: [
      text(`### ${t('list.title')}`, pages > 1 && `-# ${t('leaderboard.page', { page: page + 1, pages })}`),
      ...entries
        .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
        .flatMap((entry) => [SEPARATOR, entrySection(t, entry)]),
      ...pager(t, page, page + 1 < pages, (target) => PLAY_IDS.list.write({ page: target })),
    ],
  };
}

function entrySection(t: Translate, { game, link, seat, isAwaited }: Listed): Part {
  const { guildId, channelId } = game.destination;
  const state = t(`list.${game.phase}-${isAwaited ? 'yours' : 'theirs'}`);
  const time = relativeTime(game.clock.deadline);
  return section(
    text(
      `**${gameTitle(t, game)}**`,
      roundTitle(t, game),
      nameWithLevel(t, game, otherSeat(seat)),
      isAwaited ? `**${state}**` : state,
      game.phase === 'playing' && offerLine(t, game),
      `${link}${guildId ? ` · ${channelMention(channelId)}` : ''}`,
      game.phase === 'challenge' && `-# ${t('challenge.expires', { time })}`,
      game.phase === 'playing' && deadlineLine(t, game),
    ),
    // A long label would squeeze the text beside it.
    button(
      PLAY_IDS.listLeave.write({ gameId: game.id }),
      game.phase === 'challenge' && seat === 0 ? t('button.cancel') : leaveLabel(t, game, seat),
    ),
  );
}
