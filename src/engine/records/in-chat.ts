// Finds the record in a chat message, where people put words around it.
import { readRecord } from './read.js';

const CODE = /```(?:\w+\n)?([^`]+)```|`([^`]+)`/g;
const LINK = /https?:\/\/[^\s>)]+/g;
const POINT = String.raw`[a-z]\d{1,2}(?!\d)`;
const GAP = String.raw`[\s,;、→|_!?>–—/-]*(?:\d{1,4}[.):] ?)?`;
/** Two or more moves with only gaps and marks between them, and not inside a word. At either end, "pass" is just a word. */
const RUN_OF_MOVES = new RegExp(
  String.raw`(?<![\p{sc=Latin}\d])(?:\d{1,4}[.):] ?)?${POINT}(?:(?:${GAP}pass)*${GAP}${POINT})+(?![\p{sc=Latin}\d])`,
  'giu',
);
const LONE_POINT = new RegExp(String.raw`(?<![\p{sc=Latin}\d])${POINT}(?!\p{sc=Latin})`, 'iu');

export interface ChatRecord {
  readonly text: string;
  /** What else the message holds: more runs of moves, which may belong to the same game, or single points. */
  readonly rest: 'runs' | 'points' | null;
}

function movesIn(text: string): number {
  const reading = readRecord(text);
  return 'cause' in reading ? 0 : reading.moves.length;
}

function plain(message: string): string {
  return message.replace(LINK, ' ').replace(/[*~]/g, '').normalize('NFKC');
}

/**
 * Of the whole message, its code spans, its links and its runs of moves, the one that reads as the most moves. If none can
 * be read, it is the likeliest, so that its fault can be named. Null if there is nothing of the sort.
 */
export function recordInChat(message: string): ChatRecord | null {
  const quoted = [...message.matchAll(CODE)].map(([, block, span]) => (block ?? span).trim());
  const runs = (plain(message).match(RUN_OF_MOVES) ?? []).toSorted((a, b) => b.length - a.length);
  const [best] = [message, ...quoted, ...(message.match(LINK) ?? []), ...runs.slice(0, 1)]
    .map((text) => ({ text, moves: movesIn(text) }))
    .sort((a, b) => b.moves - a.moves);
  const whole = readRecord(message);
  const isFaultyRecord = 'cause' in whole && whole.cause !== 'unknown-format';
  const text = best.moves > 0 ? best.text : (runs.at(0) ?? (isFaultyRecord ? message : null));
  if (text === null) return null;
  if (text !== runs.at(0)) return { text, rest: null };
  return {
    text,
    rest: runs.length > 1 ? 'runs' : LONE_POINT.test(plain(message).replace(text, ' ')) ? 'points' : null,
  };
}
