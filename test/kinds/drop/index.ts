// A kind of game that exists only in the tests. docs/architecture.md points here as the smallest example.

import type { Look } from '../../../src/diagram/index.js';
import { button, disabledIf, rows } from '../../../src/discord/components.js';
import { refusalOf } from '../../../src/engine/index.js';
import type { Kind } from '../../../src/kinds/index.js';
import { DROP } from './rules.js';

const SIZE = 4;
const DISCS = { x: '🔴', o: '🟡' };
const nameOf = (column) => String(column + 1);

const look: Look = {
  size: SIZE,
  marks: DISCS,
  nameOf,
  columnLabel: nameOf,
  parse: (typed) =>
    /^\s*[1-4]\s*$/.test(typed) ? { ok: true, move: Number(typed) - 1 } : { ok: false, refusal: 'unreadable' },
  refusalText: (t, refusal) => t(refusal === 'taken' ? 'drop.full' : 'drop.columns'),
  textBoard: (_, { position }) => [
    position.cells.map((cell, point) => (DISCS[cell] ?? '⚫') + (point % SIZE === SIZE - 1 ? '\n' : '')).join(''),
  ],
  keys: (_, { position }, { ids, isFrozen }) =>
    rows(
      [...Array(SIZE).keys()].map((column) =>
        disabledIf(isFrozen || refusalOf(position, column) !== null, button(ids.move(column), nameOf(column))),
      ),
    ),
};

export const drop: Kind = {
  name: 'drop',
  rulesFor: () => ({ size: SIZE, line: 3, ruleSet: DROP }),
  sizes: { min: SIZE, max: SIZE },
  options: {},
  lookOf: () => look,
  defaultStyle: () => 'text',
  ladders: ['drop'],
  ranksBy: 'ratings',
  fewestRankedMoves: 5,
};
