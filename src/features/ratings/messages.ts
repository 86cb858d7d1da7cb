import { type Message, section, text } from '../../discord/components.js';
import { mention } from '../../discord/formatting.js';
import { pager } from '../../discord/pager.js';
import type { Score } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { commandText, KINDS, type KindName, type Ladder } from '../../kinds/index.js';
import { countsPoints, isProvisional, type Rating, ratingText, type Tally } from '../../scoring/standing.js';
import type { StatsSection } from '../feature.js';
import { IDS } from './ids.js';
import type { Leaderboard } from './leaderboard.js';
import { bestLevelIn, type Stats } from './stats.js';

export function scoreName(score: Score | null): 'win' | 'loss' | 'draw' {
  return score === 1 ? 'win' : score === 0 ? 'loss' : 'draw';
}

function tallyText(t: Translate, { wins, losses, draws }: Tally): string {
  return t('stats.tally', { wins, losses, draws });
}

function ratingOf(rating: Rating): string {
  return `**${ratingText(rating.rating, isProvisional(rating))}**`;
}

function computerLines(t: Translate, levels: Stats['levels']): string[] {
  const best = bestLevelIn(levels);
  const records = levels.map((tally) => {
    const record = `${t(`level.${tally.level}`)}: ${tallyText(t, tally)}`;
    return tally.assistedWins > 0 ? `${record} (${t('stats.assisted', { wins: tally.assistedWins })})` : record;
  });
  return best ? [t('stats.best-level', { level: t(`level.${best}`) }), ...records] : records;
}

export function statsMessage(
  t: Translate,
  kind: KindName,
  userId: string,
  stats: Stats,
  others: readonly StatsSection[],
  progress: Message | null,
): Message {
  const { againstMembers, streak, rivals, formerRivals, levels, ratings } = stats;
  const values = { game: t(`name.${kind}`), player: mention(userId) };
  const listed = (heading: string, entries: readonly string[]): string[] =>
    entries.length > 0 ? [`**${heading}**`, ...entries.map((entry) => `- ${entry}`)] : [];
  const otherLines = others.flatMap(({ heading, entries }) => listed(heading, entries));
  const actionParts = others.flatMap(({ heading, actions = [] }) =>
    actions.length > 0
      ? [text(`**${heading}**`), ...actions.map((action) => section(text(action.text), action.button))]
      : [],
  );
  const variants = (KINDS[kind].variants ?? []).map(({ name }) => `\`rules:${name}\``);
  const variantsLine = variants.length > 0 && `-# ${t('stats.variants', { options: variants.join(' · ') })}`;
  if (!streak && levels.length === 0) {
    return {
      components: [
        text(t('stats.none', { ...values, command: commandText(kind, 'start') }), ...otherLines, variantsLine),
        ...actionParts,
      ],
    };
  }
  const record = streak ? [tallyText(t, againstMembers), t(`stats.streak-${scoreName(streak.score)}`, streak)] : [];
  return {
    files: progress?.files,
    components: [
      text(
        `### ${t('stats.title', values)}`,
        ...listed(t('stats.members'), record),
        ...listed(
          t('stats.ratings'),
          ratings.map((rating) => `${t(`name.${rating.ladder}`)}: ${ratingOf(rating)}`),
        ),
        ...listed(t('stats.rivals'), [
          ...rivals.map((rival) => `${mention(rival.userId)}: ${tallyText(t, rival)}`),
          ...(formerRivals ? [`${t('stats.former')}: ${tallyText(t, formerRivals)}`] : []),
        ]),
        ...listed(t('stats.computer'), computerLines(t, levels)),
        ...otherLines,
        ratings.some(isProvisional) && `-# ${t('stats.provisional')}`,
        variantsLine,
      ),
      ...(progress?.components ?? []),
      ...actionParts,
    ],
  };
}

export function leaderboardMessage(t: Translate, ladder: Ladder, viewerId: string, board: Leaderboard): Message {
  const { rows, own, page, pages } = board;
  const byPoints = countsPoints(ladder);
  const entry = (standing: Leaderboard['rows'][number]): string => {
    const { wins, losses, draws } = standing;
    const figure = byPoints ? `**${t('leaderboard.points', { points: standing.points })}**` : ratingOf(standing);
    return `\`${standing.place}.\` ${mention(standing.user_id)} ${figure} · ${t('leaderboard.tally', { wins, losses, draws })}`;
  };
  const player = mention(viewerId);
  const ownPlace = own ? t('leaderboard.own', { player, place: own.place }) : t('leaderboard.unplaced', { player });
  return {
    components: [
      text(
        `### ${t('leaderboard.title', { game: t(`name.${ladder}`) })}`,
        ...(rows.length > 0 ? rows.map(entry) : [t('leaderboard.empty')]),
        ...(rows.length === 0 || rows.some(({ user_id }) => user_id === viewerId) ? [] : ['', ownPlace]),
        `-# ${t(byPoints ? 'leaderboard.how-points' : 'leaderboard.how-rated')}`,
        rows.some(isProvisional) && `-# ${t('stats.provisional')}`,
        pages > 1 && `-# ${t('leaderboard.page', { page: page + 1, pages })}`,
      ),
      ...pager(t, page, page + 1 < pages, (target) => IDS.leaderboard.write({ ladder, page: target, owner: viewerId })),
    ],
  };
}
