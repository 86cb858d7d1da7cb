// SGF's syntax as programs really write it, with brackets and backslashes in names left unescaped.
// Only the syntax decides where a text ends, so it does not matter if the text was decoded wrongly.
import { RECORD_LIMITS, type RecordFault, TOO_LONG } from './record.js';

/** Some programs leave out the first semicolon. */
export const SGF_START = /\(\s*(?:;\s*(?:\w+\s*\[|[;()])|[A-Z]{1,2}\[)/;

/** These hold no free text, so they end at the first bracket and nothing stray may follow. */
const STRICT_PROPERTIES = new Set(['B', 'W', 'AB', 'AW', 'AE', 'PL', 'SZ']);
/**
 * What follows the "]" that really ends a text: the next bracket is an opening one, and the name before it is not the
 * tail of a word in another alphabet. A ")" amid stray text is part of that text.
 */
const AFTER_VALUE = /(?:[\s;(]*\)[^[\]]*|[^[\])]*)(?:\[(?<![\x80-\uffff]\w*\[)|$)/y;
/**
 * In some encodings a character's second byte is a backslash. So an escaped "]" ends a text too, if the backslash follows
 * a character outside ASCII, and a whole property comes next or no bracket at all.
 */
const SURELY_AFTER_VALUE = /(?<=[\x80-\uffff]\\+\])(?:[\s;()]*[A-Z\d]\w*\[[^[\]\\]*\]|[^[\]]*$)/y;
/** Far more markup than a game has, and a bound on the time that a file of empty values takes. */
const MOST_VALUES = 100 * RECORD_LIMITS.moves;
/** `B` or `W`, the same with its bracket lost as in `Bhh`, or no name at all. */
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
      const end = isAfterText ? endOfText(text, at) : text.indexOf(']', at);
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

function endOfText(text: string, start: number): number {
  for (let end = text.indexOf(']', start); end >= 0; end = text.indexOf(']', end + 1)) {
    let backslashes = 0;
    while (text[end - backslashes - 1] === '\\') backslashes++;
    if (matchesAt(backslashes % 2 === 0 ? AFTER_VALUE : SURELY_AFTER_VALUE, text, end + 1)) return end;
  }
  return -1;
}

function matchesAt(sticky: RegExp, text: string, at: number): boolean {
  sticky.lastIndex = at;
  return sticky.test(text);
}
