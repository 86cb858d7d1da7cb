// Ultimate tic-tac-toe: nine small boards. It is played through tic-tac-toe's command.
import { turnedPoint } from '../../engine/index.js';
import type { Kind } from '../kind.js';
import { STRATEGY } from './computer/index.js';
import { ultimateLook } from './drawing.js';
import { RULES, SIZE } from './rules.js';

export const ultimate: Kind<'ultimate'> = {
  name: 'ultimate',
  rulesFor: ({ size = RULES.size, line = RULES.line }) => ({ ...RULES, size, line }),
  sizes: { min: SIZE, max: SIZE },
  options: {},
  lookOf: ultimateLook,
  takesMarks: true,
  defaultStyle: () => 'picture',
  computer: { strategyFor: () => STRATEGY, defaultLevel: 'matched' },
  practice: { turned: turnedPoint },
  ladders: ['ultimate'],
  ranksBy: 'ratings',
  fewestRankedMoves: 10,
};
