import { expect, test } from 'vitest';
import { choiceField, declareId, flagField, integerField, splitId, textField } from '../../src/discord/ids.js';

const id = declareId('try', { game: textField, move: integerField, sure: flagField, side: choiceField(['x', 'o']) });
const read = (text) => id.read(splitId(text).texts);

test('an id is written in the order of its declaration, and read back with its types', () => {
  const values = { side: 'o', sure: false, move: -1, game: '123' };
  expect(id.write(values)).toBe('inarow:try:123:-1:0:o');
  expect(read('inarow:try:123:-1:0:o')).toEqual(values);
  expect(splitId('inarow:move:123:4:56')).toEqual({ name: 'move', texts: ['123', '4', '56'] });
});

test('a field that a later release added is ignored', () => {
  expect(read('inarow:try:123:4:1:x:new')).toEqual({ game: '123', move: 4, sure: true, side: 'x' });
});

test.each([':4:1:x', '123:four:1:x', '123:4.5:1:x', '123:1e3:1:x', '123::1:x', '123:4:2:x', '123:4:1:z', '123:4:1'])(
  'the fields %s are not guessed at',
  (fields) => expect(read(`inarow:try:${fields}`)).toBeNull(),
);

test("a host bot's id is not ours", () => expect(splitId('poll:move:1')).toBeNull());
