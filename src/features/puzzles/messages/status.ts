// What an exercise's board says: its title, its goal, how the last move was judged, and what that counted for.
import { type Look, lookFor, moveName, sideName } from '../../../diagram/index.js';
import type { Line } from '../../../discord/components.js';
import { relativeTime } from '../../../discord/formatting.js';
import { type Move, sideOfMove } from '../../../engine/index.js';
import { KINDS } from '../../../game/kinds.js';
import type { Translate } from '../../../i18n/index.js';
import { DAY } from '../../../time.js';
import { rulesTitle, tacticName } from '../../play/index.js';
import { ratingText } from '../../ratings/index.js';
import { type Attempt, type Phase, shapeToHint } from '../attempt.js';
import type { Exercise } from '../exercise.js';
import { LESSON_NAMES } from '../lessons.js';
import { difficultyOf, lengthOf } from '../puzzle.js';

/** The wrong move, and as many after it as a review shows at once. */
export const REFUTATION_PLIES = 8;

export function lookOf({ kind, rules }: Exercise): Look {
  return lookFor(KINDS[kind], rules);
}

export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function titleOf(t: Translate, exercise: Exercise): string {
  if (exercise.type !== 'lesson') {
    return exercise.type === 'daily' ? t('daily.title', { date: dateOf(exercise.day) }) : t('puzzle.title');
  }
  const number = LESSON_NAMES.indexOf(exercise.name) + 1;
  return t('lesson.title', { number, total: LESSON_NAMES.length, name: t(`lesson.${exercise.name}`) });
}

export function headingOf(t: Translate, exercise: Exercise): string {
  const title = `**${titleOf(t, exercise)}**`;
  if (exercise.type === 'lesson') return title;
  const { kind, rules, puzzle } = exercise;
  const ruleText = kind === 'gomoku' ? t(`rules.${rules.ruleSet}`) : rulesTitle(t, KINDS[kind], rules);
  return `${title} · ${t(`level.${difficultyOf(puzzle)}`)}\n-# ${ruleText}`;
}

export function goalOf(t: Translate, exercise: Exercise): string {
  if (exercise.type === 'lesson') {
    const { goal } = exercise;
    const named = goal.type === 'spot' ? [...goal.decoys, ...goal.answers].sort((a, b) => a - b) : [];
    const [first, second] = named.map((point) => moveName(t, lookOf(exercise), point));
    return t(`lesson.${exercise.name}-text`, { first, second });
  }
  const { goal } = exercise.puzzle;
  const side = sideName(t, lookOf(exercise), sideOfMove(exercise.moves.length));
  return goal.type === 'win' ? t('puzzle.win', { side, moves: lengthOf(goal.line) }) : t('puzzle.defend', { side });
}

function lineText(t: Translate, exercise: Exercise, line: readonly Move[], limit: number = line.length): string {
  const moves = line.slice(0, limit).map((move) => moveName(t, lookOf(exercise), move));
  return [...moves, ...(line.length > limit ? ['…'] : [])].join('\u00a0→ ');
}

export function stateOf(t: Translate, exercise: Exercise, attempt: Attempt): Line[] {
  const { phase, played, line } = attempt;
  const name = (move: Move): string => moveName(t, lookOf(exercise), move);
  if (phase.type === 'missed') return missText(t, exercise, phase);
  if (phase.type === 'solution') return [`**${t('button.solution')}**`, lineText(t, exercise, line)];
  if (phase.type === 'solved') return solvedText(t, exercise, attempt);
  const shape = phase.hint === 'shape' && shapeToHint(exercise, attempt);
  const [move, reply] = played.slice(-2).map(name);
  const side = sideName(t, lookOf(exercise), sideOfMove(exercise.moves.length));
  return [
    played.length === 0 ? goalOf(t, exercise) : `✅ ${t('puzzle.go-on', { move, reply, side })}`,
    played.length === 0 && attempt.isRepeat && `-# ${t('puzzle.repeat')}`,
    exercise.type !== 'lesson' && exercise.kind === 'gomoku' && phase.hint !== 'point' && `-# ${t('puzzle.anywhere')}`,
    shape ? `💡 ${t('puzzle.hint', { shape: tacticName(t, exercise.rules, shape) })}` : false,
    phase.hint === 'point' && `💡 ${t('puzzle.hint-point', { move: name(line[0]) })}`,
  ];
}

function missText(t: Translate, exercise: Exercise, { how, line }: Phase & { type: 'missed' }): Line[] {
  if (how === 'not-it') return [`❌ ${t('lesson.not-it')}`, goalOf(t, exercise)];
  const [move, reply] = line.map((each) => moveName(t, lookOf(exercise), each));
  return [
    `${how === 'unsettled' ? '🤔' : '❌'} ${t(`puzzle.${how}`, { move, reply })}`,
    how === 'loses' && lineText(t, exercise, line, REFUTATION_PLIES),
    exercise.type === 'lesson' && goalOf(t, exercise),
  ];
}

function solvedText(t: Translate, exercise: Exercise, { line }: Attempt): Line[] {
  const isLast = exercise.type === 'lesson' && exercise.name === LESSON_NAMES.at(-1);
  return [
    `✅ **${t('puzzle.solved')}**`,
    exercise.goal.type === 'colour' && `${t('lesson.black-wins')} ${lineText(t, exercise, line)}`,
    isLast && t('lesson.finished'),
  ];
}

/** Goes under the buttons once a board has no keys, and so lifts them clear of the second half of a double tap. */
export function footnoteOf(t: Translate, exercise: Exercise, attempt: Attempt): string[] {
  if (exercise.type === 'lesson') return [t('lesson.footnote')];
  const { puzzle } = exercise;
  const isOver = attempt.phase.type !== 'missed';
  return [
    countText(t, attempt),
    isOver ? t('puzzle.facts', { theme: t(`theme.${puzzle.theme}`), rating: puzzle.rating }) : goalOf(t, exercise),
    ...(isOver && exercise.type === 'daily' ? [t('daily.next', { time: relativeTime((exercise.day + 1) * DAY) })] : []),
  ];
}

function countText(t: Translate, { change }: Attempt): string {
  if (!change) return t('puzzle.unrated');
  const { rating, isProvisional, gain, streak } = change;
  return t('puzzle.rating', {
    rating: ratingText(rating, isProvisional),
    change: `${gain < 0 ? '−' : '+'}${Math.abs(gain)}`,
    streak,
  });
}
