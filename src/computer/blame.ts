// Finding where a game was lost. A move is blamed only beside another that has been tried, and holds out longer.
import type { Move } from '../engine/index.js';
import type { Verdict } from './analysis.js';
import type { Mistake } from './types.js';

/** `effort` multiplies the usual nodes. `barred` moves are left out of the position's own choice. */
export type Examine = (moves: readonly Move[], effort: number, barred?: readonly Move[]) => Promise<Verdict>;

/** A win of at most this many moves is one that a player can follow. */
export const SIMPLE_PLIES = 7;
/** A position that is lost anyway has a mistake only if the best defence lasts this much longer. */
const LEAST_DELAY = 4;
/** And only if the win that was allowed is no longer than this. */
const QUICK_PLIES = 11;
/** Where the move played has a deep refutation, another is apt to have one that is a little harder to find. */
const DEEP_EFFORT = 3;
const MOST_ALTERNATIVES = 4;

interface Alternative {
  readonly move: Move;
  /** The opponent's win after it; null if none was found. */
  readonly refutation: readonly Move[] | null;
}

/**
 * Walks back through the loser's moves from `last` to `first`, for as long as each was answered by a proved win. `verdicts[n]` is
 * about the position before move n.
 */
export async function blame(
  moves: readonly Move[],
  verdicts: readonly Verdict[],
  [first, last]: readonly [number, number],
  study: Examine,
): Promise<Mistake[]> {
  const mistakes: Mistake[] = [];
  let line: Move[] | null = verdicts[last + 1].line;
  for (let index = last; index >= first && line; index -= 2) {
    const { alternative, isLost } = await bestAlternative(moves, index, verdicts[index], line, study);
    if (alternative?.refutation === null)
      return [{ index, kind: 'losing-move', better: alternative.move, line }, ...mistakes];
    const lasts = alternative?.refutation?.length ?? 0;
    if (alternative && line.length <= QUICK_PLIES && lasts > SIMPLE_PLIES && lasts >= line.length + LEAST_DELAY) {
      mistakes.unshift({ index, kind: 'quick-loss', better: alternative.move, line });
    }
    if (index < 2) break;
    const earlier = verdicts[index - 1];
    const longest: readonly Move[] =
      alternative?.refutation && lasts > line.length
        ? [alternative.move, ...alternative.refutation]
        : [moves[index], ...line];
    line = earlier.outcome === 'win' ? earlier.line : isLost ? [moves[index - 1], ...longest] : null;
  }
  return mistakes;
}

/** `isLost` says that every move other than the one played is proved to lose too. */
async function bestAlternative(
  moves: readonly Move[],
  index: number,
  before: Verdict,
  line: readonly Move[],
  study: Examine,
): Promise<{ alternative: Alternative | null; isLost: boolean }> {
  const earlier = moves.slice(0, index);
  const wasNoWorse = before.outcome === 'loss' && before.line.length < line.length + 1 + LEAST_DELAY;
  if (wasNoWorse) return { alternative: null, isLost: true };
  const barred = [moves[index]];
  let longest: Alternative | null = null;
  while (barred.length <= MOST_ALTERNATIVES) {
    const choice = before.best !== null && !barred.includes(before.best) ? before : await study(earlier, 1, barred);
    if (choice.best === null) return { alternative: longest, isLost: choice.outcome === 'loss' };
    const answer = await study([...earlier, choice.best], line.length > SIMPLE_PLIES ? DEEP_EFFORT : 1);
    const refutation = answer.outcome === 'win' ? answer.line : null;
    // A loss that was proved for all moves at once stands, even if its line cannot be found again.
    if (!refutation)
      return choice.outcome === 'loss'
        ? { alternative: longest, isLost: true }
        : { alternative: { move: choice.best, refutation }, isLost: false };
    if (refutation.length > (longest?.refutation?.length ?? -1)) longest = { move: choice.best, refutation };
    if (choice.outcome === 'loss') return { alternative: longest, isLost: true };
    barred.push(choice.best);
  }
  return { alternative: longest, isLost: false };
}
