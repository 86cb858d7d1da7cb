// How Standard Gomoku and Renju differ from freestyle.
import {
  centreOf,
  defineRuleSet,
  FREESTYLE,
  PASS,
  PLAYING,
  passWouldDraw,
  placeStone,
  type RuleSet,
} from '../../engine/index.js';
import { renjuBan } from './bans.js';

const STANDARD = defineRuleSet('standard', {
  ...FREESTYLE,
  advance: (position, point) => placeStone(position, point, false),
});

/** A player may pass once this many stones are down. */
const STONES_BEFORE_PASS = 3;

const blacksBanAt: NonNullable<RuleSet['banAt']> = ({ rules, cells, toMove }, point) =>
  toMove === 'x' && cells[point] === null ? renjuBan(cells, rules.size, point) : null;

/** Black starts on the centre, wins only with exactly five, and has banned moves. */
const RENJU = defineRuleSet('renju', {
  ...FREESTYLE,
  allowsPass: true,
  banAt: blacksBanAt,
  faultIn: ({ size, line }) => (line !== 5 ? 'bad-line' : size % 2 === 0 ? 'even-size' : null),
  refusalOf(position, move) {
    const { rules, moves } = position;
    if (move === PASS) return moves.length < STONES_BEFORE_PASS ? 'early-pass' : null;
    const isOffCentre = moves.length === 0 && move !== centreOf(rules.size);
    return FREESTYLE.refusalOf(position, move) ?? (isOffCentre ? 'centre-first' : null);
  },
  advance(position, move) {
    if (move === PASS) return passWouldDraw(position) ? { status: 'draw', reason: 'passes' } : PLAYING;
    const ban = blacksBanAt(position, move);
    const result = placeStone(position, move, position.toMove === 'o');
    return ban ? { status: 'win', winner: 'o', reason: ban, line: [] } : result;
  },
});

export const GOMOKU_RULES = ['freestyle', STANDARD, RENJU] as const;
export type GomokuRules = (typeof GOMOKU_RULES)[number];
