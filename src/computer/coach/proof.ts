// What can be proved about one position: for reviews, for a hint's way back, for Best move and for puzzles.
import { type Move, other, type Position } from '../../engine/index.js';
import { afterMove, DECIDED, type Finding, type Search, type SearchLimits, WIN } from '../search/contract.js';

export interface Proof {
  /** For the side to move. `open` means that nothing was proved. */
  outcome: 'win' | 'loss' | 'draw' | 'open';
  /** A win or a loss, to the end of the game. Otherwise only the move that looked best. Empty if there is no move. */
  line: Move[];
  /** The search's estimate, if it has one: the share of the points that the side to move can expect, from 0 to 1. */
  expected?: number;
  /** The search found this but could not play it out, so the outcome is given as open. */
  lacksLine?: 'win' | 'loss';
}

/** With `nodes`, the same position always gives the same proof. With `barred`, the proof is about the other moves. */
export interface ProofOptions extends Pick<SearchLimits, 'nodes' | 'outOfTime' | 'barred'> {
  /** The loser plays the longest defence, which takes more searches. Otherwise it plays the search's first choice. */
  longestDefence?: boolean;
}

/** For showing how a wrong move in a puzzle loses. */
export const REFUTATION: ProofOptions = { nodes: 50_000, longestDefence: true };
/** For each move of a line that was proved by the clock. */
const REPLAY_NODES = 30_000;
/** For a winner's move that the usual search did not prove again. */
const RETRY_NODES = 600_000;

export function isDecided({ outcome }: Proof): boolean {
  return outcome === 'win' || outcome === 'loss';
}

export function prove(search: Search, start: Position, { longestDefence, ...limits }: ProofOptions): Proof {
  const { result, toMove } = start;
  if (result.status === 'draw') return { outcome: 'draw', line: [] };
  if (result.status === 'win') return { outcome: result.winner === toMove ? 'win' : 'loss', line: [] };
  const first = search(start, { ...limits, rigorous: true });
  const { move, score, expected } = first;
  if (limits.barred?.includes(move)) return { outcome: score < -DECIDED ? 'loss' : 'open', line: [] };
  if (Math.abs(score) < DECIDED) return { outcome: first.isExhaustive ? 'draw' : 'open', line: [move], expected };

  // Each of the winner's moves is proved again, which is quick while the transposition table is warm.
  const budget = limits.nodes ? { nodes: limits.nodes, outOfTime: limits.outOfTime } : { nodes: REPLAY_NODES };
  const again: Search = (position, more) => search(position, { ...budget, rigorous: true, remember: true, ...more });
  const winner = score > 0 ? toMove : other(toMove);
  let position = start;
  while (position.result.status === 'playing') {
    const isWinners = position.toMove === winner;
    let found = position === start ? first : again(position, {});
    // What the table remembers can steer a search away from a win that a fresh one finds.
    if (isWinners && found.score < DECIDED) found = again(position, { nodes: RETRY_NODES, remember: false });
    if (isWinners && found.score < DECIDED)
      return { outcome: 'open', line: [move], expected, lacksLine: score > 0 ? 'win' : 'loss' };
    position = afterMove(position, longestDefence && !isWinners ? slowestLoss(again, position, found) : found.move);
  }
  return { outcome: score > 0 ? 'win' : 'loss', line: position.moves.slice(start.moves.length), expected };
}

/**
 * A lost score only says that no defence lasts longer, and the move that comes with it may lose sooner. So each is
 * looked at from the winner's side, until none is left that could outlast the best.
 */
function slowestLoss(search: Search, position: Position, first: Finding): Move {
  const tried: Move[] = [];
  let best = { move: first.move, plies: 0 };
  for (let { move, score } = first; score < -DECIDED && !tried.includes(move); ) {
    const atMost = WIN + score;
    const after = afterMove(position, move);
    if (atMost <= best.plies || after.result.status !== 'playing') break;
    const plies = Math.min(atMost, 1 + WIN - search(after, {}).score);
    if (plies > best.plies) best = { move, plies };
    if (plies === atMost) break;
    tried.push(move);
    ({ move, score } = search(position, { barred: tried }));
  }
  return best.move;
}
