// Picks a move from the solution. Without a `depth` the result is exact, whatever the limits on nodes and time.
import { type Finding, type SearchLimits, type SearchPosition, WIN } from '../../../computer/search/contract.js';
import { createRandom } from '../../../computer/search/random.js';
import { timesSeenBefore } from '../rules.js';
import { DRAW, lengthsAfter } from './solution.js';

export function search({ cells, moves }: SearchPosition, { depth, seed = 0, barred = [] }: SearchLimits): Finding {
  const options = [...cells.keys()].filter((point) => !cells[point] && !barred.includes(point));
  if (options.length === 0) return { move: barred[0], score: -WIN, depth: 0, nodes: 0 };
  const random = createRandom(seed);
  // Attention comes and goes.
  const sight = depth === undefined ? Infinity : Math.round(depth * (0.5 + random()));
  const rated = lengthsAfter(moves, options).map((after, index) => {
    const [move, length] = [options[index], after + 1];
    const score = after === DRAW || length > sight ? 0 : length % 2 === 1 ? WIN - length : length - WIN;
    // Of equal moves it takes one that repeats a position, so that a drawn game comes to its end.
    return { move, score, liking: timesSeenBefore([...moves, move]) + random() };
  });
  const [{ move, score }] = rated.sort((a, b) => b.score - a.score || b.liking - a.liking);
  return { move, score, depth: depth ?? 0, nodes: options.length, isExhaustive: depth === undefined };
}
