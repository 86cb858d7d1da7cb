// The small print under a board that has no keys. It lifts the buttons by about two lines, so that a double tap misses them.
import type { Translate } from '../../../i18n/index.js';
import { gainText, ratingText } from '../../../scoring/standing.js';
import { practiceStanding } from '../practice/messages.js';
import type { Showing } from '../showing.js';

export function footnoteOf(t: Translate, showing: Showing): string[] {
  const { exercise, attempt } = showing;
  if (exercise.type === 'lesson') return [t('lesson.footnote')];
  if (exercise.type === 'practice') return [practiceStanding(t, exercise)];
  const { theme, rating } = exercise.puzzle;
  // The theme would be a hint for another try.
  const isOver = attempt.phase.type !== 'missed';
  return [ratingLine(t, showing), ...(isOver ? [t('puzzle.facts', { theme: t(`theme.${theme}`), rating })] : [])];
}

/** The streak of puzzles is left out for the daily puzzle, which shows its streak of days instead. */
function ratingLine(t: Translate, { attempt: { change }, exercise }: Showing): string {
  if (!change) return t('puzzle.unrated');
  const { rating, isProvisional, gain, streak } = change;
  const values = { rating: ratingText(rating, isProvisional), change: gainText(gain) };
  return [t('puzzle.rating', values), ...(exercise.type === 'daily' ? [] : [t('puzzle.streak', { streak })])].join(
    ' · ',
  );
}
