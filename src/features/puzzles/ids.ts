import { declareKeys, ON_STEP } from '../../diagram/index.js';
import { choiceField, declareId, type Field, integerField, optionalField } from '../../discord/ids.js';
import { KIND_NAMES } from '../../kinds/index.js';
import { DAILY_KINDS } from './bank.js';
import { LESSON_NAMES } from './exercise.js';
import { motifField } from './practice/motif.js';
import { DIFFICULTIES, THEMES } from './puzzle.js';

function orAny<Value>(field: Field<Value>): Field<Value | null> {
  return {
    write: (value) => (value === null ? 'any' : field.write(value)),
    read: (text) => (text === 'any' ? null : field.read(text)),
  };
}

const ON_DAY = { kind: choiceField(DAILY_KINDS), day: integerField };

export const KEYS = declareKeys('solve-', ON_STEP);

export const IDS = {
  colour: declareId('solve-colour', { ...ON_STEP, side: choiceField(['x', 'o']) }),
  hint: declareId('solve-hint', ON_STEP),
  again: declareId('solve-again', ON_STEP),
  solution: declareId('solve-show', ON_STEP),
  next: declareId('puzzle-next', {
    kind: choiceField(KIND_NAMES),
    theme: orAny(choiceField(THEMES)),
    difficulty: orAny(choiceField(DIFFICULTIES)),
  }),
  lesson: declareId('lesson', { lesson: choiceField(LESSON_NAMES) }),
  practise: declareId('practise', { kind: choiceField(KIND_NAMES), motif: optionalField(motifField) }),
  daily: declareId('daily-open', ON_DAY),
  share: declareId('daily-shared', ON_DAY),
  /** `kind` is the one that the panel shows, which is not stored until a channel is picked. */
  dailyChannel: declareId('daily-where', { kind: ON_DAY.kind }),
  dailyKind: declareId('daily-kind', {}),
};
