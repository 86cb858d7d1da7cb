// Vanishing tic-tac-toe: each player has three marks at most. It is played through tic-tac-toe's command.
import { turnedPoint } from '../../engine/index.js';
import type { Kind } from '../kind.js';
import { STRATEGY } from './computer/index.js';
import { vanishingLook } from './drawing.js';
import { RULES, SIZE } from './rules.js';

export const vanishing: Kind<'vanishing'> = {
  name: 'vanishing',
  rulesFor: ({ size = RULES.size, line = RULES.line }) => ({ ...RULES, size, line }),
  sizes: { min: SIZE, max: SIZE },
  options: {},
  lookOf: vanishingLook,
  takesMarks: true,
  defaultStyle: () => 'buttons',
  computer: { strategyFor: () => STRATEGY, defaultLevel: 'matched' },
  practice: { turned: turnedPoint },
  ladders: ['vanishing'],
  ranksBy: 'ratings',
  fewestRankedMoves: 5,
};
