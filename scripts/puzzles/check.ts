// Proves a puzzle afresh, from nothing but its entry in the bank.
import { isDeepStrictEqual } from 'node:util';
import { search } from '../../bench/computer/searcher.js';
import { prove } from '../../src/computer/coach/proof.js';
import { afterMove, DECIDED } from '../../src/computer/search/contract.js';
import { createPosition, legalPoints, type Move, type Point, type Position } from '../../src/engine/index.js';
import type { Puzzle } from '../../src/features/puzzles/puzzle.js';
import { KINDS, lineOf } from '../../src/kinds/index.js';
import { solveOn } from './solve.js';

const NODES = 600_000;

/** A kind with a notation of its own has its own prover too. */
export function isOnPoints({ kind }: Puzzle): boolean {
  return !KINDS[kind].puzzles?.readMoves;
}

/** What is wrong with it, or null. */
export function faultOf({ rules, moves, goal }: Pick<Puzzle, 'rules' | 'moves' | 'goal'>): string | null {
  const start = createPosition(rules, moves);
  if (start.result.status !== 'playing') return 'the game is over';
  if (goal.type === 'defend')
    return defenceFault(
      start,
      goal.answers.map(({ move }) => move),
    );
  const line = lineOf(goal.answers);
  const isExact = isDeepStrictEqual(solveOn(start, goal.byThreats, line), goal);
  // The playing search shares only its board with the exact one, and so is a second opinion.
  return winFault(start, line) ?? (isExact ? null : 'the answers are not all the moves that win in time');
}

function scoreOf(position: Position, barred?: readonly Move[]): number {
  return search(position, { nodes: NODES, rigorous: true, barred }).score;
}

function winFault(start: Position, line: readonly Move[]): string | null {
  let position = start;
  for (const [index, move] of line.entries()) {
    if (position.result.status !== 'playing') return 'the line goes on after the end';
    if (index % 2 === 1 && scoreOf(position) > -DECIDED) return `move ${index} of the line is not proved to win`;
    position = afterMove(position, move);
  }
  const { result } = position;
  return result.status === 'win' && result.reason === 'line' && result.winner === start.toMove
    ? null
    : 'the line does not end in a win';
}

/** In five in a row a defence can be seen to hold for a long search, but not for ever. */
function defenceFault(start: Position, answers: readonly Point[]): string | null {
  if (start.rules.line === 5) {
    if (scoreOf(start, answers) > -DECIDED) return 'another move is not proved to lose';
    const isDecided = answers.some((point) => Math.abs(scoreOf(afterMove(start, point))) > DECIDED);
    return isDecided ? 'the defence loses, or is a win' : null;
  }
  const isAsSaid = (point: Point): boolean =>
    prove(search, afterMove(start, point), { nodes: NODES }).outcome === (answers.includes(point) ? 'draw' : 'win');
  return legalPoints(start).every(isAsSaid) ? null : 'another move does not lose, or the defence does not draw';
}
