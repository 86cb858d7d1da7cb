// `/game history`: a member's finished games, a page at a time.
import { gameTitle, playerName } from '../../boards/screens/names.js';
import { notice, select, text } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import { relativeTime } from '../../discord/formatting.js';
import { pager } from '../../discord/pager.js';
import type { Over } from '../../game/game.js';
import { levelOf, otherSeat } from '../../game/players.js';
import { scoreOf, seatOf } from '../../game/state.js';
import { pastGameIds } from '../../scoring/records.js';
import { DAY, HOUR, MINUTE } from '../../time.js';
import { scoreName } from '../ratings/index.js';
import { IDS } from './ids.js';
import type { ReviewParts } from './parts.js';

const PAGE_SIZE = 10;

export async function showHistory(parts: ReviewParts, exchange: Exchange, asked: { page?: number }): Promise<void> {
  const { t, caller } = exchange;
  const page = Math.max(asked.page ?? 0, 0);
  const offset = page * PAGE_SIZE;
  // One more than a page tells whether there is a next page.
  const ids = await pastGameIds(parts.database.db, caller.userId, offset, PAGE_SIZE + 1);
  const games = await parts.games.loadFinished(ids.slice(0, PAGE_SIZE));
  if (games.length === 0) return exchange.respond(notice(t('history.empty')));
  const entries = games.map((game, index) => entryOf(exchange, game, offset + index + 1, parts.now()));
  const options = entries.map(({ option }) => option);
  await exchange.respond({
    components: [
      text(`### ${t('history.title')}`, ...entries.map(({ line }) => line)),
      select(IDS.historyPick.write({}), t('history.pick'), options),
      select(IDS.historyExport.write({}), t('history.pick-export'), options),
      ...pager(t, page, ids.length > PAGE_SIZE, (target) => IDS.history.write({ page: target })),
    ],
  });
}

/** A game's line in the list, and its option in the selects. */
function entryOf({ t, caller, interaction }: Exchange, game: Over, number: number, now: number) {
  const seat = seatOf(game, caller.userId) ?? 0;
  const level = levelOf(game.players[1]);
  const levelName = level && t(`level.${level}`);
  const opponent = levelName ? t('history.computer', { level: levelName }) : playerName(t, game, otherSeat(seat));
  const score = scoreName(scoreOf(game, seat));
  const assisted = score === 'win' && game.assistance ? ` · ${t('history.assisted')}` : '';
  const result = t(`history.${score}`, { opponent }) + assisted;
  const age = timeAgo(interaction.locale, now - game.endedAt);
  return {
    line: `\`${number}.\` ${result}\n-# ${gameTitle(t, game)} · ${relativeTime(game.endedAt)}`,
    option: {
      label: `${number}. ${t(`history.short-${score}`)} · ${gameTitle(t, game)}`,
      description: [levelName, t('history.moves', { moves: game.moves.length }), age].filter(Boolean).join(' · '),
      value: game.id,
    },
  };
}

/** In words, since a select's options cannot show Discord's timestamps. */
function timeAgo(locale: string, elapsed: number): string {
  const words = new Intl.RelativeTimeFormat(locale);
  if (elapsed >= DAY) return words.format(-Math.floor(elapsed / DAY), 'day');
  if (elapsed >= HOUR) return words.format(-Math.floor(elapsed / HOUR), 'hour');
  return words.format(-Math.max(Math.floor(elapsed / MINUTE), 1), 'minute');
}
