import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crosstableCsv, crosstableScenes } from '../../../src/features/tournaments/records/crosstable.js';
import { decided, idOf, paired, started } from './pure.js';

const tournament = {
  entrants: [{ userId: '1', isActive: true }],
  terms: { format: 'swiss', setup: { opening: 'swap2' } },
  rounds: [],
};
const csvWith = (name) => crosstableCsv(tournament, new Map([['1', { shown: name }]]));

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

test('the picture of a Swiss names each opponent by their line, 32 lines to a picture', () => {
  const played = decided(paired(started(65)), () => [1, 0]);
  const rows = crosstableScenes(played, new Map()).map((scene) => scene.rows);
  expect(rows.map(({ length }) => length)).toEqual([32, 32, 1]);
  const cells = rows.flat().map(({ cells: [cell] }) => cell);
  expect(cells.filter(({ note }) => note === '*')).toEqual([{ score: '1', note: '*', tone: 'won' }]);
  for (const [line, { score, note }] of cells.entries()) {
    if (note !== '*') expect(cells[note - 1]).toMatchObject({ score: String(1 - score), note: String(line + 1) });
  }
});

test('the picture takes the username for a name that its font cannot draw', () => {
  const names = new Map(
    ['Zoë', '五子棋', 'Ann 🎲'].map((shown, number) => [idOf(number), { shown, username: `user${number}` }]),
  );
  const [{ rows }] = crosstableScenes(started(3, { format: 'round-robin' }), names);
  expect(rows.map(({ name }) => name).sort()).toEqual(['Zoë', 'user1', 'user2']);
});
