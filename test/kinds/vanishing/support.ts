import { createPosition, parseMove } from '../../../src/engine/index.js';
import { RULES } from '../../../src/kinds/vanishing/rules.js';

const ROUND = '2,2 3,1 2,1 2,3 3,3 3,2';
/** The position after six moves comes round again after 14 and 22. */
export const REPEATED = [ROUND, ROUND, ROUND].join(' 1,2 1,1 ');

export const movesOf = (text) => text.split(' ').map((name) => parseMove('grid', 3, name).move);
export const after = (text) => createPosition(RULES, movesOf(text));
