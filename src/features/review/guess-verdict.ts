// Judges a loser's guess at the better move. As in the rest of a review, what is not proved is worded as the computer's finding.
import { GLARING_PLIES } from '../../computer/coach/blame.js';
import type { Mistake, Proof } from '../../computer/index.js';
import { type Move, PASS, type Side, sideOfMove } from '../../engine/index.js';

export interface Verdict {
  readonly isRight: boolean;
  /** Names the message `guess.NAME`. */
  readonly says: 'mine' | 'wins' | 'draws' | 'unrefuted' | 'lasts' | 'loses' | 'slips' | 'slower' | 'no-win' | 'played';
  /** The opponent's answer to a wrong guess. */
  readonly line: readonly Move[];
}

function hadWin({ kind }: Mistake): boolean {
  return kind === 'missed-win' || kind === 'unused-win';
}

/** Which of these mistakes the loser is asked about. If a move both missed a win and lost, the win is what to find. */
export function toAskAbout(mistakes: readonly Mistake[], loser: Side | undefined): Mistake | undefined {
  const own = mistakes.filter(({ index, better }) => sideOfMove(index) === loser && better !== null && better !== PASS);
  return own.find(hadWin) ?? own.at(0);
}

interface Guess {
  readonly isAsPlayed: boolean;
  /** It forces the opponent's reply, which makes any loss take longer. */
  readonly isForcing: boolean;
}

/** `proof` is about the position after the guess, and so from the opponent's side. */
export function verdictOn(mistake: Mistake, { isAsPlayed, isForcing }: Guess, proof: Proof): Verdict {
  const [outcome, line] = proof.lacksLine ? [proof.lacksLine, []] : [proof.outcome, proof.line];
  const right = (says: Verdict['says']): Verdict => ({ isRight: true, says, line: [] });
  const wrong = (says: Verdict['says'], answer = line): Verdict => ({ isRight: false, says, line: answer });
  if (outcome === 'win') {
    const lasts = !isAsPlayed && !isForcing && mistake.kind === 'quick-loss' && line.length > mistake.line.length;
    return lasts ? right('lasts') : wrong('loses');
  }
  if (outcome === 'loss') {
    // A review marks a missed win in one or two even where a slower win was kept.
    const isAsQuick = !proof.lacksLine && line.length < mistake.line.length;
    const isSlower = hadWin(mistake) && mistake.line.length <= GLARING_PLIES && !isAsQuick;
    return isSlower ? wrong('slower', []) : isAsPlayed ? wrong('played', []) : right('wins');
  }
  if (hadWin(mistake)) return outcome === 'draw' ? wrong('slips') : wrong('no-win', []);
  return isAsPlayed ? wrong('played', []) : right(outcome === 'draw' ? 'draws' : 'unrefuted');
}
