// Tic-tac-toe, from 3×3 to 9×9. Its rules are the engine's freestyle.

import { STYLES } from '../../diagram/index.js';
import { BUTTONS_A_ROW } from '../../discord/components.js';
import { choiceOption, flagOption, integerOption } from '../../discord/options.js';
import { recordFiles, turnedPoint } from '../../engine/index.js';
import type { Kind } from '../kind.js';
import { ultimate } from '../ultimate/index.js';
import { vanishing } from '../vanishing/index.js';
import { strategyFor } from './computer/index.js';
import { marksLook } from './drawing.js';

const SIZES = { min: 3, max: 9 };
const VARIANTS = [vanishing, ultimate];

const rules = choiceOption(
  'option.tictactoe-rules',
  ['classic', ...VARIANTS.map(({ name }) => name)],
  (name) => `rules.${name}`,
);
const board = { rules, size: integerOption('option.tictactoe-size', SIZES), line: integerOption('option.line', SIZES) };

export const tictactoe: Kind<'tictactoe'> = {
  name: 'tictactoe',
  variants: VARIANTS,
  afterDraw: ({ size }) => (size === 3 ? { variant: 'vanishing', label: 'button.try-vanishing' } : null),
  rulesFor({ line, size = Math.max(line ?? 0, 3) }) {
    return { size, line: line ?? (size > 6 ? 5 : Math.min(size, 4)), ruleSet: 'freestyle' };
  },
  sizes: SIZES,
  options: {
    board,
    terms: {
      rated: flagOption('option.rated'),
      style: choiceOption('option.style', STYLES, (style) => `style.${style}`),
    },
    help: { rules },
    practice: { rules },
    tournament: board,
    stats: { rules },
    leaderboard: { rules },
  },
  lookOf: marksLook,
  takesMarks: true,
  defaultStyle: ({ size }) => (size <= BUTTONS_A_ROW ? 'buttons' : 'text'),
  titleShowsLineLength: ({ size }) => size > 3,
  computer: { strategyFor, defaultLevel: 'random' },
  ladders: ['tictactoe'],
  ranksBy: 'points',
  fewestRankedMoves: 5,
  filesOf: recordFiles,
  puzzles: {
    bank: new URL('./puzzles.json', import.meta.url),
    themes: { fork: 'win', block: 'proved-defence', 'win-4': 'win', 'win-5': 'win' },
  },
  practice: { turned: turnedPoint, themeFor: ({ how }) => (how === 'missed' ? 'fork' : 'block') },
};
