// Loading all that an exercise's board shows: the stored attempt, the server's marks and the member's run of days.
import type { Db } from '../../database/index.js';
import type { Look } from '../../diagram/index.js';
import type { Exchange } from '../../discord/exchange.js';
import { KINDS, type KindName } from '../../kinds/index.js';
import { loadSettings } from '../settings/index.js';
import { type Attempt, rewoundIfOutdated, type Solving } from './attempt.js';
import { dailySlot, type Exercise, exerciseOf } from './exercise.js';
import type { PuzzleParts } from './parts.js';
import { dayOf } from './pick.js';
import { drillKeyOf, loadPractice } from './practice/exercise.js';
import { loadAttempt, loadSolved } from './storage/attempts.js';

export interface Showing extends Solving {
  /** With the server's marks, where they can be drawn. */
  readonly look: Look;
  /** For a daily puzzle that has been solved or given up. */
  readonly daily?: { readonly today: number; readonly daysInARow: number };
}

export interface OpenExercise extends Showing {
  readonly id: string;
  readonly step: number;
  readonly touchedAt: number;
  /** It has gone back some moves since it was saved, because the puzzle's answers have changed. */
  readonly isRewound: boolean;
}

async function storedExercise(parts: PuzzleParts, userId: string, attempt: Attempt): Promise<Exercise | null> {
  const { practice, puzzleId } = attempt;
  return practice ? loadPractice(parts, drillKeyOf(userId, puzzleId), () => practice.turn) : exerciseOf(attempt);
}

export async function loadExercise(parts: PuzzleParts, { caller }: Exchange, id: string): Promise<OpenExercise | null> {
  const { db } = parts.database;
  const saved = await loadAttempt(db, caller.userId, id);
  const exercise = saved && (await storedExercise(parts, caller.userId, saved.attempt));
  if (!exercise) return null;
  const attempt = rewoundIfOutdated(exercise, saved.attempt);
  const kind = KINDS[exercise.kind];
  const marks = kind.takesMarks ? (await loadSettings(db, caller.guildId)).marks : null;
  const look = kind.lookOf(exercise.rules, marks, attempt.asText);
  const open = { ...saved, id, step: attempt.step, exercise, attempt, look, isRewound: attempt !== saved.attempt };
  if (exercise.type !== 'daily' || attempt.phase.type === 'solving' || attempt.phase.type === 'missed') return open;
  const today = dayOf(parts.now());
  const isGivenUp = exercise.day === today && attempt.sawSolution;
  return {
    ...open,
    daily: { today, daysInARow: isGivenUp ? 0 : await daysInARow(db, caller.userId, exercise.kind, today) },
  };
}

/** A daily puzzle counts only if it was solved on its own day. Today's does not break the run until the day is over. */
async function daysInARow(db: Db, userId: string, kind: KindName, today: number): Promise<number> {
  const solvedAt = await loadSolved(db, userId, 'day');
  const counts = (day: number): boolean => {
    const time = solvedAt.get(dailySlot(kind, day));
    return time !== undefined && dayOf(time) === day;
  };
  const last = counts(today) ? today : today - 1;
  let count = 0;
  while (counts(last - count)) count++;
  return count;
}
