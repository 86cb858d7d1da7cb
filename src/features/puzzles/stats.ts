import type { Db } from '../../database/index.js';
import type { Translate } from '../../i18n/index.js';
import { KINDS, type KindName } from '../../kinds/index.js';
import { isProvisional, ratingText } from '../../scoring/standing.js';
import type { StatsSection } from '../feature.js';
import { LESSON_NAMES } from './exercise.js';
import { unsolvedLessons } from './storage/attempts.js';
import { loadRating } from './storage/ratings.js';

export async function puzzleStats(db: Db, t: Translate, kind: KindName, userId: string): Promise<StatsSection> {
  const record = await loadRating(db, userId, kind);
  const { tried, solved, streak, best_streak: best } = record;
  const total = LESSON_NAMES.length;
  const done = KINDS[kind].lessons ? total - (await unsolvedLessons(db, userId)).length : 0;
  const rated = [
    t('stats.puzzle-rating', { rating: ratingText(record.rating, isProvisional(record)) }),
    t('stats.puzzle-tally', { solved, tried }),
    t('stats.puzzle-streak', { streak, best }),
  ];
  const lessons = t('stats.lessons', { done, total });
  return { heading: t('stats.puzzles'), entries: [...(tried > 0 ? rated : []), ...(done > 0 ? [lessons] : [])] };
}
