// Explains a mistake to a player. A claim that is not proved is worded as the computer's opinion.

import { tacticName } from '../../boards/screens/names.js';
import { GLARING_PLIES } from '../../computer/coach/blame.js';
import { effectOf, isDecisive, type Tactic } from '../../computer/coach/tactics.js';
import type { Mistake, Review } from '../../computer/index.js';
import { lengthOf } from '../../computer/search/contract.js';
import { moveName, sideName } from '../../diagram/index.js';
import { createPosition, type Move, type Side, sideOfMove } from '../../engine/index.js';
import type { Translate } from '../../i18n/index.js';
import { strategyOf } from '../../kinds/index.js';
import type { Replayed } from './replayed.js';

type Explained = Pick<Replayed, 'kind' | 'rules' | 'moves' | 'look' | 'winner' | 'stoppedBy'>;

/** What a mistake claims. Each names a sentence and an entry of the summary. */
export type Claim =
  | 'losing-move'
  | 'lost-after'
  | 'allowed-win'
  | 'already-lost'
  | 'quick-loss'
  | 'missed-win'
  | 'missed-quick-win'
  | 'likely-missed-win';

/**
 * The mistakes that decided the game come first, and then the wins that were missed or allowed. Within each group the
 * shortest line comes first, then the later move, and then the mistake that names a better move.
 */
export function inReadingOrder({ mistakes }: Review): Mistake[] {
  const isAside = ({ kind }: Mistake): number => Number(kind === 'missed-win' || kind === 'allowed-win');
  const lacksAdvice = ({ better }: Mistake): number => Number(better === null);
  return mistakes.toSorted(
    (a, b) =>
      isAside(a) - isAside(b) || a.line.length - b.line.length || b.index - a.index || lacksAdvice(a) - lacksAdvice(b),
  );
}

/** Whether it says where the game was lost, or who had a win at its end. */
export function isTurningPoint({ kind }: Mistake): boolean {
  return kind !== 'missed-win' && kind !== 'allowed-win' && kind !== 'quick-loss';
}

/** Whether its line is the opponent's answer to a move. */
export function allowsLine({ kind }: Mistake): boolean {
  return kind === 'losing-move' || kind === 'already-lost' || kind === 'quick-loss' || kind === 'allowed-win';
}

/** The moves that lead to the position where a mistake's line begins. */
export function movesBeforeLine({ moves }: Pick<Explained, 'moves'>, mistake: Mistake): readonly Move[] {
  return moves.slice(0, mistake.index + Number(allowsLine(mistake)));
}

/** The side that makes the last move of the line. */
export function winnerOfLine(mistake: Mistake): Side {
  const { index, line } = mistake;
  return sideOfMove(allowsLine(mistake) ? index + 1 : index + line.length + 1);
}

/** Null for a finding about the last position, which blames no move. */
export function claimOf({ winner }: Pick<Explained, 'winner'>, { kind, isProved, line }: Mistake): Claim | null {
  switch (kind) {
    case 'losing-move':
      return isProved && winner ? kind : 'lost-after';
    case 'already-lost':
      return isProved ? kind : 'lost-after';
    case 'missed-win':
      if (isProved && line.length > 1) return kind;
      return line.length <= GLARING_PLIES ? 'missed-quick-win' : 'likely-missed-win';
    case 'allowed-win':
    case 'quick-loss':
      return kind;
    default:
      return null;
  }
}

export function headline(t: Translate, game: Explained, mistake: Mistake): string {
  const claim = claimOf(game, mistake);
  if (claim) return t(`review.${claim}`, { moves: lengthOf(mistake.line) });
  const side = sideName(t, game.look, winnerOfLine(mistake));
  if (mistake.kind === 'unused-win') return t(`review.won-at-${game.stoppedBy ?? 'resignation'}`, { side });
  return t('review.won-as-given', { side });
}

/** The first of the winner's moves in the line that wins by its shape. */
function blowIn(game: Explained, mistake: Mistake): { tactic: Tactic; move: Move; isAtOnce: boolean } | null {
  const { line } = mistake;
  for (let step = 0; step < line.length; step += 2) {
    const position = createPosition(game.rules, [...movesBeforeLine(game, mistake), ...line.slice(0, step)]);
    const tactic = strategyOf(game).tacticOf(position, line[step]);
    if (isDecisive(tactic)) return { tactic, move: line[step], isAtOnce: step === 0 };
  }
  return null;
}

/** Null if the line shows no shape, as after a banned move. */
export function shapeSentence(t: Translate, game: Explained, mistake: Mistake): string | null {
  const { kind, index } = mistake;
  const blow = claimOf(game, mistake) && blowIn(game, mistake);
  if (!blow) return null;
  const { rules } = game;
  if (kind !== 'missed-win' && blow.isAtOnce && (blow.tactic === 'five' || blow.tactic === 'open-four')) {
    const { leaves } = effectOf(strategyOf(game), createPosition(rules, game.moves.slice(0, index)), game.moves[index]);
    if (leaves) return t('review.unblocked', { shape: tacticName(t, rules, leaves) });
  }
  // Where every move loses, the one that was played allowed nothing that the others do not.
  if (kind === 'already-lost' && mistake.isProved && !blow.isAtOnce) return null;
  // Every win in Ultimate ends with these, so naming them explains nothing.
  if (blow.tactic === 'three-boards' && !blow.isAtOnce) return null;
  if (blow.tactic === 'zugzwang' && !blow.isAtOnce) return t('review.zugzwang-later');
  const values = { shape: tacticName(t, rules, blow.tactic), move: moveName(t, game.look, blow.move) };
  return t(`review.${kind === 'missed-win' ? 'misses' : 'allows'}${blow.isAtOnce ? '' : '-later'}`, values);
}

/** What else could have been played, and what that does. `hadWin` says that the same move is marked as a missed win. */
export function advice(t: Translate, game: Explained, mistake: Mistake, hadWin: boolean): string | null {
  const { kind, index, isProved, better } = mistake;
  if (kind === 'already-lost' && isProved && index === 1) return t('review.lost-from-start');
  if (better === null) return kind === 'already-lost' && !isProved ? t('review.no-better') : null;
  const move = moveName(t, game.look, better);
  if (kind === 'unused-win') return t('review.wins', { move });
  if (claimOf(game, mistake) === 'likely-missed-win') return t('review.win-not-found');
  if (kind === 'missed-win') return t('review.better', { move });
  const { isSolvable } = strategyOf(game);
  const before = createPosition(game.rules, game.moves.slice(0, index));
  const { makes, blocks, leaves } = effectOf(strategyOf(game), before, better);
  const shape = (tactic: Tactic): { shape: string } => ({ shape: tacticName(t, game.rules, tactic) });
  return [
    t(isProved ? 'review.better' : 'review.try', { move }),
    blocks && t('hint.blocks', shape(blocks)),
    makes && t('hint.makes', shape(makes)),
    leaves && makes === 'four' && !isProved && t('review.puts-off', shape(leaves)),
    kind === 'quick-loss' && t(isSolvable ? 'review.longer-exact' : 'review.longer'),
    kind !== 'quick-loss' && !isProved && t('review.holds'),
    isSolvable && isProved && makes !== 'five' && t(hadWin ? 'review.better-wins' : 'hint.holds-draw'),
    mistake.looksLost && t('review.looks-lost'),
  ]
    .filter(Boolean)
    .join(' ');
}
