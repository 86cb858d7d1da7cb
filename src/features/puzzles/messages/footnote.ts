// The small print under a board that has no keys. It also lifts the buttons clear of the second half of a double tap.
import { relativeTime } from '../../../discord/formatting.js';
import type { Translate } from '../../../i18n/index.js';
import { ratingText } from '../../../scoring/standing.js';
import { DAY } from '../../../time.js';
import type { Showing } from '../showing.js';
import { nextTask } from './status.js';

export function footnoteOf(t: Translate, showing: Showing): string[] {
  const { exercise, attempt, daily } = showing;
  if (exercise.type === 'lesson') return [t('lesson.footnote')];
  const { theme, rating } = exercise.puzzle;
  const isOver = attempt.phase.type !== 'missed';
  return [
    countText(t, showing),
    isOver ? t('puzzle.facts', { theme: t(`theme.${theme}`), rating }) : nextTask(t, showing),
    ...(daily
      ? [
          t('daily.streak', { days: daily.daysInARow }),
          t('daily.next', { time: relativeTime((daily.today + 1) * DAY) }),
        ]
      : []),
  ];
}

/** The daily puzzle has a streak of its own, in days. */
function countText(t: Translate, { attempt: { change }, daily }: Showing): string {
  if (!change) return t('puzzle.unrated');
  const { rating, isProvisional, gain, streak } = change;
  const values = { rating: ratingText(rating, isProvisional), change: `${gain < 0 ? '−' : '+'}${Math.abs(gain)}` };
  return [t('puzzle.rating', values), ...(daily ? [] : [t('puzzle.streak', { streak })])].join(' · ');
}
