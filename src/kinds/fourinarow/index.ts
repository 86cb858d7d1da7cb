// Four in a Row: discs fall down seven columns.
import { flagOption } from '../../discord/options.js';
import type { Kind } from '../kind.js';
import { STRATEGY } from './computer/index.js';
import { DISCS_LOOK } from './drawing.js';
import { RULES, WIDTH } from './rules.js';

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
  },
};
