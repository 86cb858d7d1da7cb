// Reads from training games exactly what the evaluation and the move ranking will see.
import { DECIDED } from '../../src/computer/contract.js';
import { isBanned } from '../../src/computer/five/bans.js';
import { board } from '../../src/computer/five/board.js';
import { fours } from '../../src/computer/five/fours.js';
import { SCORE_SCALE } from '../../src/computer/five/model.js';
import { Danger, moves } from '../../src/computer/five/moves.js';
import { Shape } from '../../src/computer/five/shapes.js';
import { COMBINATION_OF, COMBINATIONS, THREATS, Threat } from '../../src/computer/five/threats.js';
import { createPosition, PASS } from '../../src/engine/index.js';
import type { TrainingGame } from './selfplay.js';

export interface ValueSample {
  side: number;
  /** The combinations on the empty points, for the side to move and for the other. */
  mover: Uint16Array;
  waiter: Uint16Array;
  /** How many points offer each threat: the mover's, then the waiter's. */
  counts: Uint8Array;
  /** The mover's chance of winning. */
  target: number;
}

export interface MoveSample {
  side: number;
  /** For each move: own combination, their combination, and three indices into `context`. */
  features: Uint16Array;
  best: number;
}

export const MOVE_FEATURES = 5;
/** The rest of a target is the search's score, which is less noisy than the result but shares the engine's errors. */
const RESULT_SHARE = 0.25;

const list = new Int32Array(512);

export function sigmoid(logits: number): number {
  return 1 / (1 + Math.exp(-logits));
}

export function samplesOf(games: readonly TrainingGame[]): { values: ValueSample[]; choices: MoveSample[] } {
  const values: ValueSample[] = [];
  const choices: MoveSample[] = [];
  for (const game of games) {
    if (game.moves.includes(PASS)) continue;
    board.load(createPosition(game.rules));
    const cells = game.moves.map(board.cellOf);
    let played = 0;
    for (const { ply, best, score } of game.lessons) {
      for (; played < ply; played++) board.place(cells[played], played % 2);
      const side = ply % 2;
      // The search settles these without asking for an estimate or a ranking.
      if (fours.glance(side, 0) || fours.winByFours(side, 0)) continue;
      const result = side === 0 ? game.result : 1 - game.result;
      values.push(valueSample(side, RESULT_SHARE * result + (1 - RESULT_SHARE) * sigmoid(score / SCORE_SCALE)));
      const choice = score > -DECIDED && moveSample(side, board.cellOf(best), cells[ply - 1], cells[ply - 2]);
      if (choice) choices.push(choice);
    }
  }
  return { values, choices };
}

function combinationAt(cell: number, side: number): number {
  return COMBINATION_OF[board.crossAt(cell, side)];
}

function valueSample(side: number, target: number): ValueSample {
  const empty = list.subarray(0, moves.listAll(list, 0));
  const combinations = (of: number): Uint16Array =>
    new Uint16Array(empty)
      .map((cell) => combinationAt(cell, of))
      .filter((index) => COMBINATIONS[index][0] > Shape.OPEN_ONE);
  const counts = new Uint8Array(2 * THREATS);
  for (let threat = 1; threat < Threat.FIVE; threat++) {
    counts[threat] = board.count(side, threat);
    counts[THREATS + threat] = board.count(1 - side, threat);
  }
  return { side, mover: combinations(side), waiter: combinations(1 - side), counts, target };
}

function moveSample(side: number, best: number, theirLast: number, ownLast: number): MoveSample | null {
  const danger = moves.dangerTo(side);
  const end = danger === Danger.THREE ? moves.listDefences(side, list, 0) : moves.listNearby(list, 0);
  const cells = list.subarray(0, end).filter((cell) => !isBanned(cell, side));
  if (cells.length < 2 || !cells.includes(best)) return null;
  const features = new Uint16Array(cells.length * MOVE_FEATURES);
  cells.forEach((cell, index) => {
    const [own, theirs] = [board.threatAt(cell, side), board.threatAt(cell, 1 - side)];
    const start = index * MOVE_FEATURES;
    features[start] = combinationAt(cell, side);
    features[start + 1] = combinationAt(cell, 1 - side);
    features[start + 2] = moves.pairIndex(danger, own, theirs);
    features[start + 3] = moves.nearTheirsIndex(cell, theirLast, theirs);
    features[start + 4] = moves.nearOwnIndex(cell, ownLast, own);
  });
  return { side, features, best: cells.indexOf(best) };
}
