// The layout of the tuned numbers, which `npm run tune` writes to weights.json.
import type { RuleSetName } from '../../engine/index.js';
import { COMBINATIONS, rankOf, THREATS } from './threats.js';

/** The numbers for one kind of player. Each weight is stored as a whole number of thousandths of a logit. */
export interface Profile {
  /** By triple of shapes: what an empty point is worth to this player, when it is to move and when it is not. */
  mover: number[];
  waiter: number[];
  /** A network of one hidden layer that corrects the sum of those, from how many threats each side can make. */
  hidden: number[];
  output: number[];
  /** By triple of shapes: how much a point attracts this player, and how much it attracts the opponent. */
  attack: number[];
  defence: number[];
  /** How much a point attracts this player given the danger it is in and the last two moves. */
  context: number[];
}

export type ProfileName = 'freestyle' | 'renjuBlack' | 'renjuWhite';
export type Model = Record<ProfileName, Profile>;

export const PROFILES: Readonly<Record<RuleSetName, readonly [black: ProfileName, white: ProfileName]>> = {
  freestyle: ['freestyle', 'freestyle'],
  standard: ['freestyle', 'freestyle'],
  renju: ['renjuBlack', 'renjuWhite'],
};

export const WEIGHT_SCALE = 1000;
/** A score of this many points means that a win is e times as likely as a loss. */
export const SCORE_SCALE = 200;

const DANGERS = 3;
const DISTANCES = 9;

export const Layout = {
  /** `hidden` has a row of this length for each side's count of each threat, then one for the sum, then the bias. */
  HIDDEN: 12,
  LEAD_ROW: 2 * THREATS,
  BIAS_ROW: 2 * THREATS + 1,
  /** `context` is three tables: danger × own threat × their threat; distance from their last move × their threat; */
  NEAR_THEIRS: DANGERS * THREATS * THREATS,
  /** and distance from the player's own last move × own threat. */
  NEAR_OWN: (DANGERS * THREATS + DISTANCES) * THREATS,
  CONTEXT_LENGTH: (DANGERS * THREATS + 2 * DISTANCES) * THREATS,
} as const;

/**
 * For each combination of four shapes, the four triples in it. Its weight is the sum of theirs, so that a rare
 * combination is judged by its commoner parts.
 */
export const TRIPLES_OF: readonly (readonly number[])[] = COMBINATIONS.map((shapes) =>
  shapes.map((_, left) => rankOf(shapes.toSpliced(left, 1))),
);
