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

function movesIn(text: string): number {
  const reading = readRecord(text);
  return 'cause' in reading ? 0 : reading.moves.length;
}

/**
 * Of the whole message, its code spans, its links and its runs of moves, the one that reads as the most moves. If none can
 * be read, it is the likeliest, so that its fault can be named. Null if there is nothing of the sort.
 */
export function recordInChat(message: string): string | null {
  const quoted = [...message.matchAll(CODE)].map(([, block, span]) => (block ?? span).trim());
  const runs = (message.replace(LINK, ' ').normalize('NFKC').match(RUN_OF_MOVES) ?? []).toSorted(
    (a, b) => b.length - a.length,
  );
  const [best] = [message, ...quoted, ...(message.match(LINK) ?? []), ...runs.slice(0, 1)]
    .map((text) => ({ text, moves: movesIn(text) }))
    .sort((a, b) => b.moves - a.moves);
  if (best.moves > 0) return best.text;
  const whole = readRecord(message);
  return runs.at(0) ?? ('cause' in whole && whole.cause !== 'unknown-format' ? message : null);
}
