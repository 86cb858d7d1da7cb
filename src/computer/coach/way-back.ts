// What a hint adds in a lost position: the player's last chance.
import type { Move, Rules } from '../../engine/index.js';
import { openPosition } from '../search/contract.js';
import type { Hint } from '../types.js';
import { findDefence, type Judge } from './defence.js';
import { effectOf } from './tactics.js';

/** `fixed` counts the first moves that cannot be taken back. */
export async function withWayBack(
  hint: Hint,
  { rules, moves, fixed }: { rules: Rules; moves: readonly Move[]; fixed: number },
  judge: Judge,
): Promise<Hint> {
  if (hint.reason !== 'lost') return hint;
  // A hint thinks by the clock, and may see further than the search that sent the player back here. It must not contradict that.
  const here = await findDefence(rules, moves, judge);
  if ('move' in here) {
    const { makes, blocks } = effectOf(openPosition(rules, moves), here.move);
    return { move: here.move, reason: 'hardest', makes, blocks, wayBack: null };
  }
  for (let played = moves.length - 2; played >= fixed; played -= 2) {
    const defence = await findDefence(rules, moves.slice(0, played), judge, moves[played]);
    if ('move' in defence) return { ...hint, wayBack: { played, move: defence.move } };
  }
  return hint;
}
