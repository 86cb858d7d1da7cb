// A member's record, the leaderboard and the list of past games.
import { type Game, otherSeat, seatOf } from '../game/game.js';
import type { Kind } from '../game/setup.js';
import {
  isProvisional,
  type Ladder,
  type Leaderboard,
  type Rating,
  type Score,
  type Stats,
  scoreOf,
  type Tally,
} from '../game/standing.js';
import type { Translate } from '../i18n/index.js';
import {
  button,
  disabledIf,
  type Message,
  mention,
  notice,
  type Row,
  relativeTime,
  row,
  select,
  text,
} from './components.js';
import { componentId } from './ids.js';
import { gameTitle, playerName, ratingText } from './words.js';

function scoreName(score: Score | null): 'win' | 'loss' | 'draw' {
  return score === 1 ? 'win' : score === 0 ? 'loss' : 'draw';
}

function tallyText(t: Translate, { wins, losses, draws }: Tally): string {
  return t('stats.tally', { wins, losses, draws });
}

function ratingOf(rating: Rating): string {
  return `**${ratingText(rating.rating, isProvisional(rating))}**`;
}

function pager(t: Translate, page: number, hasNext: boolean, idOf: (page: number) => string): Row[] {
  if (page === 0 && !hasNext) return [];
  const previous = disabledIf(page === 0, button(idOf(page - 1), t('button.previous')));
  return [row(previous, disabledIf(!hasNext, button(idOf(page + 1), t('button.next'))))];
}

export function statsMessage(t: Translate, kind: Kind, userId: string, stats: Stats): Message {
  const { againstMembers, streak, rivals, levels, ratings } = stats;
  const values = { game: t(`name.${kind}`), player: mention(userId) };
  if (!streak && levels.length === 0) return notice(t('stats.none', { ...values, command: `\`/${kind} start\`` }));
  const section = (heading: string, entries: string[]): string[] =>
    entries.length > 0 ? [`**${heading}**`, ...entries.map((entry) => `- ${entry}`)] : [];
  const record = streak ? [tallyText(t, againstMembers), t(`stats.streak-${scoreName(streak.score)}`, streak)] : [];
  return {
    components: [
      text(
        `### ${t('stats.title', values)}`,
        ...section(t('stats.members'), record),
        ...section(
          t('stats.ratings'),
          ratings.map((rating) => `${t(`name.${rating.ladder}`)}: ${ratingOf(rating)}`),
        ),
        ...section(
          t('stats.rivals'),
          rivals.map((rival) => `${mention(rival.userId)}: ${tallyText(t, rival)}`),
        ),
        ...section(
          t('stats.computer'),
          levels.map((tally) => `${t(`level.${tally.level}`)}: ${tallyText(t, tally)}`),
        ),
        ratings.some(isProvisional) && `-# ${t('stats.provisional')}`,
      ),
    ],
  };
}

export function leaderboardMessage(t: Translate, ladder: Ladder, viewerId: string, board: Leaderboard): Message {
  const { rows, own, page, pages } = board;
  const byPoints = ladder === 'tictactoe';
  const entry = (standing: Leaderboard['rows'][number]): string => {
    const { wins, losses, draws } = standing;
    const figure = byPoints ? `**${t('leaderboard.points', { points: standing.rating })}**` : ratingOf(standing);
    return `\`${standing.place}.\` ${mention(standing.userId)} ${figure} · ${t('leaderboard.tally', { wins, losses, draws })}`;
  };
  const player = mention(viewerId);
  return {
    components: [
      text(
        `### ${t('leaderboard.title', { game: t(`name.${ladder}`) })}`,
        ...(rows.length > 0 ? rows.map(entry) : [t('leaderboard.empty')]),
        rows.length > 0 && '',
        rows.length > 0 &&
          (own ? t('leaderboard.own', { player, place: own.place }) : t('leaderboard.unplaced', { player })),
        `-# ${t(byPoints ? 'leaderboard.how-points' : 'leaderboard.how-rated')}`,
        rows.some(isProvisional) && `-# ${t('stats.provisional')}`,
        pages > 1 && `-# ${t('leaderboard.page', { page: page + 1, pages })}`,
      ),
      ...pager(t, page, page + 1 < pages, (target) => componentId('leaderboard', ladder, target, viewerId)),
    ],
  };
}

export interface HistoryPage {
  readonly games: readonly Game[];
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
    const { level } = game.setup;
    const opponent = level
      ? t('history.computer', { level: t(`level.${level}`) })
      : playerName(t, game, otherSeat(seat));
    const result = t(`history.${scoreName(scoreOf(game, seat))}`, { opponent });
    const number = `${firstNumber + index}.`;
    return {
      line: `\`${number}\` ${result}\n-# ${gameTitle(t, game)} · ${relativeTime(game.endedAt ?? 0)}`,
      option: { label: `${number} ${gameTitle(t, game)}`, value: game.id },
    };
  });
  return {
    components: [
      text(`### ${t('history.title')}`, ...entries.map(({ line }) => line)),
      select(
        componentId('history-pick'),
        t('history.pick'),
        entries.map(({ option }) => option),
      ),
      ...pager(t, page, hasNext, (target) => componentId('history', target)),
    ],
  };
}
