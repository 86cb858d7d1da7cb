import { expect, test } from 'vitest';
import { IDS } from '../../../src/features/play/ids.js';
import { packedSetup } from '../../../src/features/play/packed-setup.js';
import { challenge } from '../../support/games.js';

test.each([
  ['03300210000', 'tictactoe', {}],
  ['0330000d000', 'tictactoe', { level: 'hard-2', pace: '30s' }],
  ['05400002010', 'tictactoe', { size: 5, level: 'easy', pace: '30s', style: 'text' }],
  [
    '1j520125021',
    'gomoku',
    { size: 19, ruleSet: 'renju', first: 'opponent', pace: '1d', level: 'expert', controls: 'cursor' },
  ],
  ['1f511210120', 'gomoku', { ruleSet: 'standard', opening: 'swap2' }],
])('the packed setup %s keeps its meaning', (packed, kind, options) => {
  const terms = { setup: challenge({ kind, options }).setup, level: options.level ?? null };
  expect([packedSetup.write(terms), packedSetup.read(packed)]).toEqual([packed, terms]);
  const longest = '9'.repeat(20);
  const id = IDS.leaveAndStart.write({ gameId: longest, onlyIfFree: true, guestId: longest, terms, turn: 999 });
  expect(id.length).toBeLessThanOrEqual(100);
});

test('a setup from a later release is not guessed at', () => {
  expect(['1f5z1210120', '1f51121z120', ''].map(packedSetup.read)).toEqual([undefined, undefined, undefined]);
});
