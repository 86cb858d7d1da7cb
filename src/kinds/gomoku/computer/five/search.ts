// Iterative deepening for five in a row, and the moves that need no search.

import {
  DECIDED,
  type Finding,
  type SearchLimits,
  type SearchPosition,
  WIN,
} from '../../../../computer/search/contract.js';
import { centreOf, type Move, PASS, passWouldDraw } from '../../../../engine/index.js';
import { cellOf, emptyCells, loadBoard, pointOf, ranked } from './board.js';
import { PASSED, Threat } from './codes.js';
import { clock, kernel } from './kernel.js';
import { SCORE_SCALE } from './network/layout.js';

const MAX_DEPTH = 60;
const ASPIRATION = 30;
/** A win is searched this much deeper in the hope of a shorter one. */
const DEPTHS_AFTER_DECIDED = 3;

/** The size and mode of the search that filled the table. A proof must not use entries from a search that skipped defences. */
let tableUse = '';

export function searchFive(position: SearchPosition, limits: SearchLimits): Finding {
  const found = findMove(position, limits);
  return { ...found, expected: 1 / (1 + Math.exp(-found.score / SCORE_SCALE)) };
}

function findMove(position: SearchPosition, limits: SearchLimits): Finding {
  loadBoard(position);
  const side = position.toMove === 'x' ? 0 : 1;
  const at = (move: Move, score: number): Finding => ({ move, score, depth: 0, nodes: 0 });
  if (kernel.emptyCount() === position.cells.length) return at(centreOf(position.rules.size), 0);
  if (kernel.count(side, Threat.FIVE) > 0) return at(pointOf(kernel.fiveCell(side)), WIN - 1);
  const obvious = obviousMove(side);
  const forced = kernel.count(1 - side, Threat.FIVE) > 0;
  if (forced && !limits.rigorous) return at(obvious, 0);

  prepareTable(limits);
  begin(position, limits);
  const found = deepen(side, limits, at(obvious, 0));
  const drawByPassing = found.score < -DECIDED && passWouldDraw(position);
  return { ...(drawByPassing ? at(PASS, 0) : found), nodes: kernel.nodes.value };
}

function begin(position: SearchPosition, limits: SearchLimits): void {
  const { nodes = Infinity, rigorous = false, noise = 0, seed = 0, barred = [] } = limits;
  clock.outOfTime = limits.outOfTime;
  kernel.begin(Math.min(nodes, 2 ** 30), rigorous, noise, seed, lastCell(position, 1), lastCell(position, 2));
  for (const move of barred) kernel.barMove(move === PASS ? PASSED : cellOf(move));
}

function lastCell(position: SearchPosition, back: number): number {
  const move = position.moves.at(-back);
  if (move === PASS) return back > 1 || passWouldDraw(position) ? PASSED : 0;
  return move === undefined ? 0 : cellOf(move);
}

function prepareTable({ nodes = Infinity, tableBits = Infinity, remember, rigorous = false }: SearchLimits): void {
  const bits = Math.min(kernel.TABLE_BITS.value, tableBits, Math.max(10, Math.ceil(Math.log2(nodes))));
  const use = `${bits} ${rigorous}`;
  if (remember && use === tableUse) kernel.ageTable();
  else kernel.resetTable(bits);
  tableUse = use;
}

/** The block of a four, else the allowed move that looks best, else a pass. */
function obviousMove(side: number): Move {
  let best = PASS;
  let bestRank = -Infinity;
  for (const { cell, rank: learnt } of ranked(emptyCells(), side)) {
    const threat = kernel.threatAt(cell, 1 - side);
    const rank = (threat >= Threat.OPEN_FOUR ? threat << 16 : 0) + learnt;
    if (rank <= bestRank || kernel.isBanned(cell, side)) continue;
    best = pointOf(cell);
    bestRank = rank;
  }
  return best;
}

function deepen(side: number, limits: SearchLimits, found: Finding): Finding {
  let lastDepth = Math.min(limits.depth ?? MAX_DEPTH, kernel.emptyCount() + 8);
  for (let depth = 1; depth <= lastDepth; depth++) {
    const score = aspire(side, depth, found.score);
    const cell = kernel.rootMove.value;
    // Once every move loses, the one that held out longest against the search is the likeliest to do so in the game.
    const hopeless = !kernel.stopped.value && score < -DECIDED && depth > 1 && !limits.rigorous;
    const unproved = found.score > DECIDED && (kernel.stopped.value || score < found.score);
    if (cell !== 0 && !hopeless && !unproved) found.move = cell === PASSED ? PASS : pointOf(cell);
    if (kernel.stopped.value) break;
    if (!unproved) found.score = score;
    found.depth = depth;
    if (score < -DECIDED || score >= WIN - 5) break;
    if (score > DECIDED) lastDepth = Math.min(lastDepth, depth + DEPTHS_AFTER_DECIDED);
    kernel.allowStop();
  }
  return found;
}

/** Searches a narrow window around the last score, and widens it until the score falls inside. */
function aspire(side: number, depth: number, expected: number): number {
  let width = depth < 4 || Math.abs(expected) > DECIDED ? 2 * WIN : ASPIRATION;
  let alpha = Math.max(-WIN, expected - width);
  let beta = Math.min(WIN, expected + width);
  for (;;) {
    const score = kernel.searchRoot(side, depth, alpha, beta);
    if (kernel.stopped.value || (score > alpha && score < beta) || score > DECIDED) return score;
    width *= 2;
    if (score <= alpha) alpha = Math.max(-WIN, score - width);
    else beta = Math.min(WIN, score + width);
  }
}
