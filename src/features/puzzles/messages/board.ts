// An exercise's private message, from the first look to "Solved".
import { type BoardScreen, LETTERS, type Overlay, type View } from '../../../diagram/index.js';
import { text } from '../../../discord/components.js';
import { bannedPoints, type Point } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { KINDS, lineOf } from '../../../kinds/index.js';
import { answersOf, positionOf } from '../attempt.js';
import { KEYS } from '../ids.js';
import type { Showing } from '../showing.js';
import { controlRow } from './controls.js';
import { footnoteOf } from './footnote.js';
import { missLine } from './miss.js';
import { bannedBlock, headingOf, stateOf, titleOf } from './status.js';

export function exerciseScreen(t: Translate, showing: Showing, view: View = {}): BoardScreen {
  const { exercise, attempt, look } = showing;
  const isSolving = attempt.phase.type === 'solving';
  const style = attempt.asText ? 'text' : KINDS[exercise.kind].defaultStyle(exercise.rules);
  const hasKeys = style === 'buttons' || (isSolving && exercise.goal.type !== 'colour');
  const ids = KEYS.on({ id: attempt.slot, step: attempt.step });
  const footnote = isSolving ? [] : [text(...footnoteOf(t, showing).map((line) => `-# ${line}`))];
  const hasOwnMarks = look.marks !== null && look.marks !== LETTERS;
  return {
    t,
    position: positionOf(exercise, attempt),
    look,
    overlay: overlayOf(showing),
    style,
    title: titleOf(t, exercise),
    heading: headingOf(t, exercise),
    state: stateOf(t, showing),
    keypad: hasKeys ? { ...view, ids, isFrozen: !isSolving, shown: shownPoints(showing) } : undefined,
    controls: [controlRow(t, exercise, attempt), ...footnote],
    withPlainMarks: hasOwnMarks
      ? () => exerciseScreen(t, { ...showing, look: { ...look, marks: LETTERS } }, view)
      : undefined,
  };
}

function overlayOf(showing: Showing): Overlay {
  const { exercise, attempt } = showing;
  const [{ type, goal }, { phase }] = [exercise, attempt];
  const [position, line] = [positionOf(exercise, attempt), lineOf(answersOf(exercise, attempt))];
  // On White's move, Black's bans would be a hint. They are marked only in a lesson, or to explain an unblocked four.
  const isNoSecret = type === 'lesson' || bannedBlock(showing) !== null;
  const bans = bannedPoints(isNoSecret ? { ...position, toMove: 'x' } : position);
  const hinted = phase.type === 'solving' && phase.hint === 'point' ? line[0] : undefined;
  if (goal.type === 'spot') {
    if (phase.type === 'solving') return { suggestion: hinted };
    if (phase.type === 'missed') return { cursor: phase.line[0] };
    return { bans: bans.filter((point) => [line[0], ...goal.decoys].includes(point)), cursor: line[0] };
  }
  if (phase.type === 'solving') return { bans, suggestion: hinted };
  if (phase.type === 'missed')
    return { variation: missLine(showing, phase), bans: type === 'lesson' ? bans : undefined };
  return { variation: line };
}

/** The points that must have buttons: those that a lesson is about, or one that a hint has named. */
function shownPoints({ exercise, attempt }: Showing): readonly Point[] {
  const [{ type, goal }, { phase }] = [exercise, attempt];
  const right = answersOf(exercise, attempt).map(({ move }) => move);
  if (type === 'lesson' && goal.type !== 'win') return [...right, ...('decoys' in goal ? goal.decoys : [])];
  return type === 'lesson' || (phase.type === 'solving' && phase.hint === 'point') ? right.slice(0, 1) : [];
}
