// What a replay needs to know of a game that was played here, or of a record that a member posted.
import type { Mistake } from '../../computer/index.js';
import type { Look } from '../../diagram/index.js';
import type { Button } from '../../discord/components.js';
import type { Move, Point, Rules, Side } from '../../engine/index.js';
import type { KindName } from '../../kinds/index.js';
import type { REPLAY_BUTTONS } from './ids.js';

/** Its words are in the reader's language. */
export interface Replayed {
  /** The table and the id of the row that keeps its review. */
  readonly table: 'games' | 'studies';
  readonly id: string;
  readonly kind: KindName;
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** How many of the moves stand for set-up stones. */
  readonly setupStones: number;
  /** How many of the first moves are not judged. */
  readonly fixed: number;
  /** The fifth moves that were offered. */
  readonly fifths?: readonly Point[];
  readonly look: Look;
  readonly style: 'text' | 'picture';
  readonly title: string;
  readonly heading: readonly string[];
  readonly result: string | null;
  /** Null for a draw. Missing if the game has no result, or none that is known. */
  readonly winner?: Side | null;
  /** What ended it, if the board did not. */
  readonly stoppedBy?: 'resignation' | 'time' | 'agreement';
  /** If the reader lost the game: their side, and the id of the button that lets them guess at a better move. */
  readonly guessing?: { readonly side: Side; buttonId(index: number): string };
  replayId(played: number, button: (typeof REPLAY_BUTTONS)[number]): string;
  lineId(played: number, lineFrom: number): string;
  /** What may be done from the position that is shown, with the mistake that is drawn there. */
  buttons(played: number, mistake?: Mistake): Button[];
}
