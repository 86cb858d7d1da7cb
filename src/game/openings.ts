// The opening rules. Each gives the next step from the moves and choices so far, and nothing else tests its name.
import type { Move, Rules } from '../engine/index.js';

/** The opener places the first stone. */
export type Role = 'opener' | 'responder';

/** A side to play, or adding stones and handing the choice back. */
export const CHOICES = ['x', 'o', 'add'] as const;
export type Choice = (typeof CHOICES)[number];

export type Step =
  /** One player places stones of both colours until `total` are down. */
  | { readonly type: 'place'; readonly by: Role; readonly total: number }
  | { readonly type: 'choose'; readonly by: Role; readonly choices: readonly Choice[] };

/** The end of an opening: who plays X, and how many stones it placed, which cannot be taken back. */
export interface Settled {
  readonly type: 'settled';
  readonly x: Role;
  readonly stones: number;
}

export type OpeningRefusal = 'swap2-needs-member' | 'swap2-not-renju';

export interface Opening {
  /** Whether it evens out the first move, so that a game may be rated whoever opens. */
  readonly isBalanced: boolean;
  refusal(rules: Rules, againstComputer: boolean): OpeningRefusal | null;
  next(moves: readonly Move[], choices: readonly Choice[]): Step | Settled;
}

const FROM_THE_START: Settled = { type: 'settled', x: 'opener', stones: 0 };

const openings = {
  free: { isBalanced: false, refusal: () => null, next: () => FROM_THE_START },
  swap2: {
    isBalanced: true,
    refusal: ({ ruleSet }, againstComputer) =>
      ruleSet === 'renju' ? 'swap2-not-renju' : againstComputer ? 'swap2-needs-member' : null,
    next(moves, [first, second]) {
      if (moves.length < 3) return { type: 'place', by: 'opener', total: 3 };
      if (!first) return { type: 'choose', by: 'responder', choices: ['x', 'o', 'add'] };
      if (first !== 'add') return { type: 'settled', x: first === 'x' ? 'responder' : 'opener', stones: 3 };
      if (moves.length < 5) return { type: 'place', by: 'responder', total: 5 };
      if (!second) return { type: 'choose', by: 'opener', choices: ['x', 'o'] };
      return { type: 'settled', x: second === 'x' ? 'opener' : 'responder', stones: 5 };
    },
  },
} satisfies Record<string, Opening>;

export type OpeningName = keyof typeof openings;
export const OPENINGS: Readonly<Record<OpeningName, Opening>> = openings;
export const OPENING_NAMES = Object.keys(openings) as OpeningName[];
export const DEFAULT_OPENING: OpeningName = 'free';
