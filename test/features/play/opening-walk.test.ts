// Random walks through each opening rule, with a save and a load at every step.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChoices } from '../../../bench/computer/choices.js';
import { courseOf } from '../../../src/engine/index.js';
import { apply } from '../../../src/game/apply.js';
import { openingOf, seatOfSide, seatToAct } from '../../../src/game/state.js';
import { OPENING_NAMES } from '../../../src/kinds/index.js';
import { fromRow, toRow } from '../../../src/store/rows.js';
import { accepted, challenge } from '../../support/games.js';

const DECISIONS = [
  { type: 'swap' },
  { type: 'take-back-offer' },
  { type: 'move', move: -1 },
  ...['x', 'o', 'add'].map((choice) => ({ type: 'choose', choice })),
  ...[0, 1, 2, 5, 8, 9, 10].map((count) => ({ type: 'declare', count })),
];
const MOST_TRIES = 5000;
const ANYWHERE = [0, Infinity];

/** What the rule books say: how far from the centre each stone lies, after which a swap may come, and the offers. */
const BOOK = {
  swap2: { distances: [], swapsAfter: [], offers: [0], ways: 4 },
  pro: { distances: [[0, 0], ANYWHERE, [3, Infinity]], swapsAfter: [], offers: [0], ways: 1 },
  rif: { distances: [0, 1, 2].map((most) => [0, most]), swapsAfter: [3], offers: [2], ways: 2 },
  soosyrv8: { distances: [0, 1, 2].map((most) => [0, most]), swapsAfter: [3, 4], offers: [0, 2, 5, 8], ways: 14 },
  taraguchi10: {
    distances: [0, 1, 2, 3].map((most) => [0, most]),
    swapsAfter: [1, 2, 3, 4, 5],
    offers: [0, 10],
    ways: 25,
  },
};

test('the book has every opening', () =>
  expect(['free', ...Object.keys(BOOK)].sort()).toEqual([...OPENING_NAMES].sort()));

function walk(options, seed) {
  const { chance, oneOf } = seededChoices(seed);
  const { size } = options;
  const lines = (reach) => Array.from({ length: 2 * reach + 1 }, (_, at) => (size >> 1) - reach + at);
  let game = accepted(challenge({ kind: 'gomoku', options, seed }));
  for (let tries = 0; openingOf(game).type !== 'settled'; tries++) {
    if (tries > MOST_TRIES) throw new Error(`Stuck at ${JSON.stringify(openingOf(game))}`);
    const near = lines(oneOf([0, 1, 2, 4, size >> 1]));
    const action = chance(0.7) ? oneOf(DECISIONS) : { type: 'move', move: oneOf(near) * size + oneOf(near) };
    const [actor, waiting] = [seatToAct(game), 1 - seatToAct(game)].map((seat) => game.players[seat].id);
    const next = apply(game, { ...action, by: actor }, tries);
    if (typeof next === 'string') continue;
    expect(apply(game, { ...action, by: waiting }, tries)).toBe('not-your-turn');
    const loaded = fromRow(toRow(next));
    expect(loaded).toEqual(next);
    expect(loaded.turn.number).toBe(game.turn.number + 1);
    game = loaded;
  }
  return game;
}

test.each(Object.entries(BOOK))('%s always settles, within its rules', (opening, book) => {
  const ways = new Set();
  const terms = fc.record({ size: fc.constantFrom(9, 15, 19), pace: fc.constantFrom('30s', '3d', '10+5') });
  const holds = fc.property(terms, fc.noBias(fc.nat(10_000)), ({ size, pace }, seed) => {
    const game = walk({ opening, size, pace }, seed);
    const { swaps, offered } = courseOf(game.choices);
    const distance = (point) =>
      Math.max(...[Math.floor(point / size), point % size].map((at) => Math.abs(at - (size >> 1))));
    const distances = opening === 'taraguchi10' && offered.length === 0 ? [...book.distances, [0, 4]] : book.distances;
    for (const [index, [least, most]] of distances.entries()) {
      expect(distance(game.moves[index])).toSatisfy((actual) => actual >= least && actual <= most);
    }
    expect(book.swapsAfter).toEqual(expect.arrayContaining(swaps));
    expect(book.offers).toContain(offered.length);
    expect([new Set(swaps).size, new Set(offered).size]).toEqual([swaps.length, offered.length]);
    if (offered.length > 0) expect(offered).toContain(game.moves[4]);
    if (opening !== 'swap2') expect(seatOfSide(game, 'x')).toBe((game.opener + swaps.length) % 2);
    ways.add(opening === 'swap2' ? game.choices.join() : `${swaps} ${offered.length}`);
  });
  fc.assert(holds, { seed: 1, numRuns: 120 });
  expect(ways.size).toBeGreaterThanOrEqual(book.ways);
});
