import { expect, test } from 'vitest';
import { OPENINGS } from '../../src/game/openings.js';

const stones = (count) => Array.from({ length: count }, (_, point) => point);

test.each([
  [0, [], { type: 'place', by: 'opener', total: 3 }],
  [2, [], { type: 'place', by: 'opener', total: 3 }],
  [3, [], { type: 'choose', by: 'responder', choices: ['x', 'o', 'add'] }],
  [3, ['x'], { type: 'settled', x: 'responder', stones: 3 }],
  [9, ['o'], { type: 'settled', x: 'opener', stones: 3 }],
  [4, ['add'], { type: 'place', by: 'responder', total: 5 }],
  [5, ['add'], { type: 'choose', by: 'opener', choices: ['x', 'o'] }],
  [5, ['add', 'x'], { type: 'settled', x: 'opener', stones: 5 }],
  [9, ['add', 'o'], { type: 'settled', x: 'responder', stones: 5 }],
])('Swap2 after %i stones and the choices %j', (count, choices, next) => {
  expect(OPENINGS.swap2.next(stones(count), choices)).toEqual(next);
});

test('a free opening is settled from the start', () => {
  expect(OPENINGS.free.next([], [])).toEqual({ type: 'settled', x: 'opener', stones: 0 });
});
