// What an exercise's board shows that is not stored with the attempt.
import type { Look } from '../../diagram/index.js';
import type { Caller } from '../../discord/caller.js';
import { KINDS } from '../../kinds/index.js';
import { loadSettings } from '../settings/index.js';
import type { Solving } from './attempt.js';
import type { PuzzleParts } from './parts.js';
import { dayOf } from './pick.js';
import { daysInARow } from './streak.js';

export interface Showing extends Solving {
  /** With the server's marks, where they can be drawn. */
  readonly look: Look;
  /** For a daily puzzle that has been solved, missed or given up. */
  readonly daily?: { readonly today: number; readonly daysInARow: number };
}

export async function showingOf({ database, now }: PuzzleParts, caller: Caller, solving: Solving): Promise<Showing> {
  const { exercise, attempt } = solving;
  const [kind, today] = [KINDS[exercise.kind], dayOf(now())];
  const marks = kind.takesMarks ? (await loadSettings(database.db, caller.guildId)).marks : null;
  const look = kind.lookOf(exercise.rules, marks, attempt.asText);
  if (exercise.type !== 'daily' || attempt.phase.type === 'solving') return { exercise, attempt, look };
  const isGivenUp = exercise.day === today && attempt.sawSolution;
  const days = isGivenUp ? 0 : await daysInARow(database.db, caller.userId, today);
  return { exercise, attempt, look, daily: { today, daysInARow: days } };
}
