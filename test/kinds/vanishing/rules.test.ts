import { expect, test } from 'vitest';
import { createPosition, play, ruleSetOf } from '../../../src/engine/index.js';
import { RULES } from '../../../src/kinds/vanishing/rules.js';
import { perft } from '../perft.js';
import { after, movesOf, REPEATED } from './support.js';

const drawn = ({ cells }) => cells.map((cell) => cell ?? '.').join('');

test('the counts of move sequences are the published ones', () => {
  expect(perft(createPosition(RULES), 9)).toEqual([9, 72, 504, 3024, 15_120, 54_720, 148_176, 396_576, 1_059_984]);
});

test('the oldest mark fills its cell while the move is chosen, and is gone before lines are counted', () => {
  const six = '1,1 2,1 1,2 2,2 3,3 3,1';
  expect(play(after(six), 0)).toEqual({ ok: false, refusal: 'taken' });
  const seventh = after(`${six} 1,3`);
  expect([drawn(seventh), seventh.result.status]).toEqual(['.xxoo.o.x', 'playing']);
  expect(after(`${six} 1,3 1,1 2,3`).result).toEqual({ status: 'win', winner: 'x', reason: 'line', line: [2, 5, 8] });
});

test('the third time that a position comes round is a draw, and not before', () => {
  expect(createPosition(RULES, movesOf(REPEATED).slice(0, -1)).result.status).toBe('playing');
  expect(after(REPEATED).result).toEqual({ status: 'draw', reason: 'repetition' });
});

test('the same cells in the same order are another position when the colours are exchanged', () => {
  const round = [0, 1, 2, 3, 5, 8, 7];
  const moves = Array(6).fill(round).flat();
  const lengths = [20, 33, 34].map((length) => createPosition(RULES, moves.slice(0, length)).result.status);
  expect(lengths).toEqual(['playing', 'playing', 'draw']);
});

test.each([
  ['2,2 3,1 2,1 2,3 3,3 3,2 1,2', true],
  ['2,2 3,3 2,3 2,1 3,1 3,2 1,2 1,3', true],
  ['1,1 3,1 2,1 2,3 3,3 3,2 1,2', true],
  ['2,2 3,1 3,3 2,3 2,1 3,2 1,2', false],
  ['2,2 3,1 2,1', false],
])('whether %s comes to a game’s position, however turned and whatever has vanished: %s', (asked, expected) => {
  expect(ruleSetOf(RULES).reaches(after(asked), after('2,2 3,1 2,1 2,3 3,3 3,2 1,2'))).toBe(expected);
});
