// Turns the solver's scores into moves. Without a `depth` the result is exact, however many nodes it takes.
import { type Finding, type SearchLimits, type SearchPosition, WIN } from '../../../computer/search/contract.js';
import { createRandom, type Random } from '../../../computer/search/random.js';
import type { Move } from '../../../engine/index.js';
import {
  type Bitboard,
  CELLS,
  drop,
  EMPTY,
  lastDiscOf,
  makesFour,
  openColumns,
  scoreOfWinAt,
} from '../solver/bitboard.js';
import { readBook } from '../solver/book.js';
import { until, within } from '../solver/kernel.js';
import { Solver } from '../solver/solver.js';
import { byAppeal } from './casual.js';

/** Enough that `expert` plays every one of its equal moves now and then. */
const EXPERT_WHIM = 10;
/** For choosing among equally long defences: about a quarter of a second. */
const TIE_BREAK_NODES = 1_000_000;

const solver = new Solver(readBook());

export function search(position: SearchPosition, limits: SearchLimits): Finding {
  const { nodes, outOfTime } = limits;
  if (!nodes || !outOfTime) return findMove(position, limits);
  const [anyMove] = openColumns(position.moves.reduce(drop, EMPTY));
  const unfinished = { move: anyMove, score: 0, depth: 0, nodes: 0 };
  return until(solver.kernel, outOfTime, () => findMove(position, limits)) ?? unfinished;
}

function findMove(position: SearchPosition, limits: SearchLimits): Finding {
  const { depth, seed, noise = seed === undefined ? 0 : EXPERT_WHIM, barred = [] } = limits;
  const [board, random, nodesBefore] = [position.moves.reduce(drop, EMPTY), createRandom(seed ?? 0), solver.nodes];
  const columns = byAppeal(position, noise, random).filter((column) => !barred.includes(column));
  if (columns.length === 0) return { move: barred[0], score: -WIN, depth: 0, nodes: 0 };
  const guess = depth === undefined ? null : moveWithinSight(board, columns, depth, random);
  if (guess !== null) return { move: guess, score: 0, depth: depth ?? 0, nodes: solver.nodes - nodesBefore };

  const score =
    barred.length > 0 ? Math.max(...columns.map((column) => solver.scoreOfMove(board, column))) : solver.score(board);
  const isBest = (column: Move): boolean => solver.moveReaches(board, column, score);
  const isPlayingOn = score < 0 && seed !== undefined && depth === undefined;
  const move = isPlayingOn ? hardestToAnswer(board, columns, isBest) : columns.find(isBest);
  if (move === undefined) throw new Error(`No move reaches the solver's score of ${score}`);
  return {
    move,
    score: Math.sign(score) * (WIN - (lastDiscOf(board, score) - board.discs)),
    depth: CELLS - board.discs,
    nodes: solver.nodes - nodesBefore,
    isExhaustive: true,
  };
}

/** The first of the columns that does not lose soon. Null if the result is in sight, so that the best move is too. */
function moveWithinSight(board: Bitboard, columns: readonly Move[], depth: number, random: Random): Move | null {
  // Attention comes and goes, but a four is always seen.
  const lastSeen = Math.min(CELLS, board.discs + Math.max(2, Math.round(depth * (0.5 + random()))));
  const scoreInSight = (turn: number): number =>
    Math.max(1, scoreOfWinAt(lastSeen - ((lastSeen - board.discs - turn) & 1)));
  if (solver.reaches(board, scoreInSight(1))) return null;
  return columns.find((column) => solver.moveReaches(board, column, 1 - scoreInSight(2))) ?? null;
}

/** Of the longest defences, the one after which the smallest share of sensible replies keeps the opponent's win. */
function hardestToAnswer(
  board: Bitboard,
  columns: readonly Move[],
  isBest: (column: Move) => boolean,
): Move | undefined {
  let hardest = { move: columns.find(isBest), share: 1 };
  within(solver.kernel, TIE_BREAK_NODES, () => {
    const defences = columns.filter(isBest);
    for (const move of defences.length > 1 ? defences : []) {
      const after = drop(board, move);
      if (openColumns(after).some((column) => makesFour(after, column))) continue;
      const replies = solver.safeColumns(after);
      const share = replies.filter((reply) => solver.moveReaches(after, reply, 1)).length / replies.length;
      if (share < hardest.share) hardest = { move, share };
    }
  });
  return hardest.move;
}
