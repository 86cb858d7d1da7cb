// What the picture and the text board both show.
import { type Diagram, LETTERS, type Overlay } from '../../diagram/index.js';
import { type Cell, type Point, type Side, sideOfMove, winningLine } from '../../engine/index.js';
import { boardOf, NINE, playableBoards, winnerOf } from './rules.js';

export interface Scene extends Pick<Overlay, 'cursor' | 'suggestion'> {
  readonly cells: readonly Cell[];
  /** A letter each. The picture's font has no emoji, and the text board has its own uses for digits and punctuation. */
  readonly marks: Readonly<Record<Side, string>>;
  /** Who has won each board. */
  readonly winners: readonly Cell[];
  /** The boards in which the next move can go. */
  readonly playable: readonly number[];
  /** The player has narrowed a free choice to that one board. */
  readonly isPicked: boolean;
  /** The three boards that won the game, if any. */
  readonly winningBoards: readonly number[];
  readonly last?: Point;
  /** For a numbered diagram, the number of the move that filled each cell. */
  readonly numbers?: readonly number[];
  /** The first moves of a line that has not been played. */
  readonly variation: readonly { readonly point: Point; readonly side: Side }[];
}

/** Each gets one digit. */
const MOST_TO_COME = 9;

export function sceneOf({ position, look, overlay }: Diagram): Scene {
  const { cells, moves } = position;
  const { cursor, suggestion, picked, variation = [] } = overlay;
  const allowed = playableBoards(position);
  const playable = narrowed(allowed, cursor === undefined ? picked : boardOf(cursor));
  return {
    cells,
    marks: look.marks && Object.values(look.marks).every((mark) => /^[a-z]$/i.test(mark)) ? look.marks : LETTERS,
    winners: NINE.map((board) => winnerOf(cells, board)),
    playable,
    isPicked: playable.length < allowed.length,
    winningBoards: winningLine(position).map(boardOf),
    last: moves.at(-1),
    cursor,
    suggestion,
    variation: variation
      .slice(0, MOST_TO_COME)
      .map((point, index) => ({ point, side: sideOfMove(moves.length + index) })),
  };
}

/** Only the board that the player has picked, if it is one of these. */
export function narrowed(boards: readonly number[], picked?: number | null): readonly number[] {
  return typeof picked === 'number' && boards.includes(picked) ? [picked] : boards;
}
