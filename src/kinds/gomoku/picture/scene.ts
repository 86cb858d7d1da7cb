import type { Overlay } from '../../../diagram/index.js';
import type { Move, Point } from '../../../engine/index.js';

/** Everything that a picture shows. */
export interface Scene extends Overlay {
  /** 9 to 20. The edges are labelled in club notation. */
  size: number;
  /** Black first, alternating; may hold `PASS`. The last stone gets the last-move mark. */
  moves: readonly Move[];
  winningLine?: readonly Point[];
}
