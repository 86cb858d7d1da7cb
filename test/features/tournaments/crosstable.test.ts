import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crosstableCsv } from '../../../src/features/tournaments/crosstable.js';

const tournament = {
  entrants: [{ userId: '1', isActive: true }],
  terms: { format: 'swiss', setup: { opening: 'swap2' } },
  rounds: [],
};
const csvWith = (name) => crosstableCsv(tournament, new Map([['1', name]]));

test('a name gets an apostrophe only where a formula could begin', () => {
  expect(['x;=1+1;y', 'Anne-Marie; a@b'].map((name) => /\n1,(".*?")/.exec(csvWith(name))[1])).toEqual([
    `"x;'=1+1;y"`,
    '"Anne-Marie; a@b"',
  ]);
});

test('whatever a spreadsheet splits on, no name starts a formula', () => {
  const names = fc.string({ unit: fc.constantFrom(...'x;,\t\r\n "=+-@＝') });
  const formulasIn = (name) =>
    csvWith(name)
      .split(/[;,\t\r\n]/)
      .filter((cell) => /^[ "]*[=+\-@＝]/.test(cell));
  fc.assert(
    fc.property(names, (name) => formulasIn(name).length === 0),
    { seed: 1, numRuns: 500 },
  );
});
