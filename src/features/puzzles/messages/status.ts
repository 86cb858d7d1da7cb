// What an exercise's board says: its title, its task, and how the member stands.

import { rulesTitle, tacticName } from '../../../boards/screens/names.js';
import { lengthOf } from '../../../computer/search/contract.js';
import { type Look, lineText, moveName, sideName } from '../../../diagram/index.js';
import { BUTTONS_A_ROW, type Line } from '../../../discord/components.js';
import { relativeTime } from '../../../discord/formatting.js';
import { banAt, type Move, type Point, sideOfMove } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { type Answer, KINDS, lineOf } from '../../../kinds/index.js';
import { DAY } from '../../../time.js';
import { answersOf, positionOf, shapeToHint } from '../attempt.js';
import { type Exercise, LESSON_NAMES } from '../exercise.js';
import { defenceRemark, defenceTask, mistakeLine, practiceHeading } from '../practice/messages.js';
import { difficultyOf, isUnproved } from '../puzzle.js';
import type { Showing } from '../showing.js';
import { missText, shapeToMake } from './miss.js';

export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function titleOf(t: Translate, exercise: Exercise): string {
  if (exercise.type === 'practice') return t('practice.title');
  if (exercise.type !== 'lesson') {
    return exercise.type === 'daily' ? t('daily.title', { date: dateOf(exercise.day) }) : t('puzzle.title');
  }
  const number = LESSON_NAMES.indexOf(exercise.name) + 1;
  return t('lesson.title', { number, total: LESSON_NAMES.length, name: t(`lesson.${exercise.name}`) });
}

export function headingOf(t: Translate, exercise: Exercise): string {
  if (exercise.type === 'practice') return practiceHeading(t, exercise);
  const title = `**${titleOf(t, exercise)}**`;
  if (exercise.type === 'lesson') return title;
  const { kind, rules, puzzle } = exercise;
  const ruleText = KINDS[kind].puzzles?.describeRules?.(t, rules) ?? rulesTitle(t, exercise);
  return `${title} · ${t(`level.${difficultyOf(puzzle)}`)}\n-# ${ruleText}`;
}

/** `answers` are the right moves from where the member is, which tell how many moves are left. */
export function taskOf(
  t: Translate,
  exercise: Exercise,
  look: Look,
  answers: readonly Answer[] = exercise.goal.answers,
): string {
  if (exercise.type === 'lesson') {
    const { goal } = exercise;
    const named = goal.type === 'spot' ? [...goal.decoys, goal.answers[0].move].sort((a, b) => a - b) : [];
    const [first, second] = named.map((point) => moveName(t, look, point));
    return t(`lesson.${exercise.name}-text`, { first, second });
  }
  const { goal } = exercise;
  const side = sideName(t, look, sideOfMove(exercise.moves.length));
  if (goal.type !== 'win') {
    if (exercise.type === 'practice') return defenceTask(t, exercise, side);
    return t(isUnproved(exercise.puzzle) ? 'puzzle.others-lose' : 'puzzle.defend', { side });
  }
  const moves = lengthOf(lineOf(answers));
  const task = t('puzzle.win', { side, moves });
  return goal.byThreats && moves > 2 ? `${task}\n-# ${t('puzzle.by-threats')}` : task;
}

/** The point on which White makes five next, if Black has left it open because it is banned. */
export function bannedBlock({ exercise, attempt }: Showing): Point | null {
  const [position, [answer]] = [positionOf(exercise, attempt), answersOf(exercise, attempt)];
  const isLastMove = attempt.played.length > 0 && answer?.reply === null && position.toMove === 'o';
  return isLastMove && banAt({ ...position, toMove: 'x' }, answer.move) ? answer.move : null;
}

export function stateOf(t: Translate, showing: Showing): Line[] {
  const { exercise, attempt, look } = showing;
  const { phase, played } = attempt;
  const line = lineOf(answersOf(exercise, attempt));
  const name = (move: Move): string => moveName(t, look, move);
  if (phase.type === 'missed') return [...missText(t, showing, phase), nextTask(t, showing)];
  if (phase.type === 'solution')
    return [`**${t('button.solution')}**`, lineText(t, look, line), ...afterword(t, showing)];
  if (phase.type === 'solved') {
    const isLast = exercise.type === 'lesson' && exercise.name === LESSON_NAMES.at(-1);
    return [`✅ **${t('puzzle.solved')}**`, ...afterword(t, showing), isLast && t('lesson.finished')];
  }
  const shape = phase.hint === 'shape' && shapeToHint(exercise, attempt);
  const [move, reply] = played.slice(-2).map(name);
  const banned = bannedBlock(showing);
  const isFirstLook = played.length === 0 && phase.hint === 'none';
  const hasWindow = !look.keys && look.size > BUTTONS_A_ROW;
  return [
    isFirstLook && attempt.isRepeat && `-# ${t('puzzle.repeat')}`,
    isFirstLook && hasWindow && exercise.type !== 'lesson' && `-# ${t('puzzle.anywhere')}`,
    played.length > 0 && `✅ ${t('puzzle.go-on', { move, reply })}`,
    banned !== null && t('puzzle.no-block', { point: name(banned) }),
    nextTask(t, showing),
    shape ? `💡 ${t('puzzle.hint', { shape: tacticName(t, exercise.rules, shape) })}` : false,
    phase.hint === 'point' && `💡 ${t('puzzle.hint-point', { move: name(line[0]) })}`,
  ];
}

function nextTask(t: Translate, showing: Showing): string {
  const { exercise, attempt, look } = showing;
  const shape = exercise.type === 'lesson' && attempt.played.length > 0 && shapeToMake(showing);
  if (shape) return t('lesson.next', { shape: tacticName(t, exercise.rules, shape) });
  return taskOf(t, exercise, look, answersOf(exercise, attempt));
}

/** What is said once the answer is known. */
function afterword(t: Translate, showing: Showing): Line[] {
  const { exercise, look, daily } = showing;
  const days = daily
    ? [t('daily.streak', { days: daily.daysInARow }), t('daily.next', { time: relativeTime((daily.today + 1) * DAY) })]
    : [];
  return [
    moral(t, showing),
    exercise.type === 'practice' && mistakeLine(t, exercise, look),
    ...days.map((line) => `-# ${line}`),
  ];
}

/** Why the answer is right, where the board does not show it. */
function moral(t: Translate, { exercise, attempt, look }: Showing): Line {
  if (exercise.type === 'practice') return defenceRemark(t, exercise, look, attempt.played.at(0));
  if (exercise.type !== 'lesson') return isUnproved(exercise.puzzle) && t('puzzle.unrefuted');
  if (exercise.moral) return t(exercise.moral);
  return (
    exercise.goal.type === 'colour' && `${t('lesson.black-wins')} ${lineText(t, look, lineOf(exercise.goal.answers))}`
  );
}
