// An exercise is a puzzle, a daily puzzle, a lesson or a drill. Its slot is the key under which a member's attempt is stored.

import type { Drill } from '../../computer/index.js';
import type { Move } from '../../engine/index.js';
import type { Over } from '../../game/game.js';
import type { KindName, Lesson, LessonName } from '../../kinds/index.js';
import { KIND_LIST } from '../../kinds/list.js';
import { bank, USUAL_DAILY } from './bank.js';
import type { Progress } from './practice/schedule.js';
import type { DrillKey } from './practice/storage.js';
import type { Puzzle } from './puzzle.js';

/** A drill's slot is this, and then its id. */
export const PRACTICE_SLOT = 'practice.';

/** A drill. Its moves are those of the board as it is shown. */
interface Practice {
  readonly type: 'practice';
  readonly key: DrillKey;
  readonly game: Over;
  readonly drill: Drill;
  readonly progress: Progress;
  /** The move that was played in the game. */
  readonly played: Move;
  readonly isTurned: boolean;
}

export type Exercise = Lesson & { readonly id: string; readonly kind: KindName; readonly slot: string } & (
    | { readonly type: 'puzzle'; readonly puzzle: Puzzle }
    | { readonly type: 'daily'; readonly puzzle: Puzzle; readonly day: number }
    | { readonly type: 'lesson'; readonly name: LessonName }
    | Practice
  );

/** The lessons of every kind, in the order in which they are taught. */
export const LESSONS = Object.fromEntries(
  KIND_LIST.flatMap(({ name: kind, lessons = {} }) =>
    Object.entries(lessons).map(([name, lesson]) => [name, { ...lesson, kind }]),
  ),
) as Record<LessonName, Lesson & { readonly kind: KindName }>;
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];

export function puzzleExercise(puzzle: Puzzle): Exercise {
  return { ...puzzle, type: 'puzzle', slot: `puzzle.${puzzle.id}`, puzzle };
}

export function dailySlot(kind: KindName, day: number): string {
  return kind === USUAL_DAILY ? `day.${day}` : `day.${day}.${kind}`;
}

export function dailyExercise(day: number, puzzle: Puzzle): Exercise {
  return { ...puzzle, type: 'daily', slot: dailySlot(puzzle.kind, day), puzzle, day };
}

export function lessonExercise(name: LessonName): Exercise {
  return { ...LESSONS[name], type: 'lesson', slot: `lesson.${name}`, id: name, name };
}

/** The puzzle or lesson that a stored attempt is for. Null if this release does not have it. */
export function exerciseOf({ slot, puzzleId }: { slot: string; puzzleId: string }): Exercise | null {
  const [type, detail] = slot.split('.');
  const name = LESSON_NAMES.find((known) => known === detail);
  if (type === 'lesson') return name ? lessonExercise(name) : null;
  const puzzle = bank().get(puzzleId);
  if (!puzzle) return null;
  return type === 'day' ? dailyExercise(Number(detail), puzzle) : puzzleExercise(puzzle);
}
