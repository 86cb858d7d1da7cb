// Everything a member does in an exercise that is open.
import { afterMove } from '../../../computer/search/contract.js';
import { type MoveTarget, PrivateBoard, TYPING_LAPSES } from '../../../diagram/index.js';
import { button, notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { banAt, PASS, type Point, refusalOf, type Side } from '../../../engine/index.js';
import { strategyOf } from '../../../kinds/index.js';
import { messageOf } from '../../../setup-error.js';
import { SECOND } from '../../../time.js';
import { LINKS } from '../../links.js';
import {
  type Attempt,
  afterChoice,
  afterPoint,
  inStep,
  type Phase,
  positionOf,
  showingSolution,
  tryingAgain,
  withHint,
  withRefutation,
} from '../attempt.js';
import { DAILY_KIND } from '../bank.js';
import { type Exercise, exerciseOf } from '../exercise.js';
import { KEYS } from '../ids.js';
import { exerciseScreen } from '../messages/board.js';
import type { PuzzleParts } from '../parts.js';
import { type Showing, showingOf } from '../showing.js';
import { loadAttempt } from '../storage/attempts.js';
import { lastSolving, touchSolver } from '../storage/solvers.js';
import { commitStep } from '../storage/steps.js';

type Open = Showing & {
  readonly id: string;
  readonly step: number;
  readonly touchedAt: number;
  /** It has gone back some moves since it was saved, because the puzzle's answers have changed. */
  readonly isRewound: boolean;
};

/** A tap on a stone this soon after a move is the second half of a double tap. */
const DOUBLE_TAP = 2 * SECOND;

export const board: PrivateBoard<PuzzleParts, Open> = new PrivateBoard<PuzzleParts, Open>({
  load,
  touch: ({ database, now }, { caller }, slot) => touchSolver(database.db, caller, slot, now()),
  screen: exerciseScreen,
  look: ({ look }) => look,
  move: tryPoint,
  sayGone: showGone,
});

async function opened(
  parts: PuzzleParts,
  { caller }: Exchange,
  exercise: Exercise,
  attempt: Attempt,
  touchedAt: number = parts.now(),
): Promise<Open> {
  const showing = await showingOf(parts, caller, exercise, inStep(exercise, attempt));
  return { ...showing, id: attempt.slot, step: attempt.step, touchedAt, isRewound: showing.attempt !== attempt };
}

async function load(parts: PuzzleParts, exchange: Exchange, slot: string): Promise<Open | null> {
  const saved = await loadAttempt(parts.database.db, exchange.caller.userId, slot);
  const exercise = saved && exerciseOf(saved.attempt);
  return saved && exercise && opened(parts, exchange, exercise, saved.attempt, saved.touchedAt);
}

export async function showOpened(
  parts: PuzzleParts,
  exchange: Exchange,
  exercise: Exercise,
  attempt: Attempt,
): Promise<void> {
  await board.show(parts, exchange, await opened(parts, exchange, exercise, attempt), { tappedKey: null });
}

/** The attempt was erased, or its puzzle has left the bank. */
export function showGone(exchange: Exchange): Promise<void> {
  const { t } = exchange;
  return exchange.respond(
    notice(t('puzzle.gone'), button(LINKS.puzzle.write({ kind: DAILY_KIND.name }), t('button.puzzle'))),
  );
}

/** Null if another tap came first. */
async function save(parts: PuzzleParts, exchange: Exchange, open: Open, next: Attempt): Promise<Open | null> {
  const attempt = await commitStep(parts.database.db, exchange.caller, open.exercise, open.attempt, next, parts.now());
  return attempt && opened(parts, exchange, open.exercise, attempt);
}

/** A button that takes the attempt one step on from one of these phases. */
function during<Values>(phases: readonly Phase['type'][], next: (open: Open, values: Values) => Attempt) {
  return board.atStep<Values>(async (parts, exchange, open, values) => {
    const saved = phases.includes(open.attempt.phase.type)
      ? await save(parts, exchange, open, next(open, values))
      : open;
    await board.show(parts, exchange, saved ?? (await load(parts, exchange, open.id)));
  });
}

/** After a miss, a move is also Try again. */
async function tryPoint(parts: PuzzleParts, exchange: Exchange, open: Open, point: Point): Promise<void> {
  const { exercise, attempt } = open;
  if (attempt.phase.type === 'solved') return board.show(parts, exchange, open);
  // The move was meant for another position, so it is not judged.
  if (open.isRewound) return board.show(parts, exchange, (await save(parts, exchange, open, attempt)) ?? open);
  const position = positionOf(exercise, attempt);
  const refusal = point === PASS ? 'pass' : refusalOf(position, point);
  const isSecondTap = refusal === 'taken' && attempt.played.length > 0 && parts.now() - open.touchedAt < DOUBLE_TAP;
  if (isSecondTap && exchange.clicked) return board.show(parts, exchange, open);
  if (refusal === 'pass') return exchange.say('puzzle.no-pass');
  if (refusal) return exchange.tell(notice(open.look.refusalText(exchange.t, refusal)));
  const ban = exercise.goal.type !== 'spot' && banAt(position, point);
  if (ban) return exchange.tell(notice(`${exchange.t(`refusal.${ban}`)} ${exchange.t('puzzle.banned')}`));

  const judged = await save(parts, exchange, open, afterPoint(exercise, attempt, point));
  const isMiss = judged?.attempt.phase.type === 'missed' && exercise.type !== 'lesson';
  const shown = isMiss ? await refuted(parts, exchange, judged, point) : judged;
  await board.show(parts, exchange, shown ?? (await load(parts, exchange, open.id)));
}

/** The verdict is saved already. A search only adds why, so a busy or broken computer changes nothing that counts. */
async function refuted(parts: PuzzleParts, exchange: Exchange, open: Open, point: Point): Promise<Open | null> {
  const { rules, moves, result } = afterMove(positionOf(open.exercise, open.attempt), point);
  if (result.status !== 'playing') return open;
  let next = open.attempt;
  await parts.refuting
    .run(exchange.caller.userId, async () => {
      next = withRefutation(open.attempt, point, await parts.computer.prove(strategyOf(open.exercise), rules, moves));
    })
    .catch((error: unknown) =>
      parts.log.warn({ error: messageOf(error) }, 'A wrong move was shown with no refutation'),
    );
  return next === open.attempt ? load(parts, exchange, open.id) : save(parts, exchange, open, next);
}

export const chooseColour = during<{ side: Side }>(['solving'], ({ exercise, attempt }, { side }) =>
  afterChoice(exercise, attempt, side),
);
export const giveHint = during(['solving'], ({ exercise, attempt }) => withHint(exercise, attempt));
export const tryAgain = during(['missed', 'solution'], ({ attempt }) => tryingAgain(attempt));
export const showSolution = during(['solving', 'missed'], ({ attempt }) => showingSolution(attempt));

/** The exercise that the member touched last, if that was lately and in this channel. */
export async function lastExercise(parts: PuzzleParts, exchange: Exchange): Promise<MoveTarget | null> {
  const last = await lastSolving(parts.database.db, exchange.caller);
  const open = last && last.at >= parts.now() - TYPING_LAPSES ? await load(parts, exchange, last.slot) : null;
  if (!last || !open) return null;
  const takesMove = open.attempt.phase.type !== 'solved' && open.exercise.goal.type !== 'colour';
  return {
    name: exchange.t(`move.to-${open.exercise.type}`),
    look: open.look,
    usedAt: last.at,
    obstacle: takesMove ? null : exchange.t('move.not-taken'),
    keyId: KEYS.on(open).move,
    type: (typed) => (takesMove ? board.type(parts, exchange, open, typed) : exchange.say('move.not-taken')),
  };
}
