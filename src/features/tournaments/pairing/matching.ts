// Matchings that seat everyone, and runs of them that share no edge: one for each round that is left.
import blossom from 'edmonds-blossom';
import { createRandom } from '../../../computer/search/random.js';

export type Edge = [one: number, other: number, weight: number];
export type Matching = readonly Edge[];

/** The one of greatest weight. Null unless it takes in every seat. */
export function match(edges: readonly Edge[], seats: number): Matching | null {
  const mates = blossom([...edges], true);
  const taken = edges.filter(([one, other]) => mates[one] === other);
  return 2 * taken.length === seats ? taken : null;
}

export function without(edges: readonly Edge[], taken: Matching): Edge[] {
  return edges.filter((edge) => !taken.includes(edge));
}

function leastDegree(edges: readonly Edge[], seats: number): number {
  const degrees = Array<number>(seats).fill(0);
  for (const [one, other] of edges) for (const seat of [one, other]) degrees[seat]++;
  return Math.min(...degrees);
}

/** By Dirac's theorem there is a matching while each seat has edges to half of them. A round takes one edge from each. */
export function cannotRunOut(edges: readonly Edge[], seats: number, rounds: number): boolean {
  return rounds <= 1 || leastDegree(edges, seats) - (rounds - 1) >= seats / 2;
}

/** The longest run, of at most `rounds`, that so many tries at random find. */
export function longestRun(edges: readonly Edge[], seats: number, rounds: number, tries: number): Matching[] {
  const [random, most] = [createRandom(seats), Math.min(rounds, leastDegree(edges, seats))];
  let longest: Matching[] = [];
  for (let tried = 0; tried < tries && longest.length < most; tried++) {
    const run: Matching[] = [];
    let left = edges;
    while (run.length < most) {
      const shuffled = left.map(([one, other]): Edge => [one, other, 1 + Math.floor(random() * seats)]);
      const found = match(shuffled, seats)?.map((edge) => left[shuffled.indexOf(edge)]);
      if (!found) break;
      run.push(found);
      left = without(left, found);
    }
    if (run.length > longest.length) longest = run;
  }
  return longest;
}
