// Swiss pairing as the matching of least cost. Players who have met have no edge, and nor has a second bye.
import type { Draw } from './berger.js';
import { cannotRunOut, type Edge, longestRun, type Matching, match, without } from './matching.js';

export interface Contender {
  /** Their number, which is also their seed. */
  readonly player: number;
  readonly points: number;
  readonly met: readonly number[];
  /** For each game so far, 1 if they opened it and -1 if not. */
  readonly colours: readonly number[];
  readonly hadBye: boolean;
  /** They have won a round without playing, as by forfeit. */
  readonly hadFreeWin: boolean;
}

/** The pairs of each later round, by player, with `BYE` for whoever rests. */
export type Reserve = (readonly [number, number])[][];
const BYE = -1;

/** Each outweighs the next. The two that go by points are for each half point, and `gap` is squared. */
const COST = {
  colourRun: 1e11,
  newcomerBye: 1e10,
  byePoints: 1e8,
  gap: 1e4,
  colourDebt: 300,
  colourTurn: 100,
  seed: 1,
};
const ABOVE_ANY_COST = 1e12;
const MUST = 3;
/** How often to try at random to pair all the rounds that are left: at all, and after one choice for this round. */
const TRIES = { plan: 200, choice: 8 };

/**
 * Null if some player cannot be given a new opponent or a first bye. In a small field the closest pairing may leave none for a
 * later round, so one is taken only together with a `reserve` for all of those. The last reserve is always there to fall back on.
 */
export function swissRound(
  field: readonly Contender[],
  roundsLeft: number,
  reserve: Reserve = [],
): (Draw & { reserve: Reserve }) | null {
  if (field.length < 2) return null;
  const ranked = field.toSorted((a, b) => b.points - a.points || a.player - b.player);
  const seats = ranked.length + (ranked.length % 2);
  const playersOf = ([one, other]: Edge): [number, number] => [ranked[one].player, ranked[other]?.player ?? BYE];
  const planOn = (edges: Edge[]): Matching[] | null => {
    const known = reserve.map((pairs) =>
      edges.filter((edge) => pairs.some((pair) => playersOf(edge).every((player) => pair.includes(player)))),
    );
    return plan(
      edges,
      seats,
      roundsLeft,
      known.filter(({ length }) => 2 * length === seats),
    );
  };
  const edges = edgesOf(ranked);
  const fair = edges.filter(([one, other]) => other < ranked.length || !ranked[one].hadFreeWin);
  // A player with a free win gets the bye only if the rounds could not all be played otherwise.
  const [chosen, ...later] = planOn(fair) ?? planOn(edges) ?? longestRun(edges, seats, roundsLeft, TRIES.plan);
  if (!chosen) return null;

  const resting = chosen.find(([, other]) => other === ranked.length);
  return {
    pairs: chosen
      .filter((edge) => edge !== resting)
      .map(([one, other], board) => inOrder(ranked[one], ranked[other], board)),
    bye: resting ? ranked[resting[0]].player : null,
    reserve: later.map((matching) => matching.map(playersOf)),
  };
}

/** This round's matching, and then the later ones if they are in doubt. Null if the rounds cannot all be paired. */
function plan(edges: Edge[], seats: number, rounds: number, known: Matching[]): Matching[] | null {
  const best = match(edges, seats);
  if (!best || cannotRunOut(edges, seats, rounds)) return best && [best];
  const sure = known.length >= rounds ? known : longestRun(edges, seats, rounds, TRIES.plan);
  if (sure.length < rounds) return null;
  const weightOf = (matching: Matching): number => matching.reduce((sum, [, , weight]) => sum + weight, 0);
  const nearBest = best.map((edge) => match(without(edges, [edge]), seats)).filter((matching) => matching !== null);
  for (const choice of [best, ...nearBest, ...sure].sort((a, b) => weightOf(b) - weightOf(a))) {
    const later = sure.includes(choice)
      ? sure.filter((matching) => matching !== choice)
      : longestRun(without(edges, choice), seats, rounds - 1, TRIES.choice);
    if (later.length >= rounds - 1) return [choice, ...later];
  }
  return sure;
}

/** In an odd field, one vertex more stands for the bye. Among equals, the upper half meets the lower half in order. */
function edgesOf(ranked: readonly Contender[]): Edge[] {
  return ranked.flatMap((contender, one) => {
    const half = ranked.filter(({ points }) => points === contender.points).length >> 1;
    const costs = ranked.map((rival, other) => {
      if (other <= one || contender.met.includes(rival.player)) return null;
      const apart = rival.points === contender.points ? half : 1;
      return pairCost(contender, rival) + COST.seed * Math.abs(other - one - apart);
    });
    if (ranked.length % 2 === 1 && !contender.hadBye) {
      const newcomer = contender.met.length === 0 ? COST.newcomerBye : 0;
      costs.push(2 * contender.points * COST.byePoints + newcomer + COST.seed * (ranked.length - one));
    }
    return costs.flatMap((cost, other): Edge[] => (cost === null ? [] : [[one, other, ABOVE_ANY_COST - cost]]));
  });
}

function pairCost(one: Contender, other: Contender): number {
  const [mine, theirs] = [claimToOpen(one), claimToOpen(other)];
  const denied = mine * theirs > 0 ? Math.min(Math.abs(mine), Math.abs(theirs)) : 0;
  const colours = [0, COST.colourTurn, COST.colourDebt, COST.colourRun][Math.min(denied, MUST)];
  return colours + COST.gap * (2 * (one.points - other.points)) ** 2;
}

/** Negative for a claim not to open. 1 is by turn, 2 to even the count, and from `MUST` up to avoid a third. */
function claimToOpen({ colours }: Contender): number {
  const balance = colours.reduce((sum, colour) => sum + colour, 0);
  const [latest = 0, before] = colours.toReversed();
  if (Math.abs(balance) >= 2) return -Math.sign(balance) * (MUST - 1 + Math.abs(balance));
  if (latest === before) return -latest * MUST;
  return balance === 0 ? -latest : -2 * balance;
}

function inOrder(higher: Contender, lower: Contender, board: number): [number, number] {
  const lead = claimToOpen(higher) - claimToOpen(lower) || (board % 2 === 0 ? 1 : -1);
  return lead > 0 ? [higher.player, lower.player] : [lower.player, higher.player];
}
