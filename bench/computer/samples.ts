// Reads from training games exactly what the network will be shown, and what it should answer.
import { DECIDED } from '../../src/computer/search/contract.js';
import { createPosition, PASS } from '../../src/engine/index.js';
import { candidatesFor, cellOf, loadBoard } from '../../src/kinds/gomoku/computer/five/board.js';
import { kernel } from '../../src/kinds/gomoku/computer/five/kernel.js';
import { CELL_BITS, SCORE_SCALE } from '../../src/kinds/gomoku/computer/five/network/layout.js';
import type { TrainingGame } from './selfplay.js';

export interface Sample {
  readonly size: number;
  /** The game's stones in order, as the network takes them, and then each of its samples' choices. */
  readonly cells: Uint16Array;
  readonly ply: number;
  /** The mover's chance of winning. */
  readonly target: number;
  /** The stretch of `cells` that the search would choose from, with the best first. It may be empty. */
  readonly start: number;
  readonly end: number;
}

/** How much of a target comes from the next one, which sees further, rather than from the position's own search. */
const HINDSIGHT = 0.7;

export function sigmoid(logits: number): number {
  return 1 / (1 + Math.exp(-logits));
}

/** Black's chance at each lesson. What followed a stray move says nothing of the position before it. */
export function targetsOf({ moves: played, lessons, result }: TrainingGame): number[] {
  let later = result;
  return lessons
    .toReversed()
    .map(({ ply, best, score }) => {
      const own = sigmoid((ply % 2 === 0 ? score : -score) / SCORE_SCALE);
      const isOwnAlone = best !== played[ply] || Math.abs(score) > DECIDED;
      later = isOwnAlone ? own : own + HINDSIGHT * (later - own);
      return later;
    })
    .reverse();
}

export function samplesOf(game: TrainingGame): Sample[] {
  if (game.moves.includes(PASS)) return [];
  loadBoard(createPosition(game.rules));
  const cells = game.moves.map((move, ply) => ((ply % 2) << CELL_BITS) | cellOf(move));
  const targets = targetsOf(game);
  const found = game.lessons.flatMap(({ ply, best, score }, index) => {
    for (let next = kernel.stoneCount(); next < ply; next++) kernel.place(cellOf(game.moves[next]), next % 2);
    const side = ply % 2;
    // The search settles these without asking the network.
    if (kernel.glance(side, 0) || kernel.winByVcf(side, 0)) return [];
    const start = cells.length;
    if (score > -DECIDED) cells.push(...choicesFor(side, cellOf(best)));
    return { ply, target: side === 0 ? targets[index] : 1 - targets[index], start, end: cells.length };
  });
  const packed = Uint16Array.from(cells);
  return found.map(({ ply, target, start, end }) => ({
    size: game.rules.size,
    cells: packed,
    ply,
    target,
    start,
    end,
  }));
}

function choicesFor(side: number, best: number): number[] {
  return [best, ...candidatesFor(side).filter((cell) => cell !== best && !kernel.isBanned(cell, side))];
}
