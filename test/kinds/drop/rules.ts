// Four columns and five rows. A move is a column, the disc falls, and three in a row win.
import {
  defineRuleSet,
  FREESTYLE,
  type Move,
  PASS,
  type Point,
  type Position,
  placeStone,
} from '../../../src/engine/index.js';

/** The lowest empty cell of a column, or -1. */
const landing = ({ cells, rules }: Position, column: Move): Point =>
  cells.findLastIndex((cell, point) => !cell && point % rules.size === column);

export const DROP = defineRuleSet('drop', {
  ...FREESTYLE,
  heightOf: () => 5,
  refusalOf(position, column) {
    if (column === PASS) return 'no-passing';
    if (!Number.isInteger(column) || column < 0 || column >= position.rules.size) return 'out-of-range';
    return landing(position, column) < 0 ? 'taken' : null;
  },
  advance: (position, column) => placeStone(position, landing(position, column), true),
  reaches: (asked, game) => asked.moves.join() === game.moves.join(),
});
