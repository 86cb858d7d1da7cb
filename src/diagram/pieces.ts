// How a board's pieces and points are named in running text.

import { readCustomEmoji } from '../discord/formatting.js';
import type { Rules } from '../engine/index.js';
import {
  centreOf,
  columnLabel,
  formatMove,
  type Move,
  type MoveRefusal,
  type Notation,
  PASS,
  type Side,
} from '../engine/index.js';
import type { Translate } from '../i18n/index.js';

export const STONES: Readonly<Record<Side, string>> = { x: '⚫', o: '⚪' };
export const LETTERS: Readonly<Record<Side, string>> = { x: 'X', o: 'O' };

/** How a board is drawn and its points are named. */
export interface Look {
  readonly size: number;
  readonly notation: Notation;
  /** Null for black and white stones. */
  readonly marks: Readonly<Record<Side, string>> | null;
}

function fitsTextBoard(marks: Record<Side, string>): boolean {
  return Object.values(marks).every((mark) => /^[!-~]$/.test(mark));
}

/** Marks are X and O unless others are given. With `asText`, those must fit a text board too. */
export function lookFor(
  { notation, pieces }: { readonly notation: Notation; readonly pieces: 'marks' | 'stones' },
  { size }: Rules,
  marks: Look['marks'] = null,
  asText = false,
): Look {
  const drawn = marks && (!asText || fitsTextBoard(marks)) ? marks : LETTERS;
  return { size, notation, marks: pieces === 'marks' ? drawn : null };
}

/** An admin's mark as running text: punctuation is escaped, so that `*` or `#` formats nothing. */
export function markText(mark: string): string {
  return readCustomEmoji(mark) ? mark : `**${mark.replace(/^[!-/:-@[-`{-~]$/, '\\$&')}**`;
}

export function sideSymbol({ marks }: Look, side: Side): string {
  return marks ? markText(marks[side]) : STONES[side];
}

/** A stone comes with its colour's name, since the black one is hard to see in the dark theme. */
export function sideName(t: Translate, look: Look, side: Side): string {
  if (look.marks) return sideSymbol(look, side);
  return `${STONES[side]}\u00a0${t(side === 'x' ? 'board.black' : 'board.white')}`;
}

export function moveName(t: Translate, { notation, size }: Look, move: Move): string {
  return move === PASS ? t('board.pass') : formatMove(notation, size, move);
}

export function moveRefusalText(t: Translate, look: Look, refusal: MoveRefusal | 'unreadable'): string {
  const { size, notation } = look;
  const values = { size, centre: moveName(t, look, centreOf(size)), lastColumn: columnLabel(notation, size - 1) };
  const dependsOnNotation = refusal === 'out-of-range' || refusal === 'unreadable';
  return t(dependsOnNotation ? `refusal.${refusal}-${notation}` : `refusal.${refusal}`, values);
}
