import { type Message, notice, select, text } from '../../discord/components.js';
import { relativeTime } from '../../discord/formatting.js';
import { pager } from '../../discord/pager.js';
import type { Over } from '../../game/game.js';
import { levelOf, otherSeat } from '../../game/players.js';
import { seatOf } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { gameTitle, playerName } from '../play/index.js';
import { scoreName, scoreOf } from '../ratings/index.js';
import { IDS } from './ids.js';

interface HistoryPage {
  readonly games: readonly Over[];
  readonly page: number;
  readonly firstNumber: number;
  readonly hasNext: boolean;
}

export function historyMessage(
  t: Translate,
  userId: string,
  { games, page, firstNumber, hasNext }: HistoryPage,
): Message {
  if (games.length === 0) return notice(t('history.empty'));
  const entries = games.map((game, index) => {
    const seat = seatOf(game, userId) ?? 0;
    const level = levelOf(game.players[1]);
    const opponent = level
      ? t('history.computer', { level: t(`level.${level}`) })
      : playerName(t, game, otherSeat(seat));
    const result = t(`history.${scoreName(scoreOf(game, seat))}`, { opponent });
    const number = `${firstNumber + index}.`;
    return {
      line: `\`${number}\` ${result}\n-# ${gameTitle(t, game)} · ${relativeTime(game.endedAt)}`,
      option: { label: `${number} ${gameTitle(t, game)}`, value: game.id },
    };
  });
  return {
    components: [
      text(`### ${t('history.title')}`, ...entries.map(({ line }) => line)),
      select(
        IDS.historyPick.write({}),
        t('history.pick'),
        entries.map(({ option }) => option),
      ),
      ...pager(t, page, hasNext, (target) => IDS.history.write({ page: target })),
    ],
  };
}
