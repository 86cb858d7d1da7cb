import { gameTitle, playerName } from '../../boards/screens/names.js';
import { type Message, notice, select, text } from '../../discord/components.js';
import { relativeTime } from '../../discord/formatting.js';
import { pager } from '../../discord/pager.js';
import type { Over } from '../../game/game.js';
import { levelOf, otherSeat } from '../../game/players.js';
import { scoreOf, seatOf } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { DAY, HOUR, MINUTE } from '../../time.js';
import { scoreName } from '../ratings/index.js';
import { IDS } from './ids.js';

interface HistoryPage {
  readonly games: readonly Over[];
  readonly page: number;
  readonly firstNumber: number;
  readonly hasNext: boolean;
}

interface Reader {
  readonly userId: string;
  readonly locale: string;
  readonly now: number;
}

/** A select shows neither mentions nor Discord's timestamps. */
function timeAgo(locale: string, elapsed: number): string {
  const [unit, length] =
    elapsed >= DAY
      ? (['day', DAY] as const)
      : elapsed >= HOUR
        ? (['hour', HOUR] as const)
        : (['minute', MINUTE] as const);
  return new Intl.RelativeTimeFormat(locale).format(-Math.max(Math.floor(elapsed / length), 1), unit);
}

export function historyMessage(
  t: Translate,
  { userId, locale, now }: Reader,
  { games, page, firstNumber, hasNext }: HistoryPage,
): Message {
  if (games.length === 0) return notice(t('history.empty'));
  const entries = games.map((game, index) => {
    const seat = seatOf(game, userId) ?? 0;
    const level = levelOf(game.players[1]);
    const opponent = level
      ? t('history.computer', { level: t(`level.${level}`) })
      : playerName(t, game, otherSeat(seat));
    const score = scoreName(scoreOf(game, seat));
    const assisted = score === 'win' && game.assistance ? ` · ${t('history.assisted')}` : '';
    const result = t(`history.${score}`, { opponent }) + assisted;
    const details = [
      level && t(`level.${level}`),
      t('history.moves', { moves: game.moves.length }),
      timeAgo(locale, now - game.endedAt),
    ];
    const number = `${firstNumber + index}.`;
    return {
      line: `\`${number}\` ${result}\n-# ${gameTitle(t, game)} · ${relativeTime(game.endedAt)}`,
      option: {
        label: `${number} ${t(`history.short-${score}`)} · ${gameTitle(t, game)}`,
        description: details.filter(Boolean).join(' · '),
        value: game.id,
      },
    };
  });
  const options = entries.map(({ option }) => option);
  return {
    components: [
      text(`### ${t('history.title')}`, ...entries.map(({ line }) => line)),
      select(IDS.historyPick.write({}), t('history.pick'), options),
      select(IDS.historyExport.write({}), t('history.pick-export'), options),
      ...pager(t, page, hasNext, (target) => IDS.history.write({ page: target })),
    ],
  };
}
