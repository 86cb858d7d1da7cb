// Games of the engine against itself, from random openings, for the tuner to learn from.
import { randomMove } from '../../src/computer/casual.js';
import { afterMove, DECIDED } from '../../src/computer/contract.js';
import type { Random } from '../../src/computer/random.js';
import { search } from '../../src/computer/search.js';
import {
  banAt,
  centreOf,
  createPosition,
  type Move,
  type Position,
  type Rules,
  refusalOf,
} from '../../src/engine/index.js';

export interface Lesson {
  /** How many moves had been played. */
  ply: number;
  best: Move;
  score: number;
}

export interface TrainingGame {
  rules: Rules;
  moves: Move[];
  /** For Black: 1, 0.5 or 0. */
  result: number;
  lessons: Lesson[];
}

/** A search spends most of its time in positions after a poor move, so the games include some. */
const STRAY_RATE = 0.16;
const DRAW_AFTER = 120;

/** A few stones close together, anywhere on the board that the rules allow. */
export function randomOpening(rules: Rules, random: Random): Position {
  const { size } = rules;
  const inner = (): number => 2 + Math.floor(((random() + random()) / 2) * (size - 4));
  let position = createPosition(rules, rules.ruleSet === 'renju' ? [centreOf(size)] : []);
  const middle = random() < 0.5 ? inner() * size + inner() : centreOf(size);
  for (const stones = 3 + Math.floor(random() * 6); position.moves.length < stones; ) {
    position = afterMove(position, moveNear(position, middle, 3, random));
  }
  return position;
}

/** A random opening that a search of `nodes` scores within `margin` of even. */
export function evenOpening(rules: Rules, random: Random, nodes: number, margin: number): Position {
  for (;;) {
    const position = randomOpening(rules, random);
    if (position.result.status !== 'playing') continue;
    const { score, depth } = search(position, { nodes });
    if (depth > 0 && Math.abs(score) <= margin) return position;
  }
}

function moveNear(position: Position, middle: Move, reach: number, random: Random): Move {
  const { size } = position.rules;
  const offset = (): number => Math.floor(random() * (2 * reach + 1)) - reach;
  for (let attempt = 0; attempt < 20; attempt++) {
    const column = (middle % size) + offset();
    const point = (Math.floor(middle / size) + offset()) * size + column;
    if (point >= 0 && column >= 0 && column < size && !refusalOf(position, point) && !banAt(position, point))
      return point;
  }
  return randomMove(position, random);
}

export function playTrainingGame(rules: Rules, nodes: number, random: Random): TrainingGame {
  // A lopsided start would teach little but how to finish.
  let position = evenOpening(rules, random, 300, 400);
  const lessons: Lesson[] = [];
  let result = 0.5;
  let decidedMoves = 0;
  while (position.result.status === 'playing' && position.moves.length < DRAW_AFTER && decidedMoves < 6) {
    const { move, score, depth } = search(position, { nodes, remember: true, noise: 4, seed: random() * 2 ** 31 });
    if (depth > 0) lessons.push({ ply: position.moves.length, best: move, score });
    if (Math.abs(score) > DECIDED) {
      decidedMoves++;
      result = score > 0 === (position.toMove === 'x') ? 1 : 0;
    }
    // Only the side that is ahead strays, which also keeps games close.
    const strays = depth > 0 && score > 100 && score < 900 && random() < STRAY_RATE;
    position = afterMove(position, strays ? moveNear(position, move, 2, random) : move);
  }
  return { rules, moves: [...position.moves], result, lessons };
}
