import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPosition, formatMove, passesThrough, reaches, twinsIn } from '../../src/engine/index.js';
import { namedOpening } from '../../src/kinds/gomoku/named-openings.js';
import { club, gomoku } from '../computer/support.js';

/** The eight ways to turn a board about its centre, written apart from the engine's own. */
function turnings(moves, size = 15) {
  const quarter = (point) => (point % size) * size + (size - 1 - Math.floor(point / size));
  const mirror = (point) => point - (point % size) + (size - 1 - (point % size));
  const turned = [moves];
  while (turned.length < 4) turned.push(turned.at(-1).map(quarter));
  return turned.flatMap((each) => [each, each.map(mirror)]);
}

describe('symmetric offers', () => {
  const twins = (stones, point) =>
    twinsIn(
      createPosition(gomoku(), club(stones)).cells,
      15,
    )(club(point)[0])
      .map((twin) => formatMove('club', 15, twin))
      .sort();

  test.each([
    ['h8 h9 h10 h11', 'g9', 'g9 i9'],
    ['h8 h9 h10 h11', 'h12', 'h12'],
    ['h8 h9 h10 g9', 'i8', 'i10 i8'],
    ['h8 h9 h10 g9', 'g8', 'g10 g8'],
    ['h8 h9 i9 i8', 'g8', 'g8 h7 i10 j9'],
    ['h8 h9 i9 i8', 'g9', 'g9 h10 i7 j8'],
    ['h8 i9 j9 g7', 'g8', 'g8'],
    // Its image would be off the board.
    ['h8 h9 h10 g9', 'c1', 'c1'],
  ])('after %s, %s is one with %s', (stones, point, expected) => {
    expect(twins(stones, point)).toEqual(expected.split(' '));
  });
});

describe('the named openings', () => {
  const DIRECT = 'h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6';
  const INDIRECT = 'j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6';
  const starts = [
    ...DIRECT.split(' ').map((third, index) => [`D${index + 1}`, `h8 h9 ${third}`]),
    ...INDIRECT.split(' ').map((third, index) => [`I${index + 1}`, `h8 i9 ${third}`]),
  ];

  test.each(starts)('%s is %s, however it is turned and on any board', (code, moves) => {
    const onNineteen = club(moves).map((point) => (Math.floor(point / 15) + 2) * 19 + (point % 15) + 2);
    const codes = [
      ...turnings(club(`${moves} a1`)).map((each) => namedOpening(gomoku('renju'), each)),
      ...turnings(onNineteen, 19).map((each) => namedOpening(gomoku('renju', 19), each)),
    ];
    expect(codes).toEqual(Array(16).fill(code));
  });

  test('every start inside the zones has a name', () => {
    const square = (side) =>
      [...Array(side * side).keys()].map((at) => 112 + 15 * Math.floor(at / side) + (at % side) - 16 * (side >> 1));
    const all = square(3).flatMap((second) => square(5).map((third) => [112, second, third]));
    const names = all.filter((moves) => new Set(moves).size === 3).map((moves) => namedOpening(gomoku('renju'), moves));
    expect([names.length, new Set(names).size, names.includes(null)]).toEqual([8 * 23, 26, false]);
  });

  test.each([
    ['renju', 'h8 h9'],
    ['renju', 'h8 h10 i9'],
    ['renju', 'h8 h9 k8'],
    ['renju', 'g7 h9 i9'],
    ['freestyle', 'h8 h9 i9'],
  ])('%s with %s has none', (ruleSet, moves) => {
    expect(namedOpening(gomoku(ruleSet), club(moves))).toBeNull();
  });
});

describe('a position in disguise', () => {
  const line = (moves, size = 15) => ({
    rules: { size },
    moves: typeof moves === 'string' ? club(moves, size) : moves,
  });
  const GAME = 'h8 h9 i10 g9 i9 i8 g7 j7';
  const inTheMiddle = fc.integer({ min: 0, max: 80 }).map((at) => (Math.floor(at / 9) + 3) * 15 + (at % 9) + 3);
  const slide = fc.integer({ min: -3, max: 3 });

  test('is known when turned, slid, on a larger board or with the colours exchanged', () => {
    const games = fc.uniqueArray(inTheMiddle, { minLength: 3, maxLength: 30 });
    const holds = fc.property(games, fc.nat(7), slide, slide, fc.boolean(), (moves, turn, down, across, exchanged) => {
      const moved = turnings(moves)[turn].map((at) => (Math.floor(at / 15) + down) * 20 + (at % 15) + across);
      expect(reaches(line(exchanged ? [-1, ...moved] : moved, 20), line(moves))).toBe(true);
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });

  test.each([
    ['in another order', 'g7 j7 i9 i8 i10 g9 h8 h9', true],
    ['with two far stones added', `a1 o15 ${GAME}`, true],
    ['played on', `${GAME} f6 e5 j11 k12 k10 l10`, true],
    ['with one stone elsewhere', 'h8 h9 i10 g9 i9 i8 g7 k7', false],
    ['with two stones’ colours exchanged', 'h8 h9 i10 g9 i9 i8 j7 g7', false],
    ['only begun', 'h8 h9 i10', false],
  ])('a game %s: %s is %s', (_, moves, expected) => {
    expect(reaches(line(moves), line(GAME))).toBe(expected);
  });

  test('is known at any length, however many far stones come before or after it', () => {
    const corners = club('a1 o1 a15 o15 a2 o2 a14 o14');
    const games = fc.uniqueArray(inTheMiddle, { minLength: 1, maxLength: 20 });
    const holds = fc.property(games, fc.integer({ min: 1, max: 4 }), fc.boolean(), (moves, pairs, isFirst) => {
      const padding = corners.slice(0, 2 * pairs);
      expect(reaches(line(isFirst ? [...padding, ...moves] : [...moves, ...padding]), line(moves))).toBe(true);
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });

  test('a long game is known without its last two stones', () => {
    const long = club(`${GAME} f6 e5 j11 k12 k10 l10`);
    expect([-2, -3].map((end) => reaches(line(long.slice(0, end)), line(long)))).toEqual([true, false]);
  });

  test.each([
    ['h8 i9', 'h8 g7', true],
    ['h8 i9', 'c3 d4', false],
    ['h8', 'h8 i9', false],
    ['h8', 'c3', false],
  ])('%s is too few stones to have a shape, so %s is %s', (game, asked, expected) => {
    expect(reaches(line(asked), line(game))).toBe(expected);
  });

  test('a whole record passes through an opening from its third stone', () => {
    const openings = ['h8 h9', 'h8 h9 i10', 'h8 h7 g6 i7', 'h8 h9 i9'];
    expect(openings.map((game) => passesThrough(line(GAME), line(game)))).toEqual([false, true, true, false]);
  });

  test('a game that has barely begun claims no longer game that shares its opening', () => {
    expect([reaches(line(GAME), line('h8 h9')), reaches(line(GAME), line([]))]).toEqual([false, false]);
  });
});
