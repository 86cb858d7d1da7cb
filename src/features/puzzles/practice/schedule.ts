// When a drill comes back. Pure. The gaps are those of FSRS, a model of how memories fade.
import { fsrs, Rating } from 'ts-fsrs';
import type { Schema } from '../../../database/index.js';
import { DAY, MINUTE } from '../../../time.js';

export const SOLVES_TO_LEARN = 3;
export const AFTER_A_MISS = 10 * MINUTE;

export type Progress = Pick<Schema['drills'], 'run' | 'due_at' | 'graded_at' | 'stability' | 'difficulty'>;

const model = fsrs();

export function newProgress(dueAt: number | null): Progress {
  return { run: 0, due_at: dueAt, graded_at: null, stability: 0, difficulty: 0 };
}

export function graded(before: Progress, isSolved: boolean, now: number): Progress {
  const days = Math.max(0, Math.round((now - (before.graded_at ?? now)) / DAY));
  const memory = model.next_state(
    before.graded_at === null ? null : before,
    days,
    isSolved ? Rating.Good : Rating.Again,
  );
  const run = isSolved ? before.run + 1 : 0;
  // After many misses, the model would give the same gap of one day twice.
  const gap = isSolved ? Math.max(run, model.next_interval(memory.stability, days)) * DAY : AFTER_A_MISS;
  return { ...memory, run, graded_at: now, due_at: run < SOLVES_TO_LEARN ? now + gap : null };
}
