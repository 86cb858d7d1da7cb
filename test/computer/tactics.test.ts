import { expect, test } from 'vitest';
import { strategyFor } from '../../bench/computer/searcher.js';
import { effectOf } from '../../src/computer/coach/tactics.js';
import { createPosition } from '../../src/engine/index.js';
import { club, gomoku, grid } from './support.js';

const tacticOf = (position, move) => strategyFor(position.rules).tacticOf(position, move);
const effect = (position, move) => effectOf(strategyFor(position.rules), position, move);

/** The stones are set as given, with Black to move unless said otherwise. */
function positionWith(ruleSet, black, white, toMove = 'x') {
  const empty = createPosition(gomoku(ruleSet), club('h8 h9'));
  const [blacks, whites] = [black, white].map((stones) => (stones ? club(stones) : []));
  const cells = empty.cells.map((_, point) => (blacks.includes(point) ? 'x' : whites.includes(point) ? 'o' : null));
  return { ...empty, cells, toMove };
}

test.each([
  ['open-three', 'freestyle', 'h8 i8', '', 'j8'],
  ['open-three', 'freestyle', 'h8 i8', '', 'k8'],
  [null, 'freestyle', 'h8 i8', 'g8', 'j8'],
  [null, 'freestyle', 'h8 i8', 'f8 l8', 'j8'],
  ['four', 'freestyle', 'h8 i8 j8', 'g8', 'k8'],
  ['four', 'freestyle', 'h8 i8 j8', '', 'l8'],
  ['open-four', 'freestyle', 'h8 i8 j8', '', 'k8'],
  ['double-four', 'freestyle', 'e8 g8 i8 k8', '', 'h8'],
  ['double-four', 'freestyle', 'h8 i8 j8 k9 k10 k11', 'g8 k12', 'k8'],
  ['four-three', 'renju', 'h8 i8 j8 k9 k10', 'g8', 'k8'],
  ['double-three', 'freestyle', 'h8 i8 j9 j10', '', 'j8'],
  [null, 'renju', 'h8 i8 j9 j10', '', 'j8'],
  ['five', 'freestyle', 'h8 i8 j8 l8 m8', '', 'k8'],
  [null, 'standard', 'h8 i8 j8 l8 m8', '', 'k8'],
  // The three could become a straight four only on j8, where Black would have two fours.
  [null, 'renju', 'h8 i8 j9 j10 j11', 'j12', 'k8'],
])('%s in %s: Black %s, White %s, then %s', (tactic, ruleSet, black, white, move) => {
  expect(tacticOf(positionWith(ruleSet, black, white), club(move)[0])).toBe(tactic);
});

test('White’s four is a trap where its block is banned', () => {
  const tacticIn = (ruleSet) => tacticOf(positionWith(ruleSet, 'h8 j7 k7 i5 i6 d2', 'e3 f4 g5', 'o'), club('h6')[0]);
  expect([tacticIn('renju'), tacticIn('freestyle')]).toEqual(['ban-trap', 'four']);
});

test.each([
  ['h8 i8 j8', 'k8', { blocks: 'open-three', leaves: null }],
  ['h8 i8 j8', 'l8', { blocks: null, leaves: 'open-three' }],
  ['h8 i8 j8 k8', 'l8', { blocks: null, leaves: 'four' }],
  ['h8 i8 j9 j10', 'a1', { blocks: null, leaves: 'double-three' }],
  ['h8', 'h9', { blocks: null, leaves: null }],
])('against White’s %s, %s meets %o', (white, move, met) => {
  expect(effect(positionWith('freestyle', '', white), club(move)[0])).toMatchObject(met);
});

test('tic-tac-toe has threats and forks', () => {
  const position = createPosition(grid(3), [4, 1, 0, 8]);
  expect([6, 2, 7].map((point) => tacticOf(position, point))).toEqual(['fork', 'threat', null]);
  expect(effect(createPosition(grid(3), [4, 1, 0]), 8)).toMatchObject({ blocks: 'threat', leaves: null });
});
