// Finding where a game was lost.
import type { Move, Rules } from '../../engine/index.js';
import { isSolvable } from '../search/contract.js';
import type { Mistake } from '../types.js';
import type { Verdict } from './analysis.js';
import { DEEP_NODES, type Defence, findDefence, type Judge } from './defence.js';

/** A win of at most this many moves is one that a player can follow. */
export const SIMPLE_PLIES = 7;
/** A win of at most this many moves comes from a three or a four that was left unblocked. */
export const GLARING_PLIES = 3;
/** Any other move in a lost position is a mistake only if the best defence lasts this much longer. */
const LEAST_DELAY = 4;
/** And only if the win that was allowed is no longer than this. */
const QUICK_PLIES = 11;

/** A game, with a verdict on each of its positions. `verdicts[n]` is about the position before move n. */
export interface Judged {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** How many first moves are not judged. */
  readonly fixed: number;
  readonly verdicts: Verdict[];
  readonly judge: Judge;
}

/**
 * Walks back through the loser's moves from `last`, for as long as each was answered by a proved win. The first
 * mistake is always where that walk ended.
 */
export async function blame(game: Judged, last: number): Promise<Mistake[]> {
  const { rules, moves, fixed, verdicts, judge } = game;
  const quickLosses: Mistake[] = [];
  for (let index = last, line = verdicts[last + 1].line; ; index -= 2) {
    const defence = await defenceAt(game, index, line);
    if ('move' in defence) {
      const isProved = defence.type === 'wins' || isSolvable(rules);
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
    if (verdicts[index - 1].outcome === 'win') {
      line = verdicts[index - 1].line;
    } else if (isProved) {
      const holdsOut = longest && longest.line.length > line.length ? longest : { move: moves[index], line };
      line = [moves[index - 1], holdsOut.move, ...holdsOut.line];
    } else {
      const earlier = await judge(moves.slice(0, index - 1), DEEP_NODES);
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
async function defenceAt({ rules, moves, verdicts, judge }: Judged, index: number, line: Move[]): Promise<Defence> {
  const { outcome, best, line: foreseen } = verdicts[index];
  if (outcome === 'win' && best !== null) return { type: 'wins', move: best };
  if (outcome === 'loss' && !isQuickLoss(line.length, foreseen.length - 1)) return { type: 'lost', longest: null };
  const defence = await findDefence(rules, moves.slice(0, index), judge, moves[index]);
  return outcome === 'loss' ? { type: 'lost', longest: 'longest' in defence ? defence.longest : null } : defence;
}
