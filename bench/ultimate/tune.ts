// Fits the weights of Ultimate's evaluation to the results of the search's games against itself, and prints them.
import { parseArgs } from 'node:util';
import { randomMove } from '../../src/computer/levels/choose.js';
import { afterMove, DECIDED } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition } from '../../src/engine/index.js';
import { playAt, UltimateBoard } from '../../src/kinds/ultimate/computer/board.js';
import { Evaluation, SCALE, WEIGHTS, type Weights } from '../../src/kinds/ultimate/computer/evaluate.js';
import { search } from '../../src/kinds/ultimate/computer/search.js';
import { RULES } from '../../src/kinds/ultimate/rules.js';
import { runCommand, wholeNumber } from '../computer/flags.js';
import { pointsFor } from '../computer/match.js';

const RANDOM_MOVES = 8;
const NODES = 5000;
const ROUNDS = 5;

interface Sample {
  readonly board: UltimateBoard;
  readonly side: number;
  readonly boards: number;
  /** Half the game's result for the side to move, and half the search's own estimate, which is less noisy. */
  readonly target: number;
}

function playGame(seed: number): Sample[] {
  const random = createRandom(seed);
  let position = createPosition(RULES);
  while (position.moves.length < RANDOM_MOVES) position = afterMove(position, randomMove(position, random));
  const seen = [];
  while (position.result.status === 'playing') {
    const { move, score, expected = 0.5, isExhaustive } = search(position, { nodes: NODES });
    if (Math.abs(score) < DECIDED && !isExhaustive) seen.push({ before: position, expected });
    position = afterMove(position, move);
  }
  return seen.map(({ before, expected }) => {
    const board = new UltimateBoard(before);
    const boards = board.boardsAfter(playAt(before.moves[before.moves.length - 1]));
    const target = (pointsFor(before.toMove, position) + expected) / 2;
    return { board, side: before.moves.length % 2, boards, target };
  });
}

function predict(weights: Weights, samples: readonly Sample[]): number[] {
  const evaluation = new Evaluation(weights);
  return samples.map(({ board, side, boards }) => 1 / (1 + Math.exp(-evaluation.of(board, side, boards) / SCALE)));
}

/** Solves `matrix · x = its last column`, in place, by Gauss and Jordan. */
function solve(matrix: number[][]): number[] {
  for (const [pivot, own] of matrix.entries()) {
    for (const other of matrix) {
      const factor = other === own ? 0 : other[pivot] / own[pivot];
      for (const column of own.keys()) other[column] -= factor * own[column];
    }
  }
  return matrix.map((own, pivot) => own[matrix.length] / own[pivot]);
}

/** One damped Gauss-Newton step. Returns the mean squared error before it. */
function improve(weights: Weights, samples: readonly Sample[]): number {
  const STEP = 0.05;
  const places = Object.values(weights).flatMap((group) => group.map((_, index) => ({ group, index })));
  const now = predict(weights, samples);
  const slopes = places.map(({ group, index }) => {
    group[index] += STEP;
    const moved = predict(weights, samples);
    group[index] -= STEP;
    return moved.map((value, at) => (value - now[at]) / STEP);
  });
  const errors = samples.map(({ target }, at) => target - now[at]);
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  const damping = samples.length * 2e-5;
  const steps = solve(
    slopes.map((own) => [...slopes, errors].map((other) => dot(own, other) + (other === own ? damping : 0))),
  );
  for (const [at, { group, index }] of places.entries()) group[index] += steps[at];
  return dot(errors, errors) / samples.length;
}

await runCommand(() => {
  const { values } = parseArgs({
    options: { games: { type: 'string', default: '2000' }, seed: { type: 'string', default: '1' } },
  });
  const [games, seed] = [wholeNumber('games', values.games), wholeNumber('seed', values.seed)];
  const samples = Array.from({ length: games }, (_, game) => playGame(seed * games + game)).flat();
  const weights = structuredClone(WEIGHTS);
  const errors = Array.from({ length: ROUNDS }, () => improve(weights, samples).toFixed(5));
  console.log(`${samples.length} positions. Mean squared error: ${errors.join(', ')}`);
  console.log(JSON.stringify(weights, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value)));
});
