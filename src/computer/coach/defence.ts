// The search for a move that holds. Hints and reviews share it, so that they agree on where a game could be saved.
import { createPosition, type Move, other, type Position, type Rules } from '../../engine/index.js';
import type { Strategy } from '../strategy.js';
import { isDecided, type Proof } from './proof.js';
import { tacticsIn } from './tactics.js';

/** Searches the position after `moves`, leaving out the `barred` replies. The same call always gets the same answer. */
export type Prover = (moves: readonly Move[], nodes: number, barred?: readonly Move[]) => Promise<Proof>;

export interface CoachedGame {
  readonly strategy: Strategy;
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** How many first moves are not judged, and cannot be taken back. */
  readonly fixed: number;
  readonly prove: Prover;
}

/** For the search whose failure to find a win is reported to the player. */
export const DEEP_NODES = 300_000;
const CHOICE_NODES = 30_000;
/** How many moves are tried that make no four, and then how many of any kind. */
const TRIES = { quiet: 4, any: 2 };
/** A chance of 98%. A larger search often proves such a position won. */
const LOOKS_WON = 1 / (1 + Math.exp(-4));

/** A move, and the opponent's win after it. */
type Refuted = { readonly move: Move; readonly line: readonly Move[] };

export type Defence =
  /** `holds` means only that no win was found against the move, unless the board is solvable. */
  | { readonly type: 'wins' | 'holds'; readonly move: Move; readonly looksLost?: boolean }
  /** `lost` is proved of every move but the one played. `unsettled` means that the likeliest ones lose. */
  | { readonly type: 'lost' | 'unsettled'; readonly longest: Refuted | null };

/**
 * Looks for a move that holds in place of the game's move at `index`. A four only puts a defence off, so fours are tried
 * last. The move played is never the answer, but it uses up a try, so that a hint and a review try the same moves.
 */
export async function findDefence({ strategy, rules, moves, prove }: CoachedGame, index: number): Promise<Defence> {
  const [before, played] = [moves.slice(0, index), moves.at(index)];
  const fours = foursIn(strategy, createPosition(rules, before));
  const tried: Move[] = [];
  let longest: Refuted | null = null;
  for (const [tries, leftOut] of [
    [TRIES.quiet, fours],
    [TRIES.any, []],
  ] as const) {
    for (let count = 0; count < tries; count++) {
      const { outcome, line } = await prove(before, CHOICE_NODES, [...leftOut, ...tried]);
      const move = line.at(0);
      if (move !== undefined) tried.push(move);
      if (move !== undefined && move !== played) {
        if (outcome === 'win') return { type: 'wins', move };
        const answer = await prove([...before, move], DEEP_NODES);
        if (answer.outcome === 'loss') return { type: 'wins', move };
        if (outcome !== 'loss' && !isDecided(answer) && !answer.lacksLine)
          return { type: 'holds', move, looksLost: looksWon(answer) };
        const lastsLonger = isDecided(answer) && answer.line.length > (longest?.line.length ?? 0);
        if (lastsLonger && !fours.includes(move)) longest = { move, line: answer.line };
      }
      if (outcome === 'loss' && leftOut.length === 0) return { type: 'lost', longest };
      if (outcome === 'loss' || move === undefined) break;
    }
  }
  return { type: 'unsettled', longest };
}

/** Whether the estimate all but promises the side to move a win. */
export function looksWon({ expected = 0 }: Proof): boolean {
  return expected > LOOKS_WON;
}

/** The points that make a four. None counts while the opponent has a four, since its block is the only move. */
function foursIn(strategy: Strategy, position: Position): Move[] {
  if (tacticsIn(strategy, { ...position, toMove: other(position.toMove) }).includes('five')) return [];
  const tactics = tacticsIn(strategy, position);
  return tactics.flatMap((tactic, point) => (tactic === 'four' || tactic === 'four-three' ? point : []));
}
