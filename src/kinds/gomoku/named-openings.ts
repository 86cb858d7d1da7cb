// Renju's 26 named openings: 13 direct, where move 2 touches the centre side on, and 13 indirect.

import { centreOf, type Move, PASS, pointAt, type Rules, spotOf, TURNS, turnedPoint } from '../../engine/index.js';
import { clubPoints } from '../answers.js';

/** Moves 2 and 3 after h8, on 15×15. */
const STARTS = {
  D1: 'h9 h10',
  D2: 'h9 i10',
  D3: 'h9 j10',
  D4: 'h9 i9',
  D5: 'h9 j9',
  D6: 'h9 i8',
  D7: 'h9 j8',
  D8: 'h9 h7',
  D9: 'h9 i7',
  D10: 'h9 j7',
  D11: 'h9 h6',
  D12: 'h9 i6',
  D13: 'h9 j6',
  I1: 'i9 j10',
  I2: 'i9 j9',
  I3: 'i9 j8',
  I4: 'i9 j7',
  I5: 'i9 j6',
  I6: 'i9 i8',
  I7: 'i9 i7',
  I8: 'i9 i6',
  I9: 'i9 h7',
  I10: 'i9 h6',
  I11: 'i9 g7',
  I12: 'i9 g6',
  I13: 'i9 f6',
} as const;
const SIZE = 15;

export type OpeningCode = keyof typeof STARTS;
export const OPENING_CODES = Object.keys(STARTS) as OpeningCode[];

const SPOTS = Object.fromEntries(
  OPENING_CODES.map((code) => [code, clubPoints(SIZE)(STARTS[code]).map((point) => spotOf(SIZE, point))]),
);

/** By opening rule, those in which the computer finds an even game. `npm run bench:repertoire` makes these lists. */
export const SOUND_OPENINGS = {
  rif: ['D3', 'D7', 'D8', 'D9', 'D10', 'D11', 'D12', 'I1', 'I5', 'I6', 'I8', 'I9', 'I10', 'I11', 'I12'],
  soosyrv8: OPENING_CODES,
  taraguchi10: OPENING_CODES,
} satisfies Record<string, readonly OpeningCode[]>;

/** The opening's three stones, round the centre of a board of this size. */
export function stonesOf(code: OpeningCode, size: number): Move[] {
  const shift = (size >> 1) - (SIZE >> 1);
  return [centreOf(size), ...SPOTS[code].map(([row, column]) => pointAt(size, [row + shift, column + shift]))];
}

/** However the board is turned. Null unless the game is Renju and its first three stones are one of the 26. */
export function namedOpening({ size, ruleSet }: Rules, moves: readonly Move[]): OpeningCode | null {
  const first = moves.slice(0, 3);
  if (ruleSet !== 'renju' || first.length < 3 || first.includes(PASS)) return null;
  const turned = TURNS.map((_, turn) => first.map((move) => turnedPoint({ size }, move, turn)).join());
  return OPENING_CODES.find((code) => turned.includes(stonesOf(code, size).join())) ?? null;
}
