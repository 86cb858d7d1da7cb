// One member's way through one exercise. Pure: each step gives the next attempt.
import { afterMove } from '../../computer/contract.js';
import type { Proof } from '../../computer/index.js';
import { type Tactic, tacticOf } from '../../computer/tactics.js';
import { createPosition, type Move, type Point, type Position, type Side } from '../../engine/index.js';
import type { Exercise } from './exercise.js';
import type { Filter } from './pick.js';

export type Phase =
  | { readonly type: 'solving'; readonly hint: 'none' | 'shape' | 'point' }
  /** `line` begins with the member's move. An `unsettled` one is not known to be wrong; `not-it` needs no search. */
  | {
      readonly type: 'missed';
      readonly how: 'loses' | 'draws' | 'unsettled' | 'not-it';
      readonly line: readonly Move[];
    }
  | { readonly type: 'solution' }
  | { readonly type: 'solved' };

/** What an attempt did to the member's standing. */
export interface Change {
  readonly rating: number;
  readonly isProvisional: boolean;
  readonly gain: number;
  readonly streak: number;
}

export interface Attempt {
  readonly slot: string;
  readonly puzzleId: string;
  /** Rises with every save. Each control names it, so a second tap finds it gone by. */
  readonly step: number;
  readonly phase: Phase;
  /** The accepted moves, with the computer's replies. */
  readonly played: readonly Move[];
  /** A proved way on from there. A member who follows it needs no search. */
  readonly line: readonly Move[];
  readonly misses: number;
  readonly hadHint: boolean;
  readonly sawSolution: boolean;
  /** They had seen this puzzle before. */
  readonly isRepeat: boolean;
  readonly change: Change | null;
  readonly isShared: boolean;
  readonly asText: boolean;
  /** For the next puzzle. */
  readonly filter: Filter;
}

const SOLVING: Phase = { type: 'solving', hint: 'none' };
const SOLVED: Phase = { type: 'solved' };

export function beginAttempt(
  { slot, id, goal }: Exercise,
  terms: Pick<Attempt, 'isRepeat' | 'asText' | 'filter'>,
): Attempt {
  const line = 'line' in goal ? goal.line : goal.answers.slice(0, 1);
  const untouched = { misses: 0, hadHint: false, sawSolution: false, change: null, isShared: false };
  return { slot, puzzleId: id, step: 0, phase: SOLVING, played: [], line, ...untouched, ...terms };
}

export function positionOf({ rules, moves }: Exercise, { played }: Attempt): Position {
  return createPosition(rules, [...moves, ...played]);
}

/** The attempt after a legal move, or null if that takes a search of the position after it. */
export function afterKnownMove(exercise: Exercise, attempt: Attempt, point: Point): Attempt | null {
  const { goal } = exercise;
  if (goal.type === 'spot' || goal.type === 'colour') {
    return goal.type === 'spot' && goal.answers.includes(point)
      ? { ...attempt, phase: SOLVED }
      : missed(attempt, 'not-it', [point]);
  }
  if (goal.type === 'defend') return goal.answers.includes(point) ? accepted(attempt, [point]) : null;
  if (point === attempt.line[0]) return accepted(attempt, attempt.line);
  return afterMove(positionOf(exercise, attempt), point).result.status === 'win' ? accepted(attempt, [point]) : null;
}

/** `proof` is the opponent's, who is now to move. */
export function afterProvedMove(attempt: Attempt, point: Point, { outcome, line }: Proof): Attempt {
  if (outcome === 'loss') return accepted(attempt, [point, ...line]);
  const how = ({ win: 'loses', draw: 'draws', open: 'unsettled' } as const)[outcome];
  return missed(attempt, how, [point, ...line]);
}

export function afterChoice({ goal }: Exercise, attempt: Attempt, side: Side): Attempt {
  return goal.type === 'colour' && goal.answer === side ? { ...attempt, phase: SOLVED } : missed(attempt, 'not-it', []);
}

function accepted(attempt: Attempt, line: readonly Move[]): Attempt {
  const played = [...attempt.played, ...line.slice(0, 2)];
  return { ...attempt, played, line: line.slice(2), phase: line.length > 2 ? SOLVING : SOLVED };
}

function missed(attempt: Attempt, how: (Phase & { type: 'missed' })['how'], line: readonly Move[]): Attempt {
  return { ...attempt, misses: attempt.misses + 1, phase: { type: 'missed', how, line } };
}

/** What the next move of the solution makes, if that is a help. */
export function shapeToHint(exercise: Exercise, attempt: Attempt): Tactic | null {
  return exercise.goal.type === 'win' ? tacticOf(positionOf(exercise, attempt), attempt.line[0]) : null;
}

/** The first hint names the shape, and the second the point. */
export function withHint(exercise: Exercise, attempt: Attempt): Attempt {
  const isFirst = attempt.phase.type === 'solving' && attempt.phase.hint === 'none';
  const hint = isFirst && shapeToHint(exercise, attempt) ? 'shape' : 'point';
  return { ...attempt, hadHint: true, phase: { type: 'solving', hint } };
}

/** From where the miss was made. */
export function tryingAgain(attempt: Attempt): Attempt {
  return { ...attempt, phase: SOLVING };
}

export function showingSolution(attempt: Attempt): Attempt {
  return { ...attempt, sawSolution: true, phase: { type: 'solution' } };
}

/** Whether what the member does next may still count. */
function isRated(exercise: Exercise, { misses, hadHint, isRepeat, change }: Attempt): boolean {
  return exercise.type !== 'lesson' && misses === 0 && !hadHint && !isRepeat && !change;
}

/** What a step scores, if it ends an unaided first attempt. */
export function scoreOf(exercise: Exercise, before: Attempt, { phase }: Attempt): 0 | 1 | null {
  if (!isRated(exercise, before)) return null;
  if (phase.type === 'solved') return 1;
  return phase.type === 'missed' && phase.how !== 'unsettled' ? 0 : null;
}
