// Everything a member does in an exercise that is open.
import { moveRefusalText, PrivateBoard, TYPING_LAPSES } from '../../../diagram/index.js';
import { button, notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { banAt, PASS, type Point, refusalOf, type Side } from '../../../engine/index.js';
import { SECOND } from '../../../time.js';
import { PUZZLE_ID } from '../../play/index.js';
import {
  type Attempt,
  afterChoice,
  afterKnownMove,
  afterProvedMove,
  type Phase,
  positionOf,
  showingSolution,
  tryingAgain,
  withHint,
} from '../attempt.js';
import { type Exercise, exerciseOf } from '../exercise.js';
import { exerciseScreen } from '../messages/board.js';
import { lookOf } from '../messages/status.js';
import type { PuzzleParts } from '../parts.js';
import { loadAttempt, type SavedAttempt } from '../storage/attempts.js';
import { lastSolving } from '../storage/solvers.js';
import { commitStep } from '../storage/steps.js';

type Open = SavedAttempt & { readonly id: string; readonly step: number; readonly exercise: Exercise };

/** A tap on a stone this soon after a move is the second half of a double tap. */
const DOUBLE_TAP = 2 * SECOND;

export const board: PrivateBoard<PuzzleParts, Open> = new PrivateBoard({
  load,
  screen: (t, { exercise, attempt }, view) => exerciseScreen(t, exercise, attempt, view),
  look: ({ exercise }) => lookOf(exercise),
  move: tryPoint,
  sayGone: showGone,
});

async function load({ database }: PuzzleParts, { caller }: Exchange, slot: string): Promise<Open | null> {
  const saved = await loadAttempt(database.db, caller.userId, slot);
  const exercise = saved && exerciseOf(saved.attempt);
  return saved && exercise && { ...saved, id: slot, step: saved.attempt.step, exercise };
}

/** The attempt was erased, or its puzzle has left the bank. */
export function showGone(exchange: Exchange): Promise<void> {
  const { t } = exchange;
  return exchange.respond(notice(t('puzzle.gone'), button(PUZZLE_ID.write({ kind: 'gomoku' }), t('button.puzzle'))));
}

/** Saves before it shows. */
async function advance(parts: PuzzleParts, exchange: Exchange, open: Open, next: Attempt): Promise<void> {
  const attempt = await commitStep(parts.database.db, exchange.caller, open.exercise, open.attempt, next, parts.now());
  const saved = attempt ? { ...open, step: attempt.step, attempt } : await load(parts, exchange, open.id);
  await board.show(parts, exchange, saved);
}

/** A button that takes the attempt one step on from one of these phases. */
function during<Values>(phases: readonly Phase['type'][], next: (open: Open, values: Values) => Attempt) {
  return board.atStep<Values>((parts, exchange, open, values) =>
    phases.includes(open.attempt.phase.type)
      ? advance(parts, exchange, open, next(open, values))
      : board.show(parts, exchange, open),
  );
}

async function tryPoint(parts: PuzzleParts, exchange: Exchange, open: Open, point: Point): Promise<void> {
  const { exercise, attempt } = open;
  if (exchange.clicked && attempt.phase.type !== 'solving') return board.show(parts, exchange, open);
  const position = positionOf(exercise, attempt);
  const refusal = point === PASS ? 'pass' : refusalOf(position, point);
  const isSecondTap = refusal === 'taken' && attempt.played.length > 0 && parts.now() - open.touchedAt < DOUBLE_TAP;
  if (isSecondTap && exchange.clicked) return board.show(parts, exchange, open);
  if (refusal === 'pass') return exchange.say('puzzle.no-pass');
  if (refusal) return exchange.tell(notice(moveRefusalText(exchange.t, lookOf(exercise), refusal)));
  const ban = exercise.goal.type !== 'spot' && banAt(position, point);
  if (ban) return exchange.tell(notice(`${exchange.t(`refusal.${ban}`)} ${exchange.t('puzzle.banned')}`));

  const known = afterKnownMove(exercise, attempt, point);
  if (known) return advance(parts, exchange, open, known);
  const busy = await parts.judging.run(`${exchange.caller.userId} ${attempt.slot}`, async () => {
    const proof = await parts.computer.prove(exercise.rules, [...position.moves, point]);
    await advance(parts, exchange, open, afterProvedMove(attempt, point, proof));
  });
  // The first tap's verdict is about to redraw the message that the second was on.
  if (busy && !(busy === 'still-working' && exchange.clicked)) await exchange.say(`refusal.${busy}`);
}

export const chooseColour = during<{ side: Side }>(['solving'], ({ exercise, attempt }, { side }) =>
  afterChoice(exercise, attempt, side),
);
export const giveHint = during(['solving'], ({ exercise, attempt }) => withHint(exercise, attempt));
export const tryAgain = during(['missed', 'solution'], ({ attempt }) => tryingAgain(attempt));
export const showSolution = during(['missed'], ({ attempt }) => showingSolution(attempt));

/** `/move`. After a miss it is also Try again. False if the member has nothing here that takes a move. */
export async function typeMove(parts: PuzzleParts, exchange: Exchange, typed: string): Promise<boolean> {
  const last = await lastSolving(parts.database.db, exchange.caller);
  const open = last && last.at >= parts.now() - TYPING_LAPSES ? await load(parts, exchange, last.slot) : null;
  if (!open || open.attempt.phase.type === 'solved' || open.exercise.goal.type === 'colour') return false;
  await board.type(parts, exchange, open, typed);
  return true;
}
