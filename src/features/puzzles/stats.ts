import type { Db } from '../../database/index.js';
import type { Translate } from '../../i18n/index.js';
import { KINDS, type KindName } from '../../kinds/index.js';
import { isProvisional, ratingText } from '../../scoring/standing.js';
import type { StatsSection } from '../feature.js';
import { LESSON_SLOTS } from './exercise.js';
import { solvedAmong } from './storage/attempts.js';
import { loadStanding } from './storage/ratings.js';

export async function statsOf(db: Db, t: Translate, kind: KindName, userId: string): Promise<StatsSection> {
  const standing = await loadStanding(db, userId, kind);
  const { tried, solved, streak, best_streak: best } = standing;
  const done = KINDS[kind].lessons ? (await solvedAmong(db, userId, LESSON_SLOTS)).length : 0;
  const rated = [
    t('stats.puzzle-rating', { rating: ratingText(standing.rating, isProvisional(standing)) }),
    t('stats.puzzle-tally', { solved, tried }),
    t('stats.puzzle-streak', { streak, best }),
  ];
  const lessons = t('stats.lessons', { done, total: LESSON_SLOTS.length });
  return { heading: t('stats.puzzles'), entries: [...(tried > 0 ? rated : []), ...(done > 0 ? [lessons] : [])] };
}
