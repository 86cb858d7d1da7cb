import type { Move, Point, Zone } from '../../engine/index.js';

/** A block of points, counted from 0 at the top left. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

/** Everything that a picture shows. */
export interface Scene {
  /** 9 to 20. The edges are labelled in club notation. */
  size: number;
  /** Black first, alternating; may hold `PASS`. The last stone gets the last-move mark. */
  moves: readonly Move[];
  /** How many of the moves stand for stones that were set up. They have no order. */
  setupStones?: number;
  /** Writes each stone's move number on it. */
  numbered?: boolean;
  bans?: readonly Point[];
  winningLine?: readonly Point[];
  /** Outlined: the points that have buttons. */
  window?: Area;
  /** Where the next stone may go. The rest is shaded. */
  zone?: Zone;
  /** Fifth moves that Black has offered, each drawn with its name. */
  offers?: readonly Point[];
  /** May be on a stone. */
  cursor?: Point;
  /** A line that continues from `moves`, drawn as hypothetical stones numbered from 1. */
  variation?: readonly Move[];
  /** The better move. It is on an empty point, which the variation may also use. */
  suggestion?: Point;
}

/** What is drawn over a position. */
export type Overlay = Omit<Scene, 'size' | 'moves' | 'winningLine'>;
