import { expect, test } from 'vitest';
import { formatMove, PASS, parseMove } from '../../src/index.js';

test.each([
  '2 3',
  '2,3',
  '(2, 3)',
  ' 2   3 ',
  '２，３',
  '（２、３）',
  '[2;3]',
  '2-3',
  '2 - 3',
  '2x3',
  '2.3',
  '02 03',
  '"2 3".',
  '2, 3 ',
  '\u200e2\u00a03',
])('%j is row 2, column 3', (typed) => expect(parseMove('grid', 3, typed)).toEqual({ ok: true, move: 5 }));

test.each(['h8', 'H 8', '8h', '8 H', 'h-8', 'h,8', 'Ｈ８', '8 8', '(h8)'])('%j is the centre of 15×15', (typed) => {
  expect(parseMove('club', 15, typed)).toEqual({ ok: true, move: 112 });
});

test('club rows count from the bottom, also as numbers, and i is a column', () => {
  expect(['a1', 'i15', '1 2', 'Pass'].map((typed) => parseMove('club', 15, typed).move)).toEqual([210, 8, 211, PASS]);
});

test.each([
  ['grid', ['0 1', '4 1', '1 4', '-1 2', '2 -1', '99999999999999999999 1'], 'out-of-range'],
  ['club', ['d1', 'a0', 'a4', 'x2', '2x'], 'out-of-range'],
  ['grid', ['', '2', '23', '1 2 3', 'b2', 'two three', '1.5 2', '2 3'.padEnd(101)], 'unreadable'],
  ['club', ['h', 'hh8', 'h8 h9', '@everyone'], 'unreadable'],
])('in %s notation %j are %s', (notation, inputs, refusal) => {
  expect(inputs.map((typed) => parseMove(notation, 3, typed).refusal)).toEqual(inputs.map(() => refusal));
});

test.each(['grid', 'club'])('every point survives a round trip in %s notation', (notation) => {
  for (let size = 3; size <= 19; size++) {
    const points = [...Array(size * size).keys()];
    expect(points.map((point) => parseMove(notation, size, formatMove(notation, size, point)).move)).toEqual(points);
  }
});
