// Finds the record in a chat message, where people put words around it.
import { readRecord } from './read.js';

const CODE = /```(?:\w+\n)?([^`]+)```|`([^`]+)`/g;
const LINK = /https?:\/\/[^\s>)]+/g;
const MOVE = String.raw`(?:\d{1,4}[.):] ?)?(?:[a-z]\d{1,2}(?!\d)|pass)`;
/** Two or more moves with only gaps and marks between them, and not inside a word. */
const RUN_OF_MOVES = new RegExp(
  String.raw`(?<![\p{sc=Latin}\d])${MOVE}(?:[\s,;、→|_!?>–—/-]*${MOVE})+(?![\p{sc=Latin}\d])`,
  'giu',
);

/**
 * The whole message if that is a record. Otherwise it is a code span or a link that is one, or else the longest run of moves,
 * which may have a fault for the reader to name. Null if there is nothing of the sort.
 */
export function recordInChat(message: string): string | null {
  const quoted = [...message.matchAll(CODE)].map(([, block, span]) => block ?? span);
  const readable = [message, ...quoted, ...(message.match(LINK) ?? [])].find((text) => !('cause' in readRecord(text)));
  if (readable) return readable;
  const runs = message.replace(LINK, ' ').normalize('NFKC').match(RUN_OF_MOVES) ?? [];
  const longest = runs.toSorted((a, b) => b.length - a.length).at(0);
  if (longest) return longest;
  const reading = readRecord(message);
  return 'cause' in reading && reading.cause !== 'unknown-format' ? message : null;
}
