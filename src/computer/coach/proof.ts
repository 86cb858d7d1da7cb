// What can be proved about one position, for puzzles: the quickest win against the longest defence.
import { type Move, other, type Position } from '../../engine/index.js';
import { afterMove, DECIDED, type Finding, type Limits, WIN } from '../search/contract.js';
import { search } from '../search.js';
import type { Proof } from '../types.js';

type Look = (position: Position, more?: Limits) => Finding;

/** For showing how a wrong move loses. A limit in nodes gives every member the same line. */
export const PROOF_NODES = 50_000;

export function prove(position: Position, limits: Pick<Limits, 'nodes'>): Proof {
  const look: Look = (at, more) => search(at, { ...limits, rigorous: true, remember: true, ...more });
  const first = look(position, { remember: false });
  const { move, score, depth } = first;
  if (Math.abs(score) < DECIDED) {
    // Only the search for other lines than five is exhaustive at its depth.
    const isExact = position.rules.line !== 5 && depth >= position.cells.length - position.moves.length;
    return { outcome: isExact ? 'draw' : 'open', line: [move] };
  }
  const line = mainLine(position, first, look);
  return line ? { outcome: score > 0 ? 'win' : 'loss', line } : { outcome: 'open', line: [move] };
}

/** Null if one of the winner's moves could not be proved again. */
function mainLine(start: Position, first: Finding, look: Look): Move[] | null {
  const winner = first.score > 0 ? start.toMove : other(start.toMove);
  let position = start;
  while (position.result.status === 'playing') {
    const isWinners = position.toMove === winner;
    let found = position === start ? first : look(position);
    // What the table remembers can steer a search away from a win that a fresh one finds.
    if (isWinners && found.score < DECIDED) found = look(position, { remember: false });
    if (isWinners && found.score < DECIDED) return null;
    position = afterMove(position, isWinners ? found.move : longestDefence(position, found, look));
  }
  return position.moves.slice(start.moves.length);
}

/**
 * A lost score only says that no defence lasts longer, and the move that comes with it may lose sooner. So each is
 * looked at from the winner's side, until none is left that could outlast the best.
 */
function longestDefence(position: Position, first: Finding, look: Look): Move {
  const tried: Move[] = [];
  let best = { move: first.move, plies: 0 };
  for (let { move, score } = first; score < -DECIDED && !tried.includes(move); ) {
    const atMost = WIN + score;
    const after = afterMove(position, move);
    if (atMost <= best.plies || after.result.status !== 'playing') break;
    const plies = Math.min(atMost, 1 + WIN - look(after).score);
    if (plies > best.plies) best = { move, plies };
    if (plies === atMost) break;
    tried.push(move);
    ({ move, score } = look(position, { barred: tried }));
  }
  return best.move;
}
