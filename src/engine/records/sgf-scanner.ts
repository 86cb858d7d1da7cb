// SGF's syntax as programs really write it, with brackets and backslashes in names left unescaped.
import { RECORD_LIMITS, type RecordFault, TOO_LONG } from './record.js';

/** Some programs leave out the first semicolon. */
export const SGF_START = /\(\s*(?:;\s*(?:\w+\s*\[|[;()])|[A-Z]{1,2}\[)/;

/** These hold no free text, so they end at the first bracket and nothing stray may follow. */
const STRICT_PROPERTIES = new Set(['B', 'W', 'AB', 'AW', 'AE', 'PL', 'SZ']);
/**
 * After a value's real end, the next bracket opens, and is not itself a piece of GBK text.
 * A ")" amid stray text is part of that text.
 */
const AFTER_VALUE = /(?:[\s;(]*\)[^[\]]*|[^[\])]*)(?:\[(?<![\x80-\uffff]\w*\[)|$)/y;
/** Overruling a backslash takes more: a whole property comes next, or no bracket at all. */
const SURELY_AFTER_VALUE = /[\s;()]*\w+\[[^[\]\\]*\]|[^[\]]*$/y;
/** Far more markup than a game has, and a bound on the time that a file of empty values takes. */
const MOST_VALUES = 100 * RECORD_LIMITS.moves;
/** A move's property, one that has run into its point, or none at all. */
const LIKE_A_MOVE = /^(?:[BW][a-z]*)?$/;
const LONGEST_NAME = 10;
const SPACE = /\s+/y;
const NAME = /\w+/y;
const STRAY_TEXT = /[^\w;()[]+/y;

/**
 * Visits each value of the main line, still escaped, until `visit` finds a fault. As that line takes
 * the first branch at every fork, it ends at the first ")", and the rest of a book is never looked at.
 */
export function scanMainLine(
  text: string,
  visit: (name: string, value: string, node: number) => RecordFault | undefined,
): RecordFault | 'whole' | 'unclosed' | 'broken-move' {
  const isEscapingSound = /CA\[utf-?8\]/i.test(text) && !text.includes('\uFFFD');
  let [at, depth, node, values] = [0, 0, 0, 0];
  let name = '';
  let isAfterText = false;
  const broken = (): RecordFault | 'broken-move' => (LIKE_A_MOVE.test(name) ? 'broken-move' : badProperty(name));
  while (at < text.length) {
    const character = text[at];
    if (character === ')') return 'whole';
    if (character === '(' || character === ';') {
      if (character === '(' && ++depth > RECORD_LIMITS.nesting)
        return { cause: 'too-deep', limit: RECORD_LIMITS.nesting };
      name = '';
      node++;
      at++;
    } else if (character === '[') {
      if (!name && !isAfterText) return broken();
      if (++values > MOST_VALUES) return TOO_LONG;
      isAfterText = !STRICT_PROPERTIES.has(name);
      const end = isAfterText ? endOfText(text, at, isEscapingSound) : text.indexOf(']', at);
      if (end < 0) return broken();
      const fault = visit(name, text.slice(at + 1, end), node);
      if (fault) return fault;
      at = end + 1;
    } else if (matchesAt(NAME, text, at)) {
      name = text.slice(at, NAME.lastIndex);
      at = NAME.lastIndex;
      if (!isAfterText && text[matchesAt(SPACE, text, at) ? SPACE.lastIndex : at] !== '[') return broken();
    } else {
      const skipped = isAfterText ? STRAY_TEXT : SPACE;
      if (!matchesAt(skipped, text, at)) return broken();
      at = skipped.lastIndex;
    }
  }
  return 'unclosed';
}

export function badProperty(name: string): RecordFault {
  return { cause: 'bad-property', name: name.slice(0, LONGEST_NAME) };
}

function endOfText(text: string, start: number, isEscapingSound: boolean): number {
  for (let end = text.indexOf(']', start); end >= 0; end = text.indexOf(']', end + 1)) {
    let backslashes = 0;
    while (text[end - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) {
      if (matchesAt(AFTER_VALUE, text, end + 1)) return end;
    } else {
      // The second byte of a GBK character can be a backslash. Its first byte is never ASCII.
      const mayBeSecondByte = !isEscapingSound && text[end - backslashes - 1] > '\x7f';
      if (mayBeSecondByte && matchesAt(SURELY_AFTER_VALUE, text, end + 1)) return end;
    }
  }
  return -1;
}

function matchesAt(sticky: RegExp, text: string, at: number): boolean {
  sticky.lastIndex = at;
  return sticky.test(text);
}
