// PlayOK's text: tags as in PGN, then numbered pairs of moves and a score.
import { placeMoveList, scanMoveList } from './move-list.js';
import { type Reading, UNKNOWN_FORMAT } from './record.js';

/** A tag, or moves that were copied without their tags and have a word that only PlayOK uses. */
export const PLAYOK_START = /\[\w+\s+"|^\s*1\.(?=\s*[a-z]\d[^[(]*?\s(?:black|white|--)(?!\S))/;
const TAG = /\s*\[(\w+)\s+"(.{0,200}?)"\s?\]/gy;
/** The last word that can be a Swap2 colour choice: it follows five stones and a filler. */
const LAST_CHOICE_INDEX = 6;

export function readPlayOk(text: string, asked: number | undefined): Reading {
  const tags: Record<string, string> = {};
  let tagsEnd = 0;
  for (const [whole, name, value] of text.matchAll(TAG)) {
    if (['Site', 'GameType', 'Result'].includes(name)) tags[name] = value;
    tagsEnd += whole.length;
  }
  // Chess files have the same tags, and moves such as "e4".
  if (text.startsWith('[') && !tags.GameType && !/playok/i.test(tags.Site ?? '')) return UNKNOWN_FORMAT;
  const size = /^\d+,\s*(\d{1,4})(?!\d)/.exec(tags.GameType ?? '')?.[1];
  const list = scanMoveList(text.slice(tagsEnd));
  const isChoice = (index: number): boolean =>
    index <= LAST_CHOICE_INDEX && ['black', 'white'].includes(list.words[index]);
  const words = list.words
    .filter((word, index) => !isChoice(index) && !(word === '--' && (isChoice(index - 1) || isChoice(index + 1))))
    .map((word) => (word === '--' ? 'pass' : word));
  // The score is repeated after the moves, so a file without it was cut short.
  const isWhole = list.endsAt === 'score' || (list.endsAt === 'end' && (!tags.Result || words.length === 0));
  return placeMoveList({ ...list, words, isWhole }, size ? [Number(size), Number(size)] : undefined, asked);
}
