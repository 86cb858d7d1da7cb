import { expect, test } from 'vitest';
import { search } from '../../bench/computer/searcher.js';
import { createPosition, twinsIn } from '../../src/engine/index.js';
import { chooseInOpening } from '../../src/kinds/gomoku/computer/opening.js';
import { namedOpening, OPENING_CODES, SOUND_OPENINGS, stonesOf } from '../../src/kinds/gomoku/named-openings.js';
import { OPENINGS } from '../../src/kinds/index.js';
import { afterLooks, club, gomoku } from './support.js';

const RENJU = gomoku('renju');
const choose = (moves, task, { rules = RENJU, seed = 1, level = 'hard' } = {}) =>
  chooseInOpening(
    { rules, moves: moves ? club(moves) : [], level, seed },
    task,
    level === 'expert' ? afterLooks(0) : () => false,
  );
const scoreOf = (moves, rules) => search(createPosition(rules, moves), { nodes: 20_000 }).score;

test.each([
  ['h8 a1 i8', 'x'],
  ['a1 h8 o15', 'o'],
])('after %s in Swap2 it takes %s', (moves, choice) => {
  const task = { type: 'choose', choices: ['x', 'o', 'add'] };
  expect(choose(moves, task, { rules: gomoku() })).toEqual({ type: 'choose', choice });
});

test.each([
  // Kagetsu is a known win for Black.
  ['h8 h9 i9', 'swap'],
  ['h8 h9 a1 i9', 'swap'],
  ['h8 a1 i9 a15', 'moves'],
])('after %s, with a swap on offer, it answers with %s', (moves, type) => {
  expect(choose(moves, { type: 'place', maySwap: true }).type).toBe(type);
});

test('where the opponent will choose, its stone leaves the game far more even than its best would', () => {
  const rules = gomoku();
  const [even, strong] = [{ isChosenFrom: true }, { zone: { side: 5 } }].map((terms) => {
    const { moves } = choose('h8 i9', { type: 'place', ...terms }, { rules });
    return Math.abs(scoreOf([...club('h8 i9'), ...moves], rules));
  });
  expect(even).toBeLessThan(strong / 2);
});

test('its openings vary with the seed', () => {
  const task = { type: 'place', zone: { side: 3 }, total: 3 };
  expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => choose('h8', task, { seed }).moves[0])).size).toBeGreaterThan(2);
});

test.each([9, 15, 19])('each named opening has stones that bear its name, on %i lines', (size) => {
  const rules = gomoku('renju', size);
  expect(OPENING_CODES.map((code) => namedOpening(rules, createPosition(rules, stonesOf(code, size)).moves))).toEqual(
    OPENING_CODES,
  );
});

test.each(Object.keys(SOUND_OPENINGS))('under %s it plays every sound opening, and no other', (rule) => {
  const played = Array.from({ length: 400 }, (_, seed) => {
    const moves = [];
    while (moves.length < 3) {
      const task = { ...OPENINGS[rule].next(moves, []), maySwap: false };
      moves.push(...chooseInOpening({ rules: RENJU, moves, level: 'easy', seed }, task, () => false).moves);
    }
    return namedOpening(RENJU, moves);
  });
  expect(new Set(played)).toEqual(new Set(SOUND_OPENINGS[rule]));
});

test('where Black may have to make many offers, its fourth stone can leave Black’s best move well ahead', () => {
  const leads = (task) =>
    [1, 2, 3, 4, 5, 6].map((seed) => {
      const { moves } = choose('h8 h9 h6', { type: 'place', isChosenFrom: true, ...task }, { seed, level: 'expert' });
      return scoreOf([...club('h8 h9 h6'), ...moves], RENJU);
    });
  expect(Math.max(...leads({ mostOffersToCome: 8 }))).toBeGreaterThan(Math.max(...leads({})));
});

test.each(['easy', 'expert'])('%s offers ten points, no two symmetric, even with no time', (level) => {
  const stones = 'h8 h9 i9 i8';
  const { moves } = choose(stones, { type: 'offer', count: 10, offered: [] }, { level });
  const twinsOf = twinsIn(createPosition(RENJU, club(stones)).cells, 15);
  expect(new Set(moves.map((point) => Math.min(...twinsOf(point)))).size).toBe(10);
});

test('it picks the offer that is worst for Black', () => {
  expect(choose('h8 h9 i9 g7', { type: 'pick', offered: club('j10 i8 o1 i7') }).moves).toEqual(club('o1'));
});

test('it offers ten only where the tenth is still playable for Black', () => {
  const task = { type: 'place', zone: { side: 9 }, isChosenFrom: true, maySwap: true, mayOffer: 10 };
  expect(choose('h8 a1 i9 a15', task)).toEqual({ type: 'declare', count: 10 });
  expect(choose('h8 h9 a1 i9', task)).toEqual({ type: 'swap' });
});

test('it declares many offers where Black stands well, and one where Black stands badly', () => {
  const counts = ['h8 a1 i9 a15', 'h8 h9 a1 i9'].map((moves) => choose(moves, { type: 'declare', most: 8 }).count);
  expect(counts).toEqual([8, 1]);
});
