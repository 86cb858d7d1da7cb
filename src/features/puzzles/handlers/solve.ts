// Everything a member does in an exercise that is open.
import { moveRefusalText, tappedSlot } from '../../../diagram/index.js';
import { notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { banAt, PASS, type Point, parseMove, refusalOf, type Side } from '../../../engine/index.js';
import { HOUR, SECOND } from '../../../time.js';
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
import type { View } from '../messages/keys.js';
import { lookOf } from '../messages/words.js';
import type { PuzzleParts } from '../parts.js';
import { loadAttempt, type SavedAttempt, slotInUse } from '../storage/attempts.js';
import { commitStep } from '../storage/steps.js';
import { show, showGone } from './show.js';

type Open = SavedAttempt & { readonly exercise: Exercise };
type OnStep = { readonly slot: string; readonly step: number };
type StepHandler<Values> = (parts: PuzzleParts, exchange: Exchange, open: Open, values: Values) => Promise<void>;

/** A tap on a stone this soon after a move is the second half of a double tap. */
const DOUBLE_TAP = 2 * SECOND;
/** After this long, a `/move` is more likely meant for a game in another channel. */
const TYPING_LAPSES = HOUR;

async function load({ database }: PuzzleParts, { caller }: Exchange, slot: string): Promise<Open | null> {
  const saved = await loadAttempt(database.db, caller.userId, slot);
  const exercise = saved && exerciseOf(saved.attempt);
  return saved && exercise && { ...saved, exercise };
}

/** A slow answer may land on top of a later tap's, so whatever was saved meanwhile is shown after it. */
async function showOpen(parts: PuzzleParts, exchange: Exchange, open: Open | null, view: View = {}): Promise<void> {
  if (!open) return showGone(exchange);
  await show(exchange, open.exercise, open.attempt, { tappedSlot: tappedSlot(exchange), ...view });
  const latest = exchange.clicked && (await load(parts, exchange, open.attempt.slot));
  if (latest && latest.attempt.step !== open.attempt.step) await showOpen(parts, exchange, latest);
}

/** A control of an earlier step, be it a second tap or on an old message, only brings its message up to date. */
function during<Values>(
  phases: readonly Phase['type'][],
  handler: StepHandler<Values>,
): (parts: PuzzleParts, exchange: Exchange, values: OnStep & Values) => Promise<void> {
  return async (parts, exchange, values) => {
    const open = await load(parts, exchange, values.slot);
    const isCurrent = open?.attempt.step === values.step && phases.includes(open.attempt.phase.type);
    return isCurrent ? handler(parts, exchange, open, values) : showOpen(parts, exchange, open);
  };
}

/** Saves before it shows. */
async function advance(parts: PuzzleParts, exchange: Exchange, open: Open, next: Attempt): Promise<void> {
  const attempt = await commitStep(parts.database.db, exchange.caller, open.exercise, open.attempt, next, parts.now());
  await showOpen(parts, exchange, attempt ? { ...open, attempt } : await load(parts, exchange, next.slot));
}

async function tryPoint(parts: PuzzleParts, exchange: Exchange, open: Open, point: Point): Promise<void> {
  const { exercise, attempt } = open;
  const position = positionOf(exercise, attempt);
  const refusal = point === PASS ? 'pass' : refusalOf(position, point);
  const isSecondTap = refusal === 'taken' && attempt.played.length > 0 && parts.now() - open.touchedAt < DOUBLE_TAP;
  if (isSecondTap && exchange.clicked) return showOpen(parts, exchange, open);
  if (refusal === 'pass') return exchange.say('puzzle.no-pass');
  if (refusal) return exchange.tell(notice(moveRefusalText(exchange.t, lookOf(exercise), refusal)));
  const ban = exercise.goal.type !== 'spot' && banAt(position, point);
  if (ban) return exchange.tell(notice(`${exchange.t(`refusal.${ban}`)} ${exchange.t('puzzle.banned')}`));

  const known = afterKnownMove(exercise, attempt, point);
  if (known) return advance(parts, exchange, open, known);
  const busy = await parts.judging.run(`${exchange.caller.userId} ${attempt.slot}`, async () => {
    const proof = await parts.computer.prove(exercise.rules, [...position.moves, point]);
    await (proof
      ? advance(parts, exchange, open, afterProvedMove(attempt, point, proof))
      : exchange.say('refusal.engine-busy'));
  });
  // The first tap's verdict is about to redraw the message that the second was on.
  if (busy && !(busy === 'still-working' && exchange.clicked)) await exchange.say(`refusal.${busy}`);
}

export const tapPoint = during<{ point: Point }>(['solving'], (parts, exchange, open, { point }) =>
  tryPoint(parts, exchange, open, point),
);
export const pickPoint = during(['solving'], (parts, exchange, open) =>
  tryPoint(parts, exchange, open, Number(exchange.picked[0])),
);
/** With nothing picked, as for Back, the window returns. */
export const pickColumn = during(['solving'], (parts, exchange, open) => {
  const column = Number(exchange.picked[0]);
  const isOnBoard = Number.isInteger(column) && column >= 0 && column < open.exercise.rules.size;
  return showOpen(parts, exchange, open, { tappedSlot: null, pickedColumn: isOnBoard ? column : undefined });
});
export const chooseColour = during<{ side: Side }>(['solving'], (parts, exchange, open, { side }) =>
  advance(parts, exchange, open, afterChoice(open.exercise, open.attempt, side)),
);
export const giveHint = during(['solving'], (parts, exchange, open) =>
  advance(parts, exchange, open, withHint(open.exercise, open.attempt)),
);
export const tryAgain = during(['missed', 'solution'], (parts, exchange, open) =>
  advance(parts, exchange, open, tryingAgain(open.attempt)),
);
export const showSolution = during(['missed'], (parts, exchange, open) =>
  advance(parts, exchange, open, showingSolution(open.attempt)),
);

/** `/move`. After a miss it is also Try again. False if the member has nothing here that takes a move. */
export async function typeMove(parts: PuzzleParts, exchange: Exchange, typed: string): Promise<boolean> {
  const slot = await slotInUse(parts.database.db, exchange.caller, parts.now() - TYPING_LAPSES);
  const open = slot === null ? null : await load(parts, exchange, slot);
  if (!open || open.attempt.phase.type === 'solved' || open.exercise.goal.type === 'colour') return false;
  const look = lookOf(open.exercise);
  const parsed = parseMove(look.notation, look.size, typed);
  if (parsed.ok) await tryPoint(parts, exchange, open, parsed.move);
  else await exchange.tell(notice(moveRefusalText(exchange.t, look, parsed.refusal)));
  return true;
}
