import { afterMove } from '../../src/computer/search/contract.js';
import { legalPoints } from '../../src/engine/index.js';

/** How many sequences of moves there are of each length, from 1 to `longest`. */
export function perft(position, longest, counts = Array(longest).fill(0)) {
  const moves = legalPoints(position);
  counts[counts.length - longest] += moves.length;
  if (longest > 1) for (const move of moves) perft(afterMove(position, move), longest - 1, counts);
  return counts;
}
