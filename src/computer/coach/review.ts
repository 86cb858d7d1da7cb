// Turns verdicts on single positions into a game's mistakes. The verdicts come from the pool, one small task each.
import { type Move, other, type Side } from '../../engine/index.js';
import { isSolvable, supportedPosition } from '../search/contract.js';
import type { Mistake, Review, ReviewedGame } from '../types.js';
import type { Verdict } from './analysis.js';
import { blame, GLARING_PLIES, type Judged } from './blame.js';
import { DEEP_NODES, type Judge } from './defence.js';
import { missedWins } from './missed-wins.js';

/** Raise this whenever a change can make a review say something else: a stored review of a lower version is made again. */
export const REVIEW_VERSION = 4;

const GLANCE_NODES = 10_000;
/** For a position next to a proved win. */
const STUDY_NODES = 100_000;

export async function reviewGame({ rules, moves, fixed = 0, winner }: ReviewedGame, judge: Judge): Promise<Review> {
  const game: Judged = { rules, moves, fixed, judge, verdicts: await judgeEach(moves, fixed, judge) };
  const mistakes = [...(await missedWins(game)), ...(await explainEnd(game, winner))];
  return { exact: isSolvable(rules), mistakes: mistakes.sort((a, b) => a.index - b.index) };
}

/** A move is blamed only if the side that the last position favours did go on to win, as far as the result is known. */
async function explainEnd(game: Judged, winner: Side | null | undefined): Promise<Mistake[]> {
  const { rules, moves, fixed, verdicts } = game;
  const { outcome, best, line } = verdicts[moves.length];
  if (outcome === 'open') return [];
  const { toMove } = supportedPosition(rules, moves);
  const ahead = outcome === 'win' ? toMove : other(toMove);
  const index = moves.length;
  if (winner !== undefined && winner !== ahead) {
    return [{ index, kind: 'unused-win', isProved: true, better: outcome === 'win' ? best : null, line }];
  }
  const losersLast = index - (outcome === 'win' ? 1 : 2);
  if (losersLast < fixed) return [{ index, kind: 'lost-as-given', isProved: true, better: null, line }];
  return blame(game, losersLast);
}

/** Entry n is about the position before move n. */
async function judgeEach(moves: readonly Move[], fixed: number, judge: Judge): Promise<Verdict[]> {
  const verdicts = new Array<Verdict>(moves.length + 1).fill({ outcome: 'open', best: null, line: [] });
  verdicts[moves.length] = await judge(moves, DEEP_NODES);
  // Backwards, because a move into a lost position for the opponent is itself a proof of a win.
  for (let index = moves.length - 1; index >= fixed; index--) {
    const [before, next] = [moves.slice(0, index), verdicts[index + 1]];
    if (next.outcome === 'loss') {
      const asPlayed: Verdict = { outcome: 'win', best: moves[index], line: [moves[index], ...next.line] };
      // There may have been a quicker win, which is the one to show.
      const found = asPlayed.line.length > GLARING_PLIES ? await judge(before, GLANCE_NODES) : asPlayed;
      verdicts[index] = found.outcome === 'win' && found.line.length < asPlayed.line.length ? found : asPlayed;
      continue;
    }
    const suspect = next.outcome === 'win' || verdicts[index + 2]?.outcome === 'win';
    verdicts[index] = await judge(before, suspect ? STUDY_NODES : GLANCE_NODES);
    const { outcome, best, line } = verdicts[index];
    if (outcome === 'win' && next.outcome === 'open' && best === moves[index]) {
      verdicts[index + 1] = { outcome: 'loss', best: line[1] ?? null, line: line.slice(1) };
    }
  }
  return verdicts;
}
