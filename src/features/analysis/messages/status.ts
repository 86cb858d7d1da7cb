// A study in words.

import { rulesTitle } from '../../../boards/screens/names.js';
import { openingTitle } from '../../../boards/screens/opening.js';
import type { Proof } from '../../../computer/index.js';
import { type Look, lineText, moveName, sideName, winMessage } from '../../../diagram/index.js';
import type { Line } from '../../../discord/components.js';
import { other, type Position, type Side, winningLine } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { KINDS } from '../../../kinds/index.js';
import { placeLine } from '../../review/index.js';
import { movesShown, playedOf, positionShown, type Study } from '../study.js';

/** How many of the latest tried moves are named. */
const TRIED_LISTED = 12;
/** An estimate is given in steps of this many percent, and never as a certainty. */
const PERCENT_STEP = 5;
const EVEN_UP_TO = 55;

export function lookOf({ kind, rules }: Study): Look {
  return KINDS[kind].lookOf(rules);
}

export function styleOf({ asText }: Study): 'text' | 'picture' {
  return asText ? 'text' : 'picture';
}

/** Empty if it has no name. */
export function openingName(t: Translate, study: Study): string {
  return study.setupStones > 0 ? '' : openingTitle(t, study, movesShown(study));
}

/** What the posted and the private board have in common. */
export function screenBasis(t: Translate, study: Study, key: 'study.posted' | 'study.explored') {
  const title = rulesTitle(t, study);
  const heading = [`**${t(key, { game: title })}**`, openingName(t, study)].filter(Boolean).join('\n');
  return { t, position: positionShown(study), look: lookOf(study), style: styleOf(study), title, heading };
}

/** Null while the game goes on. */
export function resultOf(t: Translate, look: Look, position: Position): string | null {
  const { result } = position;
  if (result.status !== 'win') return result.status === 'draw' ? t(`result.${result.reason}`) : null;
  const [winner, loser] = [result.winner, other(result.winner)].map((side) => sideName(t, look, side));
  return t(winMessage(look, result.reason), { winner, loser, line: winningLine(position).length });
}

export function stateOf(t: Translate, look: Look, position: Position): string {
  return resultOf(t, look, position) ?? t('study.to-move', { side: sideName(t, look, position.toMove) });
}

/** Where in the record the board is, and what has been tried from there. */
export function placeLines(t: Translate, study: Study): Line[] {
  const [{ moves, setupStones }, played] = [study, playedOf(study)];
  const tried = movesShown(study).slice(played);
  const look = lookOf(study);
  const list = lineText(t, look, tried, TRIED_LISTED, Math.max(tried.length - TRIED_LISTED, 0));
  return [
    moves.length > setupStones && placeLine(t, { moves, setupStones, look }, played),
    list !== '' && t('study.tried', { line: list }),
  ];
}

export function adviceOf(t: Translate, look: Look, toMove: Side, { outcome, line, expected }: Proof): string[] {
  const best = t(outcome === 'loss' ? 'study.longest' : 'study.best', { move: moveName(t, look, line[0]) });
  if (outcome === 'win' || outcome === 'loss') {
    const side = sideName(t, look, outcome === 'win' ? toMove : other(toMove));
    return [best, t('study.proved', { side, line: lineText(t, look, line) })];
  }
  if (outcome === 'draw' || expected === undefined)
    return [best, t(outcome === 'draw' ? 'study.drawn' : 'study.unproved')];
  const rounded = PERCENT_STEP * Math.round((100 * Math.max(expected, 1 - expected)) / PERCENT_STEP);
  const values = {
    side: sideName(t, look, expected > 0.5 ? toMove : other(toMove)),
    percent: Math.min(rounded, 100 - PERCENT_STEP),
  };
  return [best, rounded <= EVEN_UP_TO ? t('study.even') : t('study.ahead', values), `-# ${t('study.unproved')}`];
}
