import { choiceField, declareId, type Field, integerField, textField } from '../../discord/ids.js';
import { KIND_NAMES } from '../../game/kinds.js';
import { LESSON_NAMES } from './lessons.js';
import { DIFFICULTIES, THEMES } from './puzzle.js';

const onStep = { slot: textField, step: integerField };

function orAny<Value>(field: Field<Value>): Field<Value | null> {
  return {
    write: (value) => (value === null ? 'any' : field.write(value)),
    read: (text) => (text === 'any' ? null : field.read(text)),
  };
}

export const IDS = {
  move: declareId('solve-move', { ...onStep, point: integerField }),
  likely: declareId('solve-likely', onStep),
  column: declareId('solve-column', onStep),
  back: declareId('solve-back', onStep),
  colour: declareId('solve-colour', { ...onStep, side: choiceField(['x', 'o']) }),
  hint: declareId('solve-hint', onStep),
  again: declareId('solve-again', onStep),
  solution: declareId('solve-show', onStep),
  next: declareId('puzzle-next', {
    kind: choiceField(KIND_NAMES),
    theme: orAny(choiceField([...THEMES.gomoku, ...THEMES.tictactoe])),
    difficulty: orAny(choiceField(DIFFICULTIES)),
  }),
  lesson: declareId('lesson', { lesson: choiceField(LESSON_NAMES) }),
  daily: declareId('daily', { day: integerField }),
  share: declareId('daily-share', { day: integerField }),
  dailyChannel: declareId('daily-channel', {}),
};
