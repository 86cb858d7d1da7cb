// What a move does, in the terms that players use. Each kind of game names the moves of its own.
import { type Move, other, type Position, play } from '../../engine/index.js';

/** These win, unless the opponent is quicker. `five` is the winning line, whatever its length. The strongest is first. */
const DECISIVE = [
  'five',
  'three-boards',
  'open-four',
  'double-four',
  'ban-trap',
  'four-three',
  'double-three',
  'fork',
  'zugzwang',
  'fading-block',
] as const;
/**
 * Outside five in a row, a `threat` is one move from a win, and a `fork` is two threats at once. Where discs fall, a
 * `high-threat` cannot be reached yet, and in `zugzwang` the opponent has to play beneath one. With a
 * `fading-block`, only the opponent's next mark to vanish blocks a line. In Ultimate a move may win a
 * `small-board`, or the game with `three-boards`.
 */
export const TACTICS = [...DECISIVE, 'four', 'open-three', 'threat', 'high-threat', 'small-board'] as const;
export type Tactic = (typeof TACTICS)[number];

export interface Tactics {
  /** What the side to move makes by playing there. Null for a pass or a refused move. */
  tacticOf(position: Position, move: Move): Tactic | null;
  /**
   * What the game calls a shape that is one move from a win. The coach finds such threats by asking what the opponent
   * would do if it were their turn. Null if that says nothing, because where they may play depends on the move to come.
   */
  readonly nearWin: Tactic | null;
}

export function isDecisive(tactic: Tactic | null): tactic is Tactic {
  return DECISIVE.some((decisive) => decisive === tactic);
}

/** The tactic of each point of the board. */
export function tacticsIn(tactics: Tactics, position: Position): (Tactic | null)[] {
  return position.cells.map((_, point) => tactics.tacticOf(position, point));
}

type Effect = Record<'makes' | 'blocks' | 'leaves', Tactic | null>;

/** What a move makes, and the opponent's most pressing shape: it `blocks` that if none of the kind is left, or else `leaves` it. */
export function effectOf(tactics: Tactics, position: Position, move: Move): Effect {
  const effect = { makes: tactics.tacticOf(position, move), blocks: null, leaves: null };
  if (!tactics.nearWin) return effect;
  const played = play(position, move);
  const theirs = tacticsIn(tactics, { ...position, toMove: other(position.toMove) });
  const next = DECISIVE.find((tactic) => theirs.includes(tactic));
  if (!next || !played.ok || played.position.result.status !== 'playing') return effect;
  // A four and an open three are named as they stand on the board, and a fork by what it would make.
  const danger = next === 'five' ? tactics.nearWin : next === 'open-four' ? 'open-three' : next;
  return { ...effect, [tacticsIn(tactics, played.position).includes(next) ? 'leaves' : 'blocks']: danger };
}
