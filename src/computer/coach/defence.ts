// The search for a move that holds. Hints and reviews share it, so that they agree on where a game could be saved.
import { type Move, other, type Position, type Rules } from '../../engine/index.js';
import { supportedPosition } from '../search/contract.js';
import type { Verdict } from './analysis.js';
import { tacticsIn } from './tactics.js';

/** Searches the position after `moves`, leaving out the `barred` replies. The same question always gets the same answer. */
export type Judge = (moves: readonly Move[], nodes: number, barred?: readonly Move[]) => Promise<Verdict>;

/** For the search whose failure to find a win is reported to the player. */
export const DEEP_NODES = 300_000;
const CHOICE_NODES = 30_000;
/** How many moves are tried that make no four, and then how many of any kind. */
const TRIES = { quiet: 4, any: 2 };

export interface Refuted {
  readonly move: Move;
  /** The opponent's win after it. */
  readonly line: readonly Move[];
}

export type Defence =
  /** `holds` means only that no win was found against the move, unless the board is solvable. */
  | { readonly type: 'wins' | 'holds'; readonly move: Move; readonly looksLost?: boolean }
  /** `lost` is proved of every move but the one played. `unsettled` means that the likeliest ones lose. */
  | { readonly type: 'lost' | 'unsettled'; readonly longest: Refuted | null };

/**
 * A four only puts a defence off, so it is tried last. `played` is never the answer, but it uses up a try, so that
 * the same moves are tried with and without it.
 */
export async function findDefence(rules: Rules, moves: readonly Move[], judge: Judge, played?: Move): Promise<Defence> {
  const fours = foursIn(supportedPosition(rules, moves));
  const tried: Move[] = [];
  let longest: Refuted | null = null;
  for (const [tries, leftOut] of [
    [TRIES.quiet, fours],
    [TRIES.any, []],
  ] as const) {
    for (let count = 0; count < tries; count++) {
      const { outcome, best: move } = await judge(moves, CHOICE_NODES, [...leftOut, ...tried]);
      if (move !== null) tried.push(move);
      if (move !== null && move !== played) {
        if (outcome === 'win') return { type: 'wins', move };
        const answer = await judge([...moves, move], DEEP_NODES);
        if (answer.outcome === 'loss') return { type: 'wins', move };
        if (outcome !== 'loss' && answer.outcome === 'open' && !answer.lacksLine)
          return { type: 'holds', move, looksLost: answer.looksWon };
        const lastsLonger = answer.line.length > (longest?.line.length ?? 0);
        if (lastsLonger && !fours.includes(move)) longest = { move, line: answer.line };
      }
      if (outcome === 'loss' && leftOut.length === 0) return { type: 'lost', longest };
      if (outcome === 'loss' || move === null) break;
    }
  }
  return { type: 'unsettled', longest };
}

/** None while the opponent has a four, since its block is the only move. */
function foursIn(position: Position): Move[] {
  if (tacticsIn({ ...position, toMove: other(position.toMove) }).includes('five')) return [];
  return tacticsIn(position).flatMap((tactic, point) => (tactic === 'four' || tactic === 'four-three' ? point : []));
}
