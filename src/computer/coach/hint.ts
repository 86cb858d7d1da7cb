import { type Move, other, PASS, type Position, type Rules } from '../../engine/index.js';
import { winsAtOnce } from '../levels/casual.js';
import { afterMove, DECIDED, isSolvable, openPosition, WIN } from '../search/contract.js';
import { search } from '../search.js';
import type { Hint } from '../types.js';
import { effectOf } from './tactics.js';

/** A three, or a four and a three to come, wins within this many moves if it is ignored. */
const THREAT_PLIES = 5;
const THREAT_NODES = 5000;

export function findHint(rules: Rules, moves: readonly Move[], outOfTime: () => boolean): Hint {
  const position = openPosition(rules, moves);
  const { move, score } = search(position, { rigorous: true, outOfTime });
  const { makes, blocks } = effectOf(position, move);
  return { move, reason: reasonFor(position, move, score), makes, blocks, wayBack: null };
}

function reasonFor(position: Position, move: Move, score: number): Hint['reason'] {
  if (score < -DECIDED) return 'lost';
  if (move === PASS) return 'best';
  if (winsAtOnce(position, move)) return 'wins';
  if (score > DECIDED) return 'forced-win';
  if (isSolvable(position.rules)) return 'holds-draw';
  const [ignored, answered]: Position[] = [{ ...position, toMove: other(position.toMove) }, afterMove(position, move)];
  if (answered.result.status !== 'playing') return 'best';
  const quickScore = (of: Position): number => search(of, { nodes: THREAT_NODES, rigorous: true }).score;
  return quickScore(ignored) >= WIN - THREAT_PLIES && quickScore(answered) < DECIDED ? 'blocks-threat' : 'best';
}
