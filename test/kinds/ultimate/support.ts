import { readFileSync } from 'node:fs';
import { createPosition, formatMove } from '../../../src/engine/index.js';
import { RULES } from '../../../src/kinds/ultimate/rules.js';

/** Random games, refereed by ar-nowaczynski/utttai. `legal` is how many moves were legal before each. */
export const GAMES = readFileSync(new URL('../../fixtures/ultimate-games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map((game) => ({ ...game, moves: game.moves.map(([row, column]) => 9 * row + column - 10) }));

export const nameOf = (point) => formatMove('grid', 9, point);
export const positionIn = ({ moves }, played) => createPosition(RULES, moves.slice(0, played));
