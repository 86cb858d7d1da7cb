// Everything a member does in an exercise that is open.
import { afterMove } from '../../../computer/search/contract.js';
import { PrivateBoard } from '../../../diagram/index.js';
import { button, notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { banAt, PASS, type Point, refusalOf, type Side } from '../../../engine/index.js';
import { strategyOf } from '../../../kinds/index.js';
import { messageOf } from '../../../setup-error.js';
import { SECOND } from '../../../time.js';
import { LINKS } from '../../links.js';
import { isCompetitivePosition } from '../../play/index.js';
import {
  type Attempt,
  afterChoice,
  afterPoint,
  type Phase,
  positionOf,
  type Solving,
  showingSolution,
  tryingAgain,
  withHint,
  withRefutation,
} from '../attempt.js';
import { USUAL_DAILY } from '../bank.js';
import { KEYS } from '../ids.js';
import { exerciseScreen } from '../messages/board.js';
import type { PuzzleParts } from '../parts.js';
import { isWithheld } from '../practice/exercise.js';
import { loadExercise, type OpenExercise } from '../showing.js';
import { lastSolving, touchSolver } from '../storage/solvers.js';
import { commitStep } from '../storage/steps.js';

/** A tap on a stone this soon after a move is the second half of a double tap. */
const DOUBLE_TAP = 2 * SECOND;

export const board: PrivateBoard<PuzzleParts, OpenExercise> = new PrivateBoard<PuzzleParts, OpenExercise>({
  keys: KEYS,
  load: loadExercise,
  touch: ({ database, now }, { caller }, slot) => touchSolver(database.db, caller, slot, now()),
  lastTouched: ({ database }, { caller }) => lastSolving(database.db, caller),
  describe(t, { exercise, attempt }) {
    const takesMove = attempt.phase.type !== 'solved' && exercise.goal.type !== 'colour';
    return { name: t(`move.to-${exercise.type}`), obstacle: takesMove ? null : t('move.not-taken') };
  },
  screen: exerciseScreen,
  look: ({ look }) => look,
  move: tryPoint,
  objection: async (parts, { t, caller }, { exercise }) =>
    exercise.type === 'practice' && (await isWithheld(parts, caller, exercise)) ? t('practice.withheld') : null,
  sayGone: showGone,
});

export const lastExercise = board.lastUsed;

/** The attempt was erased, or its puzzle has left the bank. */
export function showGone(exchange: Exchange): Promise<void> {
  const { t } = exchange;
  return exchange.respond(
    notice(t('puzzle.gone'), button(LINKS.puzzle.write({ kind: USUAL_DAILY }), t('button.puzzle'))),
  );
}

/** The handler of a button that changes the attempt. It does so only during one of these phases. */
function during<Values>(phases: readonly Phase['type'][], next: (from: Solving, values: Values) => Attempt) {
  return board.atStep<Values>(async (parts, exchange, open, values) => {
    if (phases.includes(open.attempt.phase.type)) await commitStep(parts, exchange.caller, open, next(open, values));
    await board.showSaved(parts, exchange, open.id);
  });
}

/** Judges a move. After a miss, the member need not press Try again first. */
async function tryPoint(parts: PuzzleParts, exchange: Exchange, open: OpenExercise, point: Point): Promise<void> {
  const { exercise, attempt } = open;
  if (attempt.phase.type === 'solved') return board.show(parts, exchange, open);
  if (open.isRewound) {
    // The move was meant for another position, so it is not judged.
    await commitStep(parts, exchange.caller, open, attempt);
    return board.showSaved(parts, exchange, open.id);
  }
  const position = positionOf(exercise, attempt);
  const refusal = point === PASS ? 'pass' : refusalOf(position, point);
  const isSecondTap = refusal === 'taken' && attempt.played.length > 0 && parts.now() - open.touchedAt < DOUBLE_TAP;
  if (isSecondTap && exchange.clicked) return board.show(parts, exchange, open);
  if (refusal === 'pass') return exchange.say('puzzle.no-pass');
  if (refusal) return exchange.tell(notice(open.look.refusalText(exchange.t, refusal, position)));
  const ban = exercise.goal.type !== 'spot' && banAt(position, point);
  if (ban) return exchange.tell(notice(`${exchange.t(`refusal.${ban}`)} ${exchange.t('puzzle.banned')}`));

  const judged = await commitStep(parts, exchange.caller, open, afterPoint(exercise, attempt, point));
  const needsRefuting = judged?.phase.type === 'missed' && judged.phase.line.length === 1 && exercise.type !== 'lesson';
  if (needsRefuting) await refute(parts, exchange, { exercise, attempt: judged }, point);
  await board.showSaved(parts, exchange, open.id);
}

/** Adds to a saved miss why the move fails. The miss is rated already, so a busy or broken computer only leaves out why. */
async function refute(parts: PuzzleParts, exchange: Exchange, missed: Solving, point: Point): Promise<void> {
  const { exercise, attempt } = missed;
  const { rules, moves, result } = afterMove(positionOf(exercise, attempt), point);
  if (result.status !== 'playing') return;
  if (attempt.practice && (await isCompetitivePosition(parts.games, exchange.caller, { rules, moves }))) return;
  let next = attempt;
  try {
    await parts.refuting.run(exchange.caller.userId, async () => {
      next = withRefutation(attempt, point, await parts.computer.prove(strategyOf(exercise), rules, moves));
    });
  } catch (error) {
    parts.log.warn({ error: messageOf(error) }, 'A wrong move was shown with no refutation');
  }
  if (next !== attempt) await commitStep(parts, exchange.caller, missed, next);
}

export const chooseColour = during<{ side: Side }>(['solving'], ({ exercise, attempt }, { side }) =>
  afterChoice(exercise, attempt, side),
);
export const giveHint = during(['solving'], ({ exercise, attempt }) => withHint(exercise, attempt));
export const tryAgain = during(['missed', 'solution'], ({ attempt }) => tryingAgain(attempt));
export const showSolution = during(['solving', 'missed'], ({ attempt }) => showingSolution(attempt));
