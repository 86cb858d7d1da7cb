// Turns proofs about single positions into a game's mistakes. The proofs come from the pool, one small task each.
import { type Move, type Rules, type Side, sideOfMove } from '../../engine/index.js';
import type { Strategy } from '../strategy.js';
import { blame, GLARING_PLIES, type Mistake, type ProvedGame } from './blame.js';
import { DEEP_NODES, type Prover } from './defence.js';
import { missedWins } from './missed-wins.js';
import { isDecided, type Proof } from './proof.js';

export interface ReviewedGame {
  rules: Rules;
  moves: readonly Move[];
  /** How many first moves are not judged. */
  fixed?: number;
  /** Null for a draw. Missing if the game has no result, or none that is known. */
  winner?: Side | null;
}

export interface Review {
  exact: boolean;
  mistakes: Mistake[];
}

/** Raise this whenever a change can make a review say something else: a stored review of a lower version is made again. */
export const REVIEW_VERSION = 7;

const GLANCE_NODES = 10_000;
/** For a position next to a proved win. */
const STUDY_NODES = 100_000;

export async function reviewGame(strategy: Strategy, reviewed: ReviewedGame, prove: Prover): Promise<Review> {
  const { rules, moves, fixed = 0, winner } = reviewed;
  const game: ProvedGame = { strategy, rules, moves, fixed, prove, proofs: await proveEach(moves, fixed, prove) };
  const mistakes = [...(await missedWins(game)), ...(await explainEnd(game, winner))];
  if (strategy.isSolvable) mistakes.push(...allowedWins(game, mistakes));
  return { exact: strategy.isSolvable, mistakes: mistakes.sort((a, b) => a.index - b.index) };
}

/** The moves that let the opponent win, other than the one that is `blamed` for the result. The opponent missed these wins. */
function allowedWins({ moves, fixed, proofs }: ProvedGame, blamed: readonly Mistake[]): Mistake[] {
  return moves.flatMap((_, index) => {
    const [before, after] = [proofs[index], proofs[index + 1]];
    const isBlamed = blamed.some((mistake) => mistake.index === index && mistake.kind === 'losing-move');
    if (index < fixed || isBlamed || before.outcome === 'loss' || after.outcome !== 'win') return [];
    return { index, kind: 'allowed-win', isProved: true, better: before.line[0], line: after.line };
  });
}

/** Explains a last position that is won. A move is blamed for it unless the side with the win is known not to have won. */
async function explainEnd(game: ProvedGame, winner: Side | null | undefined): Promise<Mistake[]> {
  const { moves, fixed, proofs } = game;
  const index = moves.length;
  if (!isDecided(proofs[index])) return [];
  const { outcome, line } = proofs[index];
  const ahead = sideOfMove(outcome === 'win' ? index : index + 1);
  if (winner !== undefined && winner !== ahead) {
    return [{ index, kind: 'unused-win', isProved: true, better: outcome === 'win' ? (line[0] ?? null) : null, line }];
  }
  const losersLast = index - (outcome === 'win' ? 1 : 2);
  if (losersLast < fixed) return [{ index, kind: 'lost-as-given', isProved: true, better: null, line }];
  return blame(game, losersLast);
}

async function proveEach(moves: readonly Move[], fixed: number, prove: Prover): Promise<Proof[]> {
  const proofs = new Array<Proof>(moves.length + 1).fill({ outcome: 'open', line: [] });
  proofs[moves.length] = await prove(moves, DEEP_NODES);
  // Backwards, because a move into a lost position for the opponent is itself a proof of a win.
  for (let index = moves.length - 1; index >= fixed; index--) {
    const [before, next] = [moves.slice(0, index), proofs[index + 1]];
    if (next.outcome === 'loss') {
      const asPlayed: Proof = { outcome: 'win', line: [moves[index], ...next.line] };
      // There may have been a quicker win, which is the one to show.
      const found = asPlayed.line.length > GLARING_PLIES ? await prove(before, GLANCE_NODES) : asPlayed;
      proofs[index] = found.outcome === 'win' && found.line.length < asPlayed.line.length ? found : asPlayed;
      continue;
    }
    const suspect = next.outcome === 'win' || proofs[index + 2]?.outcome === 'win';
    proofs[index] = await prove(before, suspect ? STUDY_NODES : GLANCE_NODES);
    const { outcome, line } = proofs[index];
    if (outcome === 'win' && !isDecided(next) && line[0] === moves[index]) {
      proofs[index + 1] = { outcome: 'loss', line: line.slice(1) };
    }
  }
  return proofs;
}
