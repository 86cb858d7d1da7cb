// What can be proved about one position, for hints and reviews.
import { type Move, other, PASS, type Position, type Rules, type Side } from '../engine/index.js';
import { winsAtOnce } from './casual.js';
import { afterMove, DECIDED, type Finding, isSolvable, openPosition, WIN } from './contract.js';
import { search } from './search.js';
import type { Hint } from './types.js';

export interface Verdict {
  /** For the side to move. `open` is a draw on a solvable board, and otherwise means that nothing was proved. */
  outcome: 'win' | 'loss' | 'open';
  best: Move | null;
  /** How a win or a loss plays out. */
  line: Move[];
}

/** A three, or a four and a three to come, wins within this many moves if it is ignored. */
const THREAT_PLIES = 5;
const THREAT_NODES = 5000;
const LINE_NODES = 600_000;

export function judge(rules: Rules, moves: readonly Move[], nodes: number): Verdict {
  const position = openPosition(rules, moves);
  const { move, score } = search(position, { nodes, rigorous: true });
  if (Math.abs(score) < DECIDED) return { outcome: 'open', best: move, line: [] };
  const winner = score > 0 ? position.toMove : other(position.toMove);
  return { outcome: score > 0 ? 'win' : 'loss', best: move, line: playOut(position, move, winner, nodes) };
}

/**
 * Follows a proof to the end of the game. Each of the winner's moves is proved again, which is quick while the table
 * is warm. If one cannot be, the line stops there rather than guess.
 */
function playOut(start: Position, first: Move, winner: Side, nodes: number): Move[] {
  const line = [first];
  for (let position = afterMove(start, first); position.result.status === 'playing'; ) {
    const look = (budget: number): Finding => search(position, { nodes: budget, rigorous: true, remember: true });
    let found = look(nodes);
    const unproved = (): boolean => position.toMove === winner && found.score < DECIDED;
    if (unproved()) found = look(LINE_NODES);
    if (unproved()) break;
    line.push(found.move);
    position = afterMove(position, found.move);
  }
  return line;
}

export function findHint(rules: Rules, moves: readonly Move[], outOfTime: () => boolean): Hint {
  const position = openPosition(rules, moves);
  const { move, score } = search(position, { rigorous: true, outOfTime });
  return { move, reason: reasonFor(position, move, score) };
}

function reasonFor(position: Position, move: Move, score: number): Hint['reason'] {
  if (move === PASS) return 'best';
  if (winsAtOnce(position, move)) return 'wins';
  const ignored: Position = { ...position, toMove: other(position.toMove) };
  const answered = afterMove(position, move);
  if (winsAtOnce(ignored, move) && !answered.cells.some((_, point) => winsAtOnce(answered, point))) return 'blocks-win';
  if (score > DECIDED) return 'forced-win';
  if (score < -DECIDED) return 'best';
  if (isSolvable(position.rules)) return 'holds-draw';
  if (answered.result.status !== 'playing') return 'best';
  const quickScore = (of: Position): number => search(of, { nodes: THREAT_NODES, rigorous: true }).score;
  return quickScore(ignored) >= WIN - THREAT_PLIES && quickScore(answered) < DECIDED ? 'blocks-threat' : 'best';
}
