// One member's way through one exercise. Pure: each step gives the next attempt.
import { z } from 'zod';
import type { Tactic } from '../../computer/coach/tactics.js';
import type { Proof } from '../../computer/index.js';
import { createPosition, type Move, type Point, type Position, type Side } from '../../engine/index.js';
import { type Answer, follow, strategyOf } from '../../kinds/index.js';
import type { Exercise } from './exercise.js';
import { DIFFICULTIES, THEMES } from './puzzle.js';

const MOVES = z.array(z.int()).readonly();

/** The JSON in `attempts.state`. */
export const STORED_ATTEMPT = z.object({
  phase: z.discriminatedUnion('type', [
    z.object({ type: z.literal('solving'), hint: z.enum(['none', 'shape', 'point']) }),
    // `line` begins with the member's move, which is `not-it` unless a search has proved more about it.
    z.object({ type: z.literal('missed'), how: z.enum(['loses', 'draws', 'slower', 'not-it']), line: MOVES }),
    z.object({ type: z.literal('solution') }),
    z.object({ type: z.literal('solved') }),
  ]),
  /** The accepted moves, with the computer's replies. */
  played: MOVES,
  misses: z.int(),
  hadHint: z.boolean(),
  sawSolution: z.boolean(),
  /** The member had seen this puzzle before. */
  isRepeat: z.boolean(),
  /** What the attempt did to the member's puzzle rating and streak, once it has been rated. */
  change: z.object({ rating: z.number(), isProvisional: z.boolean(), gain: z.number(), streak: z.int() }).nullable(),
  isShared: z.boolean(),
  asText: z.boolean(),
  /** What the member asked for, which the next puzzle keeps to. */
  filter: z.object({ theme: z.enum(THEMES).nullable(), difficulty: z.enum(DIFFICULTIES).nullable() }),
  /** For a drill: how its board is turned, and any kind of mistake that the next one keeps to. */
  practice: z.object({ turn: z.int(), motif: z.string().nullable() }).optional(),
});

export interface Attempt extends Readonly<z.infer<typeof STORED_ATTEMPT>> {
  readonly slot: string;
  readonly puzzleId: string;
  /** Rises with every save. Each control names the step that it is for, so a second tap does nothing. */
  readonly step: number;
}
export type Phase = Attempt['phase'];
export type Filter = Attempt['filter'];

/** An exercise, and how far a member has got in it. */
export type Solving = { readonly exercise: Exercise; readonly attempt: Attempt };

const SOLVING: Phase = { type: 'solving', hint: 'none' };
const SOLVED: Phase = { type: 'solved' };

export function beginAttempt({ slot, id }: Exercise, terms: Pick<Attempt, 'isRepeat' | 'asText' | 'filter'>): Attempt {
  const untouched = { misses: 0, hadHint: false, sawSolution: false, change: null, isShared: false };
  return { slot, puzzleId: id, step: 0, phase: SOLVING, played: [], ...untouched, ...terms };
}

export function positionOf({ rules, moves }: Exercise, { played }: Attempt): Position {
  return createPosition(rules, [...moves, ...played]);
}

/** The right moves from where the member is. None once the last has been played. */
export function answersOf({ goal }: Exercise, { played, phase }: Attempt): readonly Answer[] {
  const isPlayedOut = phase.type === 'solved' && played.length > 0;
  return isPlayedOut ? [] : follow(goal.answers, played).answers;
}

/** A puzzle's answers may have changed since the attempt was stored. It then goes back to where they still agree. */
export function rewoundIfOutdated({ goal }: Exercise, attempt: Attempt): Attempt {
  const { played } = follow(goal.answers, attempt.played);
  const isInStep = attempt.phase.type === 'solved' || played.length === attempt.played.length;
  return isInStep ? attempt : { ...attempt, played, phase: SOLVING };
}

/** The move must be legal. */
export function afterPoint(exercise: Exercise, attempt: Attempt, point: Point): Attempt {
  const answer = answersOf(exercise, attempt).find(({ move }) => move === point);
  if (!answer) {
    const block = exercise.type === 'practice' ? exercise.drill.delays.find(({ move }) => move === point)?.reply : null;
    return missed(attempt, typeof block === 'number' ? [point, block] : [point]);
  }
  if (exercise.goal.type === 'spot') return { ...attempt, phase: SOLVED };
  return answer.reply === null
    ? { ...attempt, played: [...attempt.played, point], phase: SOLVED }
    : { ...attempt, played: [...attempt.played, point, answer.reply], phase: SOLVING };
}

/**
 * Adds to a miss what a search has proved about it. The proof is from the side of the opponent, who is now to move.
 * Where nothing is proved, a drill still shows the reply that the computer would play.
 */
export function withRefutation(attempt: Attempt, point: Point, { outcome, line }: Proof): Attempt {
  if (outcome === 'open' && !attempt.practice) return attempt;
  const how = ({ win: 'loses', draw: 'draws', loss: 'slower', open: 'not-it' } as const)[outcome];
  return { ...attempt, phase: { type: 'missed', how, line: how === 'slower' ? [point] : [point, ...line] } };
}

export function afterChoice({ goal }: Exercise, attempt: Attempt, side: Side): Attempt {
  return goal.type === 'colour' && goal.side === side ? { ...attempt, phase: SOLVED } : missed(attempt, []);
}

function missed(attempt: Attempt, line: readonly Move[]): Attempt {
  return { ...attempt, misses: attempt.misses + 1, phase: { type: 'missed', how: 'not-it', line } };
}

/** The shape that the solution's next move makes. Null unless the task is to win, since it would not help otherwise. */
export function shapeToHint(exercise: Exercise, attempt: Attempt): Tactic | null {
  const [{ move }] = answersOf(exercise, attempt);
  return exercise.goal.type === 'win' ? strategyOf(exercise).tacticOf(positionOf(exercise, attempt), move) : null;
}

/** The first hint names the shape, and the second the point. */
export function withHint(exercise: Exercise, attempt: Attempt): Attempt {
  const isFirst = attempt.phase.type === 'solving' && attempt.phase.hint === 'none';
  const hint = isFirst && shapeToHint(exercise, attempt) ? 'shape' : 'point';
  return { ...attempt, hadHint: true, phase: { type: 'solving', hint } };
}

/** Goes back to the position in which the member missed. */
export function tryingAgain(attempt: Attempt): Attempt {
  return { ...attempt, phase: SOLVING };
}

export function showingSolution(attempt: Attempt): Attempt {
  return { ...attempt, sawSolution: true, phase: { type: 'solution' } };
}

/** Whether the member's next move may still change their rating. */
function isRated(exercise: Exercise, { misses, hadHint, isRepeat, change }: Attempt): boolean {
  return 'puzzle' in exercise && misses === 0 && !hadHint && !isRepeat && !change;
}

/** What a step scores, if it ends an unaided first attempt. Giving up scores as a wrong move does. */
export function scoreOf(exercise: Exercise, before: Attempt, { phase }: Attempt): 0 | 1 | null {
  if (!isRated(exercise, before)) return null;
  return phase.type === 'solving' ? null : phase.type === 'solved' ? 1 : 0;
}

function isUnaided({ misses, hadHint, sawSolution }: Attempt): boolean {
  return misses === 0 && !hadHint && !sawSolution;
}

/** For a drill's schedule: whether a step solves it unaided, or ends the chance of that. Null if it does neither. */
export function gradeOf(before: Attempt, after: Attempt): boolean | null {
  if (!isUnaided(before) || before.phase.type === 'solved') return null;
  return isUnaided(after) ? after.phase.type === 'solved' || null : false;
}
