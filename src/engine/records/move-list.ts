// A list of moves in club notation, as position strings and PlayOK's text both hold.
import { columnLabel } from '../notation.js';
import { withoutAsides } from './asides.js';
import { chooseSize, placeMoves, type StatedSize, UNREADABLE, type WrittenMove } from './placing.js';
import { RECORD_LIMITS, type Reading } from './record.js';

export interface MoveList {
  /** In lower case: points, `pass`, and PlayOK's `--`, `black` and `white`. */
  words: string[];
  /** What stopped the list: a score such as `1-0`, the end of the text, or anything else. */
  endsAt: 'score' | 'end' | 'other';
  rest: string;
  /** Moves in brackets were left out. */
  hadVariations: boolean;
}

// Marks such as "!?" count as gaps. A full stop does not, since "1.h12.i9" could begin with h1 or h12.
const GAP = String.raw`[\s,;、→|_!?"'“”‘’\x60()[\]<>]*`;
/** A dash, arrow or slash between moves. A letter must follow, or this would match PlayOK's `--` and part of a score. */
const LINK = ' ?(?:->?|[–—/]) ?(?=[a-z])';
const MOVE_NUMBER = String.raw`(?:(\d{1,4})[.):。\s]${GAP})?`;
const WORD = String.raw`[a-z]\d{1,3}(?!\d)|pass|--|black|white`;
const SCORE = String.raw`1[-:]0|0[-:]1|1/2-1/2|resigns?|\*`;
const ENTRY = new RegExp(`(?:${LINK}|${GAP})${MOVE_NUMBER}(?:(${WORD})|${SCORE})`, 'iy');
const NOTHING_MORE = new RegExp(`^[.。]?${GAP}$`);
/** Leaves room for PlayOK's words that are not moves. */
const MOST_WORDS = 2 * RECORD_LIMITS.moves;

export function scanMoveList(written: string): MoveList {
  const { text, hadMoves: hadVariations } = withoutAsides(written);
  const words: string[] = [];
  let at = 0;
  let numbersSeen = 0;
  // Numbers count either moves or pairs of them. When neither fits, a move is missing.
  let strides = [1, 2];
  while (words.length < MOST_WORDS) {
    ENTRY.lastIndex = at;
    const entry = ENTRY.exec(text);
    if (!entry) break;
    const [whole, number, word] = entry;
    if (!word) return { words, endsAt: 'score', rest: text.slice(at + whole.length), hadVariations };
    if (number) {
      strides = strides.filter((stride) => stride * numbersSeen === words.length);
      if (Number(number) !== ++numbersSeen || strides.length === 0) break;
    }
    words.push(word.toLowerCase());
    at += whole.length;
  }
  const rest = text.slice(at);
  return { words, endsAt: isBlank(rest) ? 'end' : 'other', rest, hadVariations };
}

export function isBlank(text: string): boolean {
  return NOTHING_MORE.test(text);
}

/** A word that is neither a point nor `pass` is an unreadable move. So is whatever cut a list short. */
export function placeMoveList(
  { words, isWhole, hadVariations }: { words: readonly string[]; isWhole: boolean; hadVariations: boolean },
  stated: StatedSize | undefined,
  asked: number | undefined,
): Reading {
  const board = chooseSize(stated, asked);
  if ('cause' in board) return board;
  const written = words.map((word) => readWord(board.size, word));
  const reading = placeMoves(
    { ...board, remark: hadVariations ? 'variations' : undefined },
    isWhole ? written : [...written, UNREADABLE],
  );
  const isSkippedI =
    'cause' in reading &&
    reading.cause === 'off-board' &&
    reading.point[0] === columnLabel('club', board.size) &&
    Number(reading.point.slice(1)) <= board.size &&
    !words.some((word) => word[0] === 'i');
  return isSkippedI ? { ...reading, cause: 'skipped-i' } : reading;
}

function readWord(size: number, word: string): WrittenMove {
  if (word === 'pass') return { at: 'pass' };
  if (!/^[a-z]\d/.test(word)) return UNREADABLE;
  return { at: { column: word.charCodeAt(0) - 'a'.charCodeAt(0), row: size - Number(word.slice(1)), label: word } };
}
