// Games of the engine against itself, from random openings, for the tuner to learn from.
import { randomMove } from '../../src/computer/levels/choose.js';
import { afterMove, DECIDED } from '../../src/computer/search/contract.js';
import type { Random } from '../../src/computer/search/random.js';
import { banAt, centreOf, type Move, type Position, type Rules, refusalOf } from '../../src/engine/index.js';
import { candidatesFor, cellOf, pointOf, ranked } from '../../src/kinds/gomoku/computer/five/board.js';
import { kernel } from '../../src/kinds/gomoku/computer/five/kernel.js';
import { RANK_SCALE } from '../../src/kinds/gomoku/computer/five/network/layout.js';
import { startedAt } from './positions.js';
import { search } from './searcher.js';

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
const STRAY_RATE = 0.2;
/** Most of those are moves that a search would try, and the rest are any close by. */
const BLIND_SHARE = 0.25;
const STRAY_TEMPERATURE = 1.5;
const DRAW_AFTER = 100;
const GLANCE_NODES = 150;

/** A few stones close together, anywhere on the board. */
export function randomOpening(rules: Rules, random: Random): Position {
  const { size } = rules;
  const inner = (): number => 2 + Math.floor(((random() + random()) / 2) * (size - 4));
  const middle = random() < 0.5 ? inner() * size + inner() : centreOf(size);
  let position = startedAt(rules, middle);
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
    const isEven = (limit: number, width: number): boolean => {
      const { score, depth } = search(position, { nodes: limit });
      return depth > 0 && Math.abs(score) <= width;
    };
    // Most are far from even, which a glance shows.
    if ((nodes <= GLANCE_NODES || isEven(GLANCE_NODES, 2 * margin)) && isEven(nodes, margin)) return position;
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

/** Drawn by rank. The board must hold the position, as it does after a search. */
function plausibleMove({ moves: played }: Position, random: Random): Move | undefined {
  const side = played.length % 2;
  const [ownLast, theirLast] = played.slice(-2).map(cellOf);
  // The highest of ranks with Gumbel noise is a draw from their softmax.
  const [drawn] = ranked(candidatesFor(side), side, theirLast, ownLast)
    .filter(({ cell }) => !kernel.isBanned(cell, side))
    .map(({ cell, rank }) => ({ cell, lot: rank / RANK_SCALE - STRAY_TEMPERATURE * Math.log(-Math.log(random())) }))
    .sort((a, b) => b.lot - a.lot);
  return drawn && pointOf(drawn.cell);
}

export function playTrainingGame(rules: Rules, nodes: number, random: Random): TrainingGame {
  // A lopsided start would teach little but how to finish.
  let position = evenOpening(rules, random, nodes / 2, 200);
  const lessons: Lesson[] = [];
  let result = 0.5;
  let decidedMoves = 0;
  while (position.result.status === 'playing' && position.moves.length < DRAW_AFTER && decidedMoves < 4) {
    const { move, score, depth } = search(position, { nodes, remember: true, noise: 4, seed: random() * 2 ** 31 });
    if (depth > 0) lessons.push({ ply: position.moves.length, best: move, score });
    if (Math.abs(score) > DECIDED) {
      decidedMoves++;
      result = score > 0 === (position.toMove === 'x') ? 1 : 0;
    }
    // A side that is behind does not stray, which keeps games close.
    const strays = depth > 0 && score > 0 && score < 900 && random() < STRAY_RATE;
    const stray = (): Move | undefined =>
      random() < BLIND_SHARE ? moveNear(position, move, 2, random) : plausibleMove(position, random);
    position = afterMove(position, (strays ? stray() : undefined) ?? move);
  }
  return { rules, moves: [...position.moves], result, lessons };
}
