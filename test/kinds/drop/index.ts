// A kind of game that exists only in the tests. It has types, since docs/architecture.md tells readers to copy it.

import type { Look } from '../../../src/diagram/index.js';
import { button, disabledIf, rows } from '../../../src/discord/components.js';
import { type Move, refusalOf } from '../../../src/engine/index.js';
import type { Kind } from '../../../src/kinds/index.js';
import { DROP } from './rules.js';

const SIZE = 4;
const DISCS = { x: '🔴', o: '🟡' };
const nameOf = (column: Move): string => String(column + 1);

const look: Look = {
  size: SIZE,
  marks: DISCS,
  nameOf,
  columnLabel: nameOf,
  parse: (typed) =>
    /^\s*[1-4]\s*$/.test(typed) ? { ok: true, move: Number(typed) - 1 } : { ok: false, refusal: 'unreadable' },
  refusalText: (t, refusal) => t(refusal === 'taken' ? 'drop.full' : 'drop.columns'),
  textBoard: (_, { position }) => [
    position.cells.map((cell, point) => (cell ? DISCS[cell] : '⚫') + (point % SIZE === SIZE - 1 ? '\n' : '')).join(''),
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
  puzzles: {
    bank: new URL('./puzzles.json', import.meta.url),
    readMoves: (text) => [...text].map((digit) => Number(digit) - 1),
    themes: { 'drop-win': 'win' },
  },
};
