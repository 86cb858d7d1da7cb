import { type Move, PASS, type Point } from './board.js';

/** `grid` is "row,column" with rows from the top; `club` is "h8", with lettered columns and rows from the bottom. */
export type Notation = 'grid' | 'club';

export type Parsed =
  { readonly ok: true; readonly move: Move } | { readonly ok: false; readonly refusal: 'unreadable' | 'out-of-range' };

const LONGEST_INPUT = 100;
const LETTER_A = 'a'.charCodeAt(0);

/** What is printed beside a row, given its index from the top. */
export function rowLabel(notation: Notation, size: number, row: number): string {
  return String(notation === 'club' ? size - row : row + 1);
}

export function columnLabel(notation: Notation, column: number): string {
  return notation === 'club' ? String.fromCharCode(LETTER_A + column) : String(column + 1);
}

export function formatMove(notation: Notation, size: number, move: Move): string {
  if (move === PASS) return 'pass';
  const row = rowLabel(notation, size, Math.floor(move / size));
  const column = columnLabel(notation, move % size);
  return notation === 'club' ? `${column}${row}` : `${row},${column}`;
}

// Phones and input methods add brackets, quotes, full stops and their own commas.
const WRAPPING = /^[\s([{<"'`“‘«「【]+|[\s)\]}>"'`”’»」】.。!]+$/g;
const GAP = String.raw`[\s,;:./、،，。x×*-]`;
const NUMBER = String.raw`(-?\d+)`;
const TWO_NUMBERS = new RegExp(String.raw`^${NUMBER}(?:\s+(?=-\d)|${GAP}+?)${NUMBER}$`);
const LETTER_FIRST = new RegExp(String.raw`^([a-z])${GAP}*(\d+)$`);
const LETTER_LAST = new RegExp(String.raw`^(\d+)${GAP}*?([a-z])$`);

export function tidyTyping(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(WRAPPING, '');
}

/** Reads a move as people type it: `2 3`, `(2, 3)`, `２，３`, `pass`, and in club notation `h8`, `H 8` or `8h`. */
export function parseMove(notation: Notation, size: number, typed: string): Parsed {
  if (typed.length > LONGEST_INPUT) return { ok: false, refusal: 'unreadable' };
  const text = tidyTyping(typed);
  if (text === 'pass') return { ok: true, move: PASS };
  const printed = readRowAndColumn(notation, text);
  if (!printed) return { ok: false, refusal: 'unreadable' };
  if (printed.some((number) => number < 1 || number > size)) return { ok: false, refusal: 'out-of-range' };
  const [row, column] = printed;
  const point: Point = (notation === 'club' ? size - row : row - 1) * size + column - 1;
  return { ok: true, move: point };
}

function readRowAndColumn(notation: Notation, text: string): [row: number, column: number] | null {
  const numbers = TWO_NUMBERS.exec(text);
  if (numbers) return [Number(numbers[1]), Number(numbers[2])];
  if (notation !== 'club') return null;
  const column = (letter: string): number => letter.charCodeAt(0) - LETTER_A + 1;
  const letterFirst = LETTER_FIRST.exec(text);
  if (letterFirst) return [Number(letterFirst[2]), column(letterFirst[1])];
  const letterLast = LETTER_LAST.exec(text);
  return letterLast && [Number(letterLast[1]), column(letterLast[2])];
}
