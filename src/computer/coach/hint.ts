// A hint: a worker advises a move, and the event loop adds what it does and, in a lost position, the way back.
import { createPosition, type Move, other, PASS, type Position } from '../../engine/index.js';
import { isStopping } from '../pool/pool.js';
import { afterMove, DECIDED, type Search, WIN, winsAtOnce } from '../search/contract.js';
import type { Strategy } from '../strategy.js';
import { type CoachedGame, findDefence } from './defence.js';
import { effectOf, type Tactic } from './tactics.js';

export interface Hint {
  move: Move;
  reason: 'wins' | 'forced-win' | 'blocks-threat' | 'holds-draw' | 'best' | 'hardest' | 'lost';
  /** In a solved game that is won or lost, how many more moves the winner needs. */
  winnersMoves?: number;
  makes: Tactic | null;
  blocks: Tactic | null;
  /** In a lost position, the latest chance: how many moves to keep, and a move that then holds. */
  wayBack: { played: number; move: Move } | null;
}

/** A hint before its tactics are named. */
export type BareHint = Omit<Hint, 'makes' | 'blocks'>;

/** A threat is something that wins within this many moves if it is ignored, such as an open three. */
const THREAT_PLIES = 5;
const THREAT_NODES = 5000;

/** What a worker must know of the kind's strategy. */
export type HintTerms = Pick<Strategy, 'isSolvable' | 'nearWin'>;

export function advise(
  search: Search,
  position: Position,
  { isSolvable, nearWin }: HintTerms,
  outOfTime: () => boolean,
): BareHint {
  const { move, score, isExhaustive } = search(position, { rigorous: true, outOfTime });
  const distance = isSolvable && Math.abs(score) > DECIDED && { winnersMoves: Math.ceil((WIN - Math.abs(score)) / 2) };
  const because = (reason: BareHint['reason']): BareHint => ({ move, reason, wayBack: null, ...distance });
  if (score < -DECIDED) return because('lost');
  if (move === PASS) return because('best');
  if (winsAtOnce(position, move)) return because('wins');
  if (score > DECIDED) return because('forced-win');
  if (isSolvable || isExhaustive) return because('holds-draw');
  if (!nearWin) return because('best');
  const [ignored, answered] = [{ ...position, toMove: other(position.toMove) }, afterMove(position, move)];
  if (answered.result.status !== 'playing') return because('best');
  const quickScore = (of: Position): number => search(of, { nodes: THREAT_NODES, rigorous: true }).score;
  const blocksThreat = quickScore(ignored) >= WIN - THREAT_PLIES && quickScore(answered) < DECIDED;
  return because(blocksThreat ? 'blocks-threat' : 'best');
}

export async function completeHint(game: CoachedGame, advice: BareHint): Promise<Hint> {
  const { strategy, rules, moves } = game;
  const whole = await withWayBack(game, advice).catch((error: unknown) => {
    if (isStopping(error)) return advice;
    throw error;
  });
  const { makes, blocks } = effectOf(strategy, createPosition(rules, moves), whole.move);
  return { ...whole, makes, blocks };
}

async function withWayBack(game: CoachedGame, advice: BareHint): Promise<BareHint> {
  if (advice.reason !== 'lost') return advice;
  const { moves, fixed } = game;
  // An earlier hint may have sent the player back here. This one thought by the clock and may have seen further, but
  // must not contradict it, so the position is lost only if `findDefence` says so too.
  const here = await findDefence(game, moves.length);
  if ('move' in here) return { move: here.move, reason: 'hardest', wayBack: null };
  for (let played = moves.length - 2; played >= fixed; played -= 2) {
    const defence = await findDefence(game, played);
    if ('move' in defence) return { ...advice, wayBack: { played, move: defence.move } };
  }
  return advice;
}
