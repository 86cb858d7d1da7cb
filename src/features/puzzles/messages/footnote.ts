// The small print under a board that has no keys. It also moves the buttons up, so that a double tap misses them.
import { relativeTime } from '../../../discord/formatting.js';
import type { Translate } from '../../../i18n/index.js';
import { ratingText } from '../../../scoring/standing.js';
import { DAY } from '../../../time.js';
import { practiceFootnote } from '../practice/messages.js';
import type { Showing } from '../showing.js';
import { nextTask } from './status.js';

export function footnoteOf(t: Translate, showing: Showing): string[] {
  const { exercise, attempt, daily } = showing;
  if (exercise.type === 'lesson') return [t('lesson.footnote')];
  const isOver = attempt.phase.type !== 'missed';
  if (exercise.type === 'practice')
    return [...(isOver ? [] : [nextTask(t, showing)]), ...practiceFootnote(t, exercise, showing.look, isOver)];
  const { theme, rating } = exercise.puzzle;
  const facts = isOver ? t('puzzle.facts', { theme: t(`theme.${theme}`), rating }) : nextTask(t, showing);
  const lines = [ratingLine(t, showing), facts];
  if (!daily) return lines;
  const time = relativeTime((daily.today + 1) * DAY);
  return [...lines, t('daily.streak', { days: daily.daysInARow }), t('daily.next', { time })];
}

/** The streak of puzzles is left out for the daily puzzle, which shows its streak of days instead. */
function ratingLine(t: Translate, { attempt: { change }, daily }: Showing): string {
  if (!change) return t('puzzle.unrated');
  const { rating, isProvisional, gain, streak } = change;
  const values = { rating: ratingText(rating, isProvisional), change: `${gain < 0 ? '−' : '+'}${Math.abs(gain)}` };
  return [t('puzzle.rating', values), ...(daily ? [] : [t('puzzle.streak', { streak })])].join(' · ');
}
