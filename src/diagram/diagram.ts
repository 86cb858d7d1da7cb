// A position with what is drawn over it, and the `Look` by which a kind of game draws it.
import type { Message, Row } from '../discord/components.js';
import type { Move, MoveRefusal, Parsed, Point, Position, Side, Zone } from '../engine/index.js';
import type { MessageKey, Translate } from '../i18n/index.js';
import type { KeyIds } from './keys.js';

/** A block of points, counted from 0 at the top left. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

/** What is drawn over a position. */
export interface Overlay {
  /** How many of the moves stand for stones that were set up. They have no order. */
  setupStones?: number;
  /** Writes each stone's move number on it. */
  numbered?: boolean;
  bans?: readonly Point[];
  /** Outlined: the points that have buttons. */
  window?: Area;
  /** The keypad's `pickedColumn`. */
  picked?: number;
  /** Where the next stone may go. The rest is shaded. */
  zone?: Zone;
  /** Fifth moves that Black has offered, each drawn with its name. */
  offers?: readonly Point[];
  /** May be on a stone. */
  cursor?: Point;
  /** A line that continues from the position, drawn as hypothetical stones numbered from 1. */
  variation?: readonly Move[];
  /** The better move. It is on an empty point, which the variation may also use. */
  suggestion?: Move;
}

/** How one board's moves are named, and how it is drawn. */
export interface Look {
  readonly size: number;
  /** What stands for each side. Null for black and white stones. */
  readonly marks: Readonly<Record<Side, string>> | null;
  nameOf(move: Move): string;
  /** What parts the moves in an exported list. A space, unless given. */
  readonly betweenMoves?: string;
  /** Announces a win by a line, in place of `result.line`. */
  readonly lineResult?: MessageKey;
  columnLabel(column: number): string;
  /** Reads what was typed after `/move`. */
  parse(typed: string): Parsed;
  /** `position` is given if the move could be read, and the rules refuse it there. */
  refusalText(t: Translate, refusal: MoveRefusal | 'unreadable', position?: Position): string;
  /** The board drawn in text. Each entry is a line or a code block. */
  textBoard(t: Translate, diagram: Diagram): string[];
  /** Lines about the position that a player needs in every style. They go just above the buttons. */
  notes?(t: Translate, diagram: Diagram, keypad?: Keypad): string[];
  picture?(t: Translate, diagram: Diagram, title: string): Promise<Message>;
  /** Draws any position of a game that is shared, also where a board in play has no `picture`. */
  readonly scenery?: Scenery;
  /** The buttons that enter a move. Unless given, each point has one, and a large board shows a window of them. */
  keys?(t: Translate, diagram: Diagram, keypad: Keypad): Row[];
}

export interface Scenery {
  /** A module, named without its extension. Its default export makes a PNG of a scene, and its `draw` puts one on the sheet. */
  readonly renderer: URL;
  sceneOf(diagram: Diagram): unknown;
}

export interface Keypad {
  readonly ids: KeyIds;
  /** No move can be entered just now. */
  readonly isFrozen: boolean;
  /** The part of the board that the player has picked, to see its points as buttons: a column, or in Ultimate a small board. */
  readonly pickedColumn?: number | null;
  /** The place, among the window's buttons, that the player has just tapped. */
  readonly tappedKey?: number | null;
  /** The point that awaits confirmation, and the id of the button that plays it. */
  readonly aim?: { readonly point: Point; readonly id: string };
  /** Places the window by threats. Otherwise it only follows the stones, and so gives no hint. */
  readonly byTactics?: boolean;
  /** Points that the window should include, such as a hinted move. */
  readonly shown?: readonly Point[];
}

export interface Diagram {
  readonly position: Position;
  readonly look: Look;
  readonly overlay: Overlay;
}

/** The marked bans that bind the side to move. A lesson may mark Black's on White's move, and those bind nobody. */
export function bansToMind({ position, overlay: { bans = [] } }: Diagram): readonly Point[] {
  return position.toMove === 'x' ? bans : [];
}
