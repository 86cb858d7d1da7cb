// Four in a Row: discs fall down seven columns.

import type { Tactic } from '../../computer/coach/tactics.js';
import { flagOption } from '../../discord/options.js';
import type { Kind, Theme } from '../kind.js';
import { STRATEGY } from './computer/index.js';
import { DISCS_LOOK } from './drawing.js';
import { RULES, WIDTH } from './rules.js';

const THEME_OF_SHAPE: Partial<Record<Tactic, Theme>> = {
  five: 'last-disc',
  fork: 'double-threat',
  zugzwang: 'zugzwang',
};

export const fourinarow: Kind<'fourinarow'> = {
  name: 'fourinarow',
  rulesFor: () => RULES,
  sizes: { min: WIDTH, max: WIDTH },
  options: { terms: { rated: flagOption('option.rated') } },
  lookOf: () => DISCS_LOOK,
  defaultStyle: () => 'text',
  computer: { strategyFor: () => STRATEGY, defaultLevel: 'matched' },
  ladders: ['fourinarow'],
  ranksBy: 'ratings',
  fewestRankedMoves: 7,
  puzzles: {
    bank: new URL('./puzzles.json', import.meta.url),
    readMoves: (text) => [...text].map((digit) => Number(digit) - 1),
    themes: {
      'last-disc': 'win',
      'double-threat': 'win',
      'run-of-threats': 'win',
      'quiet-move': 'win',
      zugzwang: 'win',
      'only-column': 'proved-defence',
    },
    calendar: new URL('./daily.json', import.meta.url),
  },
  practice: {
    turned: (_, column, turn) => (turn % 2 === 1 ? WIDTH - 1 - column : column),
    themeFor: ({ how, shape }) =>
      how === 'missed' ? ((shape && THEME_OF_SHAPE[shape]) ?? 'run-of-threats') : 'only-column',
  },
};
