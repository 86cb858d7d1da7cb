// What can be proved about one position, for reviews and for Best move.
import { type Move, other, type Position, type Rules, type Side } from '../../engine/index.js';
import { afterMove, DECIDED, type Finding, openPosition, SCORE_SCALE, supportedPosition } from '../search/contract.js';
import { search } from '../search.js';
import type { Evaluation } from '../types.js';

export interface Verdict {
  /** For the side to move. `open` is a draw on a solvable board, and otherwise means that nothing was proved. */
  outcome: 'win' | 'loss' | 'open';
  best: Move | null;
  /** How a win or a loss plays out. */
  line: Move[];
  /** The search did prove a result, but could not play it out, so the outcome is given as open. */
  lacksLine?: boolean;
  /** Nothing was proved, but the estimate all but promises the side to move a win. */
  looksWon?: boolean;
}

/** A chance of 98%. A larger search often proves such a position won. */
const LOOKS_WON = 4 * SCORE_SCALE;
const LINE_NODES = 600_000;
/** For each move of a line that a longer search has just proved. */
const REPLAY_NODES = 30_000;

/** With `barred`, the verdict is on the other moves, and `best` is null if there is none. */
export function judge(
  rules: Rules,
  moves: readonly Move[],
  nodes: number,
  barred: readonly Move[] = [],
  outOfTime?: () => boolean,
): Verdict {
  const position = supportedPosition(rules, moves);
  const { result, toMove } = position;
  if (result.status === 'draw') return { outcome: 'open', best: null, line: [] };
  if (result.status === 'win') return { outcome: result.winner === toMove ? 'win' : 'loss', best: null, line: [] };
  const { move, score } = search(position, { nodes, rigorous: true, barred, outOfTime });
  if (barred.includes(move)) return { outcome: score < -DECIDED ? 'loss' : 'open', best: null, line: [] };
  if (Math.abs(score) < DECIDED)
    return { outcome: 'open', best: move, line: [], looksWon: rules.line === 5 && score > LOOKS_WON };
  const line = playOut(position, move, score > 0 ? toMove : other(toMove), nodes, outOfTime);
  if (!line) return { outcome: 'open', best: move, line: [], lacksLine: true };
  return { outcome: score > 0 ? 'win' : 'loss', best: move, line };
}

export function evaluate(rules: Rules, moves: readonly Move[], outOfTime: () => boolean): Evaluation {
  const position = openPosition(rules, moves);
  const { move, score, depth } = search(position, { rigorous: true, outOfTime });
  const winner = score > 0 ? position.toMove : other(position.toMove);
  const line = Math.abs(score) < DECIDED ? null : playOut(position, move, winner, REPLAY_NODES);
  const expected = rules.line === 5 ? 1 / (1 + Math.exp(-score / SCORE_SCALE)) : null;
  if (line) return { outcome: score > 0 ? 'win' : 'loss', line, expected };
  const isExhaustive = rules.line !== 5 && depth >= position.cells.length - moves.length;
  return { outcome: isExhaustive ? 'draw' : 'open', line: [move], expected };
}

/**
 * Follows a proof to the end of the game. Each of the winner's moves is proved again, which is quick while the table
 * is warm. If one cannot be, there is no line, and nothing is claimed.
 */
function playOut(start: Position, first: Move, winner: Side, nodes: number, outOfTime?: () => boolean): Move[] | null {
  const line = [first];
  for (let position = afterMove(start, first); position.result.status === 'playing'; ) {
    const look = (budget: number): Finding =>
      search(position, { nodes: budget, rigorous: true, remember: true, outOfTime });
    let found = look(nodes);
    const unproved = (): boolean => position.toMove === winner && found.score < DECIDED;
    if (unproved()) found = look(LINE_NODES);
    if (unproved()) return null;
    line.push(found.move);
    position = afterMove(position, found.move);
  }
  return line;
}
