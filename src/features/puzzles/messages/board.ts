// An exercise's private message, from the first look to "Solved".
import type { BoardScreen, Overlay, View } from '../../../diagram/index.js';
import { text } from '../../../discord/components.js';
import { bannedPoints, type Point, type Position } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { type Attempt, positionOf } from '../attempt.js';
import type { Exercise } from '../exercise.js';
import { KEYS } from '../ids.js';
import { controlRow } from './controls.js';
import { footnoteOf, headingOf, lookOf, REFUTATION_PLIES, stateOf, titleOf } from './status.js';

export function exerciseScreen(t: Translate, exercise: Exercise, attempt: Attempt, view: View = {}): BoardScreen {
  const [position, look] = [positionOf(exercise, attempt), lookOf(exercise)];
  const isSolving = attempt.phase.type === 'solving';
  const hasKeys = look.marks !== null || (isSolving && exercise.goal.type !== 'colour');
  const ids = KEYS.on({ id: attempt.slot, step: attempt.step });
  const footnote = isSolving ? [] : [text(...footnoteOf(t, exercise, attempt).map((line) => `-# ${line}`))];
  return {
    t,
    position,
    look,
    overlay: marksOn(position, exercise, attempt),
    style: look.marks ? 'buttons' : attempt.asText ? 'text' : 'picture',
    title: titleOf(t, exercise),
    heading: headingOf(t, exercise),
    isHeadingBelow: true,
    state: stateOf(t, exercise, attempt),
    keypad: hasKeys ? { ...view, ids, isFrozen: !isSolving, shown: shownPoints(exercise, attempt) } : undefined,
    controls: [controlRow(t, exercise, attempt), ...footnote],
  };
}

function marksOn(position: Position, { type, goal }: Exercise, { phase, played, line }: Attempt): Overlay {
  // On White's move Black's bans would be a hint, until they only explain why a four was not blocked.
  const isNoSecret = type === 'lesson' || (played.length > 0 && line.length === 1);
  const bans = bannedPoints(isNoSecret ? { ...position, toMove: 'x' } : position);
  const hinted = phase.type === 'solving' && phase.hint === 'point' ? line[0] : undefined;
  if (goal.type === 'spot') {
    if (phase.type === 'solving') return { suggestion: hinted };
    if (phase.type === 'missed') return { cursor: phase.line[0] };
    return { bans: bans.filter((point) => [...goal.answers, ...goal.decoys].includes(point)), cursor: line[0] };
  }
  if (phase.type === 'solving') return { bans, suggestion: hinted };
  return { variation: phase.type === 'missed' ? phase.line.slice(0, REFUTATION_PLIES) : line };
}

/** A lesson keeps what it teaches under the thumb. */
function shownPoints({ type, goal }: Exercise, { phase, line }: Attempt): readonly Point[] {
  if (type === 'lesson' && 'answers' in goal) return [...goal.answers, ...('decoys' in goal ? goal.decoys : [])];
  return type === 'lesson' || (phase.type === 'solving' && phase.hint === 'point') ? line.slice(0, 1) : [];
}
