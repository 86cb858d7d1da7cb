// How many days in a row a member has solved the daily puzzle.
import type { Db } from '../../database/index.js';
import { dailySlot } from './exercise.js';
import { dayOf } from './pick.js';
import { loadSolved } from './storage/attempts.js';

/** A puzzle counts only if it was solved on its own day. Today's does not break the run until the day is over. */
export async function daysInARow(db: Db, userId: string, today: number): Promise<number> {
  const onTime = [...(await loadSolved(db, userId, 'day'))].filter(
    ([slot, solvedAt]) => slot === dailySlot(dayOf(solvedAt)),
  );
  const days = new Set(onTime.map(([, solvedAt]) => dayOf(solvedAt)));
  const last = days.has(today) ? today : today - 1;
  let count = 0;
  while (days.has(last - count)) count++;
  return count;
}
