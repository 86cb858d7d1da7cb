// What an opening rule can ask of a player. The rules themselves are in game/openings.ts.
import type { Point } from './board.js';
import { centreOf, distance } from './lines.js';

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
