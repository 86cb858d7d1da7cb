// What an opening rule is, and what it can ask of a player. Each kind has its own rules.
import type { Move, Point } from './board.js';
import { centreOf, distance } from './lines.js';
import type { RuleSetName, Rules } from './rule-set.js';

/** A square round the centre, or all but that square. */
export interface Zone {
  readonly side: number;
  readonly isOutside?: boolean;
}

/** A side to play, or adding stones and handing the choice back. */
export const COLOUR_CHOICES = ['x', 'o', 'add'] as const;
export type ColourChoice = (typeof COLOUR_CHOICES)[number];

export interface Placing {
  readonly type: 'place';
  /** Anywhere, unless given. */
  readonly zone?: Zone;
  /** One player places stones of both colours until this many are down. */
  readonly total?: number;
  /** The opponent may then take either colour, so the best stone is the one that leaves the game even. */
  readonly isChosenFrom?: boolean;
  /** How many fifth moves Black will have to offer, where the rule fixes that. */
  readonly offersToCome?: number;
  /** How many it may come to offer at most, where a player decides that. */
  readonly mostOffersToCome?: number;
  /** The named openings that can still give an even game under this rule. The computer plays only these. */
  readonly soundOpenings?: readonly string[];
  readonly maySwap?: boolean;
  /** The player may offer this many fifth moves instead. */
  readonly mayOffer?: number;
  readonly mayPass?: boolean;
}

export type OpeningTask =
  | Placing
  | { readonly type: 'choose'; readonly choices: readonly ColourChoice[] }
  /** How many fifth moves Black must offer. */
  | { readonly type: 'declare'; readonly most: number }
  | {
      readonly type: 'offer';
      readonly count: number;
      readonly offered: readonly Point[];
      readonly maySwap?: boolean;
      readonly mayTakeBack?: boolean;
    }
  | { readonly type: 'pick'; readonly offered: readonly Point[] };

export function isInZone(size: number, point: Point, zone: Zone | undefined): boolean {
  if (!zone) return true;
  return distance(size, point, centreOf(size)) <= zone.side >> 1 !== Boolean(zone.isOutside);
}

/** The bottom left and the top right of the zone's square. */
export function cornersOf(size: number, { side }: Zone): [Point, Point] {
  const [near, far] = [(size - side) >> 1, (size + side - 2) >> 1];
  return [far * size + near, near * size + far];
}

/** The opener places the first stone. */
export type Role = 'opener' | 'responder';

/** What a player decides at a step, other than a stone. A swap that is declined leaves no trace. */
export type Choice =
  | ColourChoice
  /** `after` is how many stones were down. */
  | { readonly type: 'swap'; readonly after: number }
  /** How many fifth moves Black offers. */
  | { readonly type: 'count'; readonly count: number }
  | { readonly type: 'fifth'; readonly point: Point };

/** `x` holds Black for now, where anyone does. */
export type Step = OpeningTask & { readonly by: Role; readonly x?: Role };

/** The end of an opening: who plays X, and how many stones it placed, which cannot be taken back. */
export interface Settled {
  readonly type: 'settled';
  readonly x: Role;
  readonly stones: number;
}

export type OpeningRefusal = 'opening-needs-renju' | 'opening-not-renju' | 'opening-even-size';

export interface Opening {
  /** Whether it evens out the first move, so that a game may be rated whoever opens. */
  readonly isBalanced: boolean;
  /** The rule sets that it goes with, its default first, and what is said of any other. It goes with all unless given. */
  readonly needs?: { readonly ruleSets: readonly RuleSetName[]; readonly refusal: OpeningRefusal };
  /** From this move its choices can have decided a game, so giving up no longer keeps the game out of the ratings. */
  readonly countsFrom?: number;
  /** How many stones the opener places before the other player has a say. */
  readonly opensWith: number;
  next(moves: readonly Move[], choices: readonly Choice[]): Step | Settled;
}

/** The choices of a Renju opening, sorted. */
export interface Course {
  readonly swaps: readonly number[];
  readonly count: number | null;
  readonly offered: readonly Point[];
}

export function courseOf(choices: readonly Choice[]): Course {
  const made = choices.filter((choice) => typeof choice === 'object');
  return {
    swaps: made.flatMap((choice) => (choice.type === 'swap' ? choice.after : [])),
    count: made.find((choice) => choice.type === 'count')?.count ?? null,
    offered: made.flatMap((choice) => (choice.type === 'fifth' ? choice.point : [])),
  };
}

/** No opening rule at all. */
export const FREE_OPENING: Opening = {
  isBalanced: false,
  opensWith: 1,
  next: () => ({ type: 'settled', x: 'opener', stones: 0 }),
};

export function openingRefusal({ needs, next }: Opening, { ruleSet, size }: Rules): OpeningRefusal | null {
  if (needs && !needs.ruleSets.includes(ruleSet)) return needs.refusal;
  const first = next([], []);
  return first.type === 'place' && first.zone && size % 2 === 0 ? 'opening-even-size' : null;
}
