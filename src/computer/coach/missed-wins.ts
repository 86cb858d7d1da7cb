// Finding the moves that let a forced win go.
import { createPosition, legalPoints, type Move, PASS, refusalOf } from '../../engine/index.js';
import { winsAtOnce } from '../search/contract.js';
import { GLARING_PLIES, type Mistake, type ProvedGame } from './blame.js';
import { DEEP_NODES, findDefence, looksWon } from './defence.js';
import { isDecided } from './proof.js';

/** Goes forwards, because checking one move can find a win for the player's next, which is then written to `proofs`. */
export async function missedWins(game: ProvedGame): Promise<Mistake[]> {
  const { strategy, moves, fixed, proofs } = game;
  const mistakes: Mistake[] = [];
  for (let index = fixed; index < moves.length; index++) {
    const { outcome, line } = proofs[index];
    if (outcome !== 'win') continue;
    const atOnce = strategy.isSolvable && proofs[index + 1].outcome === 'loss' ? null : winNotTaken(game, index);
    if (atOnce !== null) {
      mistakes.push({ index, kind: 'missed-win', isProved: true, better: atOnce, line: [atOnce] });
      continue;
    }
    const fate = line[0] === moves[index] ? 'kept' : await fateOfWin(game, index);
    if (fate !== 'kept') mistakes.push({ index, kind: 'missed-win', isProved: fate === 'gone', better: line[0], line });
  }
  return mistakes;
}

/** A point that would have ended the game, if the move played did not. That is a miss even if a longer win remains. */
function winNotTaken({ rules, moves }: ProvedGame, index: number): Move | null {
  const position = createPosition(rules, moves.slice(0, index));
  if (winsAtOnce(position, moves[index])) return null;
  return legalPoints(position).find((point) => winsAtOnce(position, point)) ?? null;
}

/** What the move at `index` did to its player's win. Where in doubt, it is taken to have kept it. */
async function fateOfWin(game: ProvedGame, index: number): Promise<'kept' | 'gone' | 'not-found-again'> {
  const { strategy, moves, proofs } = game;
  const { outcome } = proofs[index + 1];
  if (outcome === 'loss') return 'kept';
  if (outcome === 'win' || outcome === 'draw' || strategy.isSolvable) return 'gone';
  // The move played is not as quick, which is worth saying whether or not it still wins.
  if (proofs[index].line.length <= GLARING_PLIES) return 'not-found-again';
  if (index + 2 > moves.length) {
    const defence = await findDefence(game, moves.length);
    if (defence.type === 'wins') return 'gone';
    return defence.type === 'holds' && !defence.looksLost ? 'not-found-again' : 'kept';
  }
  if (!isDecided(proofs[index + 2])) await lookAgain(game, index + 2, proofs[index].line[0]);
  const afterReply = proofs[index + 2];
  if (afterReply.outcome === 'loss') return 'gone';
  return afterReply.outcome === 'win' || afterReply.lacksLine || looksWon(afterReply) ? 'kept' : 'not-found-again';
}

/** Searches a position deeper. The win of two moves ago is often still there, so its first move, `key`, is tried too. */
async function lookAgain({ rules, moves, proofs, prove }: ProvedGame, index: number, key: Move): Promise<void> {
  const before = moves.slice(0, index);
  proofs[index] = await prove(before, DEEP_NODES);
  if (isDecided(proofs[index]) || key === PASS || refusalOf(createPosition(rules, before), key)) return;
  const { outcome, line } = await prove([...before, key], DEEP_NODES);
  if (outcome === 'loss') proofs[index] = { outcome: 'win', line: [key, ...line] };
}
