// Finding the moves that let a forced win go.
import type { Move } from '../../engine/index.js';
import { winsAtOnce } from '../levels/casual.js';
import { isSolvable, supportedPosition } from '../search/contract.js';
import type { Mistake } from '../types.js';
import { GLARING_PLIES, type Judged } from './blame.js';
import { DEEP_NODES, findDefence } from './defence.js';

/** Goes forwards, because a closer look at one move can find that the win was still there for the next. It updates `verdicts`. */
export async function missedWins(game: Judged): Promise<Mistake[]> {
  const { rules, moves, fixed, verdicts } = game;
  const mistakes: Mistake[] = [];
  for (let index = fixed; index < moves.length; index++) {
    const { outcome, best, line } = verdicts[index];
    if (outcome !== 'win' || best === null) continue;
    const atOnce = isSolvable(rules) && verdicts[index + 1].outcome === 'loss' ? null : winNotTaken(game, index);
    if (atOnce !== null) {
      mistakes.push({ index, kind: 'missed-win', isProved: true, better: atOnce, line: [atOnce] });
      continue;
    }
    const fate = best === moves[index] ? 'kept' : await fateOfWin(game, index);
    if (fate !== 'kept') mistakes.push({ index, kind: 'missed-win', isProved: fate === 'gone', better: best, line });
  }
  return mistakes;
}

/** A point that would have ended the game, if the move played did not. That is a miss even if a longer win remains. */
function winNotTaken({ rules, moves }: Judged, index: number): Move | null {
  const position = supportedPosition(rules, moves.slice(0, index));
  if (winsAtOnce(position, moves[index])) return null;
  return [...position.cells.keys()].find((point) => winsAtOnce(position, point)) ?? null;
}

/** What the move at `index` did to its player's win. Where in doubt, it is taken to have kept it. */
async function fateOfWin(game: Judged, index: number): Promise<'kept' | 'gone' | 'not-found-again'> {
  const { rules, moves, verdicts, judge } = game;
  const { outcome } = verdicts[index + 1];
  if (outcome === 'loss') return 'kept';
  const isDrawn = supportedPosition(rules, moves.slice(0, index + 1)).result.status === 'draw';
  if (outcome === 'win' || isDrawn || isSolvable(rules)) return 'gone';
  // The move played is not as quick, which is worth saying whether or not it still wins.
  if (verdicts[index].line.length <= GLARING_PLIES) return 'not-found-again';
  if (index + 2 > moves.length) {
    const defence = await findDefence(rules, moves, judge);
    if (defence.type === 'wins') return 'gone';
    return defence.type === 'holds' && !defence.looksLost ? 'not-found-again' : 'kept';
  }
  if (verdicts[index + 2].outcome === 'open') await lookAgain(game, index + 2, verdicts[index].line);
  const { outcome: afterReply, lacksLine, looksWon } = verdicts[index + 2];
  return afterReply === 'loss' ? 'gone' : afterReply === 'win' || lacksLine || looksWon ? 'kept' : 'not-found-again';
}

/** A win that the search misses is often the earlier one, so that one's first move gets a search of its own. */
async function lookAgain(
  { rules, moves, verdicts, judge }: Judged,
  index: number,
  [key]: readonly Move[],
): Promise<void> {
  const before = moves.slice(0, index);
  verdicts[index] = await judge(before, DEEP_NODES);
  const { cells, result } = supportedPosition(rules, before);
  if (verdicts[index].outcome !== 'open' || result.status !== 'playing' || cells[key] !== null) return;
  const { outcome, line } = await judge([...before, key], DEEP_NODES);
  if (outcome === 'loss') verdicts[index] = { outcome: 'win', best: key, line: [key, ...line] };
}
