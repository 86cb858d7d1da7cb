import { declareKeys, ON_STEP } from '../../diagram/index.js';
import { choiceField, declareId, type Field, integerField } from '../../discord/ids.js';
import { KIND_NAMES } from '../../kinds/index.js';
import { LESSON_NAMES } from './exercise.js';
import { DIFFICULTIES, THEMES } from './puzzle.js';

function orAny<Value>(field: Field<Value>): Field<Value | null> {
  return {
    write: (value) => (value === null ? 'any' : field.write(value)),
    read: (text) => (text === 'any' ? null : field.read(text)),
  };
}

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
  daily: declareId('daily', { day: integerField }),
  share: declareId('daily-share', { day: integerField }),
  dailyChannel: declareId('daily-channel', {}),
};
