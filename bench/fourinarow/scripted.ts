// Scripts that stand in for people at Four in a Row. They share no code with the levels.
import { afterMove, winsAtOnce } from '../../src/computer/search/contract.js';
import type { Random } from '../../src/computer/search/random.js';
import { legalPoints, type Move, other, type Position } from '../../src/engine/index.js';
import type { Script } from '../computer/ladder.js';

const winningMoves = (position: Position): Move[] => legalPoints(position).filter((move) => winsAtOnce(position, move));

/** Any of them, but more often one near the centre. */
function central(columns: readonly Move[], random: Random): Move {
  const ranked = columns.map((column) => ({ column, rank: 4 * random() - Math.abs(column - 3) }));
  return ranked.sort((a, b) => b.rank - a.rank)[0].column;
}

/** Takes a win, and blocks one with this chance. */
function blocker(alertness: number): Script {
  return (position, random) => {
    const blocks = random() < alertness ? winningMoves({ ...position, toMove: other(position.toMove) }) : [];
    return winningMoves(position)[0] ?? blocks[0] ?? central(legalPoints(position), random);
  };
}

/** 1 if the mover can force a win within so many discs, -1 if the opponent can, and otherwise 0. */
export function outcomeWithin(position: Position, discs: number): number {
  if (position.result.status !== 'playing') return position.result.status === 'win' ? -1 : 0;
  if (discs === 0) return 0;
  let best = -1;
  for (const move of legalPoints(position)) {
    best = Math.max(best, 0 - outcomeWithin(afterMove(position, move), discs - 1));
    if (best === 1) break;
  }
  return best;
}

function lookingAhead(discs: number): Script {
  return (position, random) => {
    const columns = legalPoints(position);
    const outcomes = columns.map((move) => -outcomeWithin(afterMove(position, move), discs - 1));
    const best = columns.filter((_, index) => outcomes[index] === Math.max(...outcomes));
    return winningMoves(position)[0] ?? central(best, random);
  };
}

export const SCRIPTS: Record<string, Script> = {
  dreamer: blocker(0.5),
  blocker: blocker(1),
  careful: lookingAhead(2),
  forker: lookingAhead(4),
};
