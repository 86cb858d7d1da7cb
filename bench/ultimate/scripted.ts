import { bestAllowed } from '../../src/computer/levels/choose.js';
import { afterMove } from '../../src/computer/search/contract.js';
import { legalPoints, type Position } from '../../src/engine/index.js';
import { NINE, RULES as ULTIMATE, winnerOf } from '../../src/kinds/ultimate/rules.js';
import type { Script } from '../computer/ladder.js';

const WON = 100;

/** For the side to move: a won game, or else its lead in Ultimate's small boards. */
function worthOf({ rules, cells, toMove, result }: Position): number {
  if (result.status !== 'playing') return result.status === 'win' ? -WON : 0;
  const winners = rules === ULTIMATE ? NINE.map((board) => winnerOf(cells, board)) : [];
  return winners.reduce((lead, winner) => lead + (winner === null ? 0 : winner === toMove ? 1 : -1), 0);
}

function worthAhead(position: Position, moves: number): number {
  if (moves === 0 || position.result.status !== 'playing') return worthOf(position);
  return Math.max(...legalPoints(position).map((point) => -worthAhead(afterMove(position, point), moves - 1)));
}

/** Stands in for a person, and shares no code with the levels. It looks `moves` ahead, but for the odd careless turn. */
function lookingAhead(moves: number, carelessness: number): Script {
  return (position, random) => {
    const seen = random() < carelessness ? 1 : moves;
    return bestAllowed(position, (point) => random() - worthAhead(afterMove(position, point), seen - 1));
  };
}

export const SCRIPTS = {
  dreamer: lookingAhead(2, 0.6),
  careful: lookingAhead(2, 0.05),
  planner: lookingAhead(3, 0.02),
};
