import { expect, test } from 'vitest';
import { CLICKS } from '../../src/bot/commands/clicks.js';
import { componentId, packSetup, readComponentId, unpackSetup } from '../../src/view/ids.js';
import { challenge } from '../support/games.js';

// Messages drawn by a release stay in channels for good, so what is written here may grow but never change.
test('released component names are still answered', () => {
  const released = `accept decline cancel move anyway column back step place colour draw undo answer hint more board resign leave
    leave-start leave-accept leave-rematch rematch close review replay export history history-pick leaderboard help setting
    reset forget dismiss`;
  expect(released.split(/\s+/).filter((name) => !CLICKS.has(name))).toEqual([]);
  expect(componentId('move', '123', 4, 56)).toBe('inarow:move:123:4:56');
  expect(readComponentId('inarow:move:123:4:56')).toEqual({ name: 'move', args: ['123', '4', '56'] });
  expect(readComponentId('poll:move:1')).toBeNull();
});

test.each([
  ['03300210000', 'tictactoe', {}],
  ['05400002010', 'tictactoe', { size: 5, level: 'easy', pace: '30s', style: 'text' }],
  [
    '1j520125021',
    'gomoku',
    { size: 19, ruleSet: 'renju', first: 'opponent', pace: '1d', level: 'expert', controls: 'cursor' },
  ],
  ['1f511210120', 'gomoku', { ruleSet: 'standard', opening: 'swap2' }],
])('the packed setup %s keeps its meaning', (packed, kind, wishes) => {
  const { setup } = challenge({ kind, wishes });
  expect([packSetup(setup), unpackSetup(packed)]).toEqual([packed, setup]);
  expect(componentId('leave-start', '9'.repeat(20), 1, '9'.repeat(20), packed).length).toBeLessThanOrEqual(100);
});

test('a setup from a later release is not guessed at', () => {
  expect([unpackSetup('1f5z1210120'), unpackSetup('')]).toEqual([null, null]);
});
