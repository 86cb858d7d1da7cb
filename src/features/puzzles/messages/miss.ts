// Why a move was wrong. A puzzle answers in the terms of its task, and a lesson in those of the shape that it teaches.

import { tacticName } from '../../../boards/screens/names.js';
import { effectOf, type Tactic, tacticsIn } from '../../../computer/coach/tactics.js';
import { afterMove, lengthOf } from '../../../computer/search/contract.js';
import { lineText, moveName } from '../../../diagram/index.js';
import type { Line } from '../../../discord/components.js';
import type { Move } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { lineOf, strategyOf } from '../../../kinds/index.js';
import { answersOf, type Phase, positionOf, shapeToHint } from '../attempt.js';
import type { Showing } from '../showing.js';

type Miss = Phase & { type: 'missed' };

/** How much of a refutation is shown: the wrong move, and as many moves after it as a review shows at once. */
const REFUTATION_PLIES = 8;

/** What a lesson asks of the next move. In a run of fours, any four that wins will do. */
export function shapeToMake({ exercise, attempt }: Showing): Tactic | null {
  const shape = shapeToHint(exercise, attempt);
  return exercise.takesAnyFour && shape !== 'five' ? 'four' : shape;
}

/** The wrong move and the answers to it, to be drawn. In a lesson on blocking, the answer is the open four. */
export function missLine({ exercise, attempt }: Showing, { line }: Miss): readonly Move[] {
  if (exercise.type !== 'lesson' || exercise.goal.type !== 'defend') return line.slice(0, REFUTATION_PLIES);
  const after = afterMove(positionOf(exercise, attempt), line[0]);
  return [line[0], tacticsIn(strategyOf(exercise), after).indexOf('open-four')];
}

export function missText(t: Translate, showing: Showing, miss: Miss): Line[] {
  const { exercise, attempt } = showing;
  if (exercise.type === 'lesson') return [`❌ ${lessonMiss(t, showing, miss)}`];
  const isAsPlayed = exercise.type === 'practice' && attempt.played.length === 0 && miss.line[0] === exercise.played;
  return [...taskMiss(t, showing, miss), isAsPlayed && t('practice.as-played')];
}

function taskMiss(t: Translate, { exercise, attempt, look }: Showing, { how, line }: Miss): Line[] {
  const { goal } = exercise;
  const [move, reply] = line.map((each) => moveName(t, look, each));
  if (how === 'loses') return [`❌ ${t('puzzle.loses', { move, reply })}`, lineText(t, look, line, REFUTATION_PLIES)];
  const isDelay = exercise.type === 'practice' && exercise.drill.delays.some((delay) => delay.move === line[0]);
  if (goal.type !== 'win') return [`❌ ${t(isDelay ? 'practice.delays' : 'puzzle.no-defence', { move, reply })}`];
  if (how === 'draws') return [`❌ ${t('puzzle.draws', { move, reply })}`];
  const moves = lengthOf(lineOf(answersOf(exercise, attempt)));
  const verdict = t(goal.byThreats && moves > 2 ? 'puzzle.not-by-threats' : 'puzzle.not-in-time', { move, moves });
  return [`❌ ${verdict}`, how === 'slower' ? t('puzzle.wins-too') : line.length > 1 && t('practice.reply', { reply })];
}

function lessonMiss(t: Translate, showing: Showing, miss: Miss): string {
  const { exercise, attempt, look } = showing;
  const { goal, rules } = exercise;
  if (goal.type === 'colour') return t('lesson.wrong-colour');
  const [point] = miss.line;
  const [move, reply] = missLine(showing, miss).map((each) => moveName(t, look, each));
  if (goal.type === 'defend') return t('lesson.three-stands', { move, reply });
  if (goal.type === 'spot' && goal.decoys.length > 0) {
    return t(goal.decoys.includes(point) ? 'lesson.real-threes' : 'lesson.neither', { move });
  }
  const { makes, blocks } = effectOf(strategyOf(exercise), positionOf(exercise, attempt), point);
  const wanted = shapeToMake(showing);
  if (wanted === 'four' && (makes === 'four' || makes === 'four-three')) return t('lesson.fours-run-out', { move });
  const shape = (tactic: Tactic): string => tacticName(t, rules, tactic);
  return [
    wanted ? t('lesson.does-not-make', { move, shape: shape(wanted) }) : t('lesson.not-banned', { move }),
    wanted && blocks && t('hint.blocks', { shape: shape(blocks) }),
    makes && t('hint.makes', { shape: shape(makes) }),
  ]
    .filter(Boolean)
    .join(' ');
}
