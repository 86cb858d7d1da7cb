import fc from 'fast-check';
import { expect, test } from 'vitest';
import { button, row, text } from '../../src/discord/components.js';
import { toPayload } from '../../src/discord/payload.js';
import { fitsOneRow } from '../../src/discord/row-width.js';

const sentRows = (labels) => {
  const components = [text('Pick one'), row(...labels.map((label, index) => button(String(index), label)))];
  const [, ...rows] = toPayload({ components }, 'private').body.components;
  return rows.map((each) => each.components.map(({ label }) => label));
};

test.each([
  [[['m10', 'm11', 'm12', 'm13', 'm14']]],
  [[['👨‍👩‍👧', '👨‍👩‍👧', '👨‍👩‍👧', '1,4', '1,5']]],
  [[['Undo', 'Hint', 'More']]],
  [[['Сдаться', 'Показать доску'], ['Справка']]],
  [[['もう一度挑戦する', '解答'], ['スキップして次へ']]],
])('a row is sent as %j', (rows) => {
  expect(sentRows(rows.flat())).toEqual(rows);
});

test('every row that is sent fits a phone, and the buttons keep their order', () => {
  const label = fc.string({ unit: fc.constantFrom(...'aiWщ待 '), maxLength: 17 }).map((rest) => `Go${rest}`);
  const holds = fc.property(fc.array(label, { minLength: 1, maxLength: 5 }), (labels) => {
    const rows = sentRows(labels);
    expect([rows.flat(), rows.every(fitsOneRow)]).toEqual([labels, true]);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});
