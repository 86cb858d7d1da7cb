// An exercise's buttons for everything other than placing a stone.
import { ButtonStyle } from 'discord.js';
import { type Button, button, disabledIf, type Row, row } from '../../../discord/components.js';
import type { Translate } from '../../../i18n/index.js';
import { LINKS } from '../../links.js';
import type { Attempt } from '../attempt.js';
import { type Exercise, LESSON_NAMES } from '../exercise.js';
import { IDS } from '../ids.js';
import { motifField } from '../practice/motif.js';

const NEXT_LABELS = {
  puzzle: 'button.next-puzzle',
  daily: 'button.next-puzzle',
  lesson: 'button.next-lesson',
  practice: 'button.next',
} as const;

export function controlRow(t: Translate, exercise: Exercise, attempt: Attempt): Row {
  const { phase, sawSolution } = attempt;
  const on = { id: attempt.slot, step: attempt.step };
  const next = nextButton(t, exercise, attempt);
  const again = button(IDS.again.write(on), t('button.try-again'));
  const solution = (label: 'button.solution' | 'button.give-up'): Button => button(IDS.solution.write(on), t(label));
  const isChoice = exercise.goal.type === 'colour';
  switch (phase.type) {
    case 'solving': {
      const hint = disabledIf(phase.hint === 'point', button(IDS.hint.write(on), t('button.hint')));
      const colour = (side: 'x' | 'o'): Button =>
        leading(button(IDS.colour.write({ ...on, side }), t(`button.colour-${side}`)));
      return isChoice
        ? row(colour('x'), colour('o'))
        : row(hint, solution(exercise.type === 'lesson' ? 'button.solution' : 'button.give-up'), next);
    }
    case 'missed':
      return row(leading(again), !isChoice && solution('button.solution'), next);
    case 'solution':
      return row(again, leading(next));
    case 'solved':
      return row(
        leading(next),
        exercise.type === 'daily' && !sawSolution && button(IDS.share.write(exercise), t('button.share')),
      );
  }
}

function leading(control: Button): Button {
  return { ...control, style: ButtonStyle.Primary };
}

function nextButton(t: Translate, exercise: Exercise, { filter, phase, practice }: Attempt): Button {
  const isSkip = phase.type === 'solving' || phase.type === 'missed';
  const label = t(isSkip ? 'button.skip' : NEXT_LABELS[exercise.type]);
  const motif = motifField.read(practice?.motif ?? '') ?? null;
  if (exercise.type === 'practice') return button(IDS.practise.write({ kind: exercise.kind, motif }), label);
  if (exercise.type !== 'lesson') return button(IDS.next.write({ kind: exercise.kind, ...filter }), label);
  const lesson = LESSON_NAMES[LESSON_NAMES.indexOf(exercise.name) + 1];
  return lesson
    ? button(IDS.lesson.write({ lesson }), label)
    : button(LINKS.firstGame.write({}), t('button.first-game'));
}
