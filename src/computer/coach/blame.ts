// Finding where a game was lost.
import type { Move } from '../../engine/index.js';
import { type CoachedGame, DEEP_NODES, type Defence, findDefence } from './defence.js';
import type { Proof } from './proof.js';

/** Stored reviews hold these names. */
export const MISTAKE_KINDS = [
  'losing-move',
  'already-lost',
  'quick-loss',
  'allowed-win',
  'missed-win',
  'unused-win',
  'lost-as-given',
] as const;

export interface Mistake {
  /** An index into the game's moves. The last two kinds are about the final position, and have the number of moves. */
  index: number;
  /**
   * - `losing-move`: the opponent has a win after it, and `better` holds.
   * - `already-lost`: the earliest move after which the opponent is known to have a win, when no other move holds.
   * - `quick-loss`: in a lost position it allows a short win, and `better` only a longer one.
   * - `allowed-win`: in a solved game, any other move that turned a win or a draw into a loss. `better` holds.
   * - `missed-win`: `better` wins, and the move played does not. If the line is one or three moves, the one played may still win later.
   * - `unused-win`: the game was resigned, lost on time or drawn by a side that had a win.
   * - `lost-as-given`: the game was lost before the loser had made a free move.
   */
  kind: (typeof MISTAKE_KINDS)[number];
  /** Every win is proved. This says whether the rest is, or only means that a search found nothing. */
  isProved: boolean;
  /** Never the move that was played. */
  better: Move | null;
  /** By the search's estimate, the position is lost after `better` too. */
  looksLost?: boolean;
  /**
   * The forced win. It starts after the move for the first four kinds, and is empty if that move was banned.
   * For the others it starts from the position at `index`.
   */
  line: Move[];
}

/** A win of at most this many moves is one that a player can follow. */
export const SIMPLE_PLIES = 7;
/** A win of at most this many moves comes from a three or a four that was left unblocked. */
export const GLARING_PLIES = 3;
/** In a lost position, a move that allows a longer win is a mistake only if the best defence lasts this much longer. */
const LEAST_DELAY = 4;
/** And only if the win that was allowed is no longer than this. */
const QUICK_PLIES = 11;

export interface ProvedGame extends CoachedGame {
  /** `proofs[n]` is about the position before move n. */
  readonly proofs: Proof[];
}

/**
 * Walks back through the loser's moves from `last`, for as long as each was answered by a proved win. The first
 * mistake in the result is the move at which the walk stopped; the others are later moves that made the loss quicker.
 */
export async function blame(game: ProvedGame, last: number): Promise<Mistake[]> {
  const { strategy, moves, fixed, proofs, prove } = game;
  const quickLosses: Mistake[] = [];
  for (let index = last, line = proofs[last + 1].line; ; index -= 2) {
    const defence = await defenceAt(game, index, line);
    if ('move' in defence) {
      const isProved = defence.type === 'wins' || strategy.isSolvable;
      return [
        { index, kind: 'losing-move', isProved, better: defence.move, looksLost: defence.looksLost, line },
        ...quickLosses,
      ];
    }
    const { longest } = defence;
    if (longest && isQuickLoss(line.length, longest.line.length)) {
      quickLosses.unshift({ index, kind: 'quick-loss', isProved: false, better: longest.move, line });
    }
    const isProved = defence.type === 'lost';
    const lostHere: Mistake = { index, kind: 'already-lost', isProved, better: null, line };
    if (index - 2 < fixed) return [lostHere, ...quickLosses];
    if (proofs[index - 1].outcome === 'win') {
      line = proofs[index - 1].line;
    } else if (isProved) {
      const holdsOut = longest && longest.line.length > line.length ? longest : { move: moves[index], line };
      line = [moves[index - 1], holdsOut.move, ...holdsOut.line];
    } else {
      const earlier = await prove(moves.slice(0, index - 1), DEEP_NODES);
      if (earlier.outcome !== 'win') return [lostHere, ...quickLosses];
      line = earlier.line;
    }
  }
}

function isQuickLoss(allowed: number, longest: number): boolean {
  if (allowed <= GLARING_PLIES) return longest > allowed;
  return allowed <= QUICK_PLIES && longest > SIMPLE_PLIES && longest >= allowed + LEAST_DELAY;
}

/** `line` refutes the move that was played. */
async function defenceAt(game: ProvedGame, index: number, line: Move[]): Promise<Defence> {
  const { outcome, line: foreseen } = game.proofs[index];
  if (outcome === 'win') return { type: 'wins', move: foreseen[0] };
  if (outcome === 'loss' && !isQuickLoss(line.length, foreseen.length - 1)) return { type: 'lost', longest: null };
  const defence = await findDefence(game, index);
  return outcome === 'loss' ? { type: 'lost', longest: 'longest' in defence ? defence.longest : null } : defence;
}
