// How a board's pieces and points are named in running text.

import { readCustomEmoji } from '../discord/formatting.js';
import {
  centreOf,
  columnLabel,
  formatMove,
  type Move,
  type Notation,
  PASS,
  type Point,
  parseMove,
  type Side,
} from '../engine/index.js';
import type { MessageKey, Translate } from '../i18n/index.js';
import type { Look, Overlay } from './diagram.js';

export const STONES: Readonly<Record<Side, string>> = { x: '⚫', o: '⚪' };
export const LETTERS: Readonly<Record<Side, string>> = { x: 'X', o: 'O' };

/** An admin's mark as running text: punctuation is escaped, so that `*` or `#` formats nothing. */
export function markText(mark: string): string {
  return readCustomEmoji(mark) ? mark : `**${mark.replace(/^[!-/:-@[-`{-~]$/, '\\$&')}**`;
}

/** A server's own marks, or else X and O. Drawn `asText` they must be ASCII, since other glyphs differ in width. */
export function marksOrLetters(own: Look['marks'], asText: boolean): Readonly<Record<Side, string>> {
  return own && (!asText || Object.values(own).every((mark) => /^[!-~]$/.test(mark))) ? own : LETTERS;
}

export function sideSymbol({ marks }: Look, side: Side): string {
  return marks ? markText(marks[side]) : STONES[side];
}

/** A stone comes with its colour's name, since the black one is hard to see in the dark theme. */
export function sideName(t: Translate, look: Look, side: Side): string {
  if (look.marks) return sideSymbol(look, side);
  return `${STONES[side]}\u00a0${t(side === 'x' ? 'board.black' : 'board.white')}`;
}

/** The message that announces a win. */
export function winMessage<Reason extends string>(look: Look, reason: Reason): `result.${Reason}` | MessageKey {
  return (reason === 'line' && look.lineResult) || `result.${reason}`;
}

export function moveName(t: Translate, look: Look, move: Move): string {
  return move === PASS ? t('board.pass') : look.nameOf(move);
}

/** Moves that follow each other, at most `limit` of them after the first `skipped`. No line of text begins with an arrow. */
export function lineText(
  t: Translate,
  look: Look,
  line: readonly Move[],
  limit: number = line.length,
  skipped: number = 0,
): string {
  const moves = line.slice(skipped, skipped + limit).map((move) => moveName(t, look, move));
  return [...(skipped > 0 ? ['…'] : []), ...moves, ...(line.length > skipped + limit ? ['…'] : [])].join('\u00a0→ ');
}

/** The look of a square board, where each move is a point. */
export function pointLook(
  notation: Notation,
  size: number,
  drawing: Pick<Look, 'marks' | 'textBoard' | 'picture' | 'scenery'>,
): Look {
  return {
    size,
    ...drawing,
    nameOf: (move) => formatMove(notation, size, move),
    columnLabel: (column) => columnLabel(notation, column),
    parse: (typed) => parseMove(notation, size, typed),
    refusalText(t, refusal) {
      const values = {
        size,
        centre: formatMove(notation, size, centreOf(size)),
        lastColumn: columnLabel(notation, size - 1),
      };
      const dependsOnNotation = refusal === 'out-of-range' || refusal === 'unreadable';
      return t(dependsOnNotation ? `refusal.${refusal}-${notation}` : `refusal.${refusal}`, values);
    },
  };
}

/** For a text board. Only the first nine moves of a variation are drawn, since each gets one digit. */
export function analysisMark({ variation = [], suggestion }: Overlay, point: Point): string | null {
  const number = variation.indexOf(point) + 1;
  return number >= 1 && number <= 9 ? String(number) : point === suggestion ? '!' : null;
}

/** The moves as an export writes them. */
export function moveList({ nameOf, betweenMoves = ' ' }: Look, moves: readonly Move[]): string {
  return moves.map(nameOf).join(betweenMoves);
}
