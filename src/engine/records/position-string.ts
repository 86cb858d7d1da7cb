// Moves in club notation, typed, pasted or inside a link.
import { isBlank, placeMoveList, scanMoveList } from './move-list.js';
import type { StatedSize } from './placing.js';
import { RECORD_LIMITS, type Reading, TOO_LONG, UNKNOWN_FORMAT } from './record.js';

/** A longer text is refused before it is tidied, which is slow. Any list within the limit on moves is shorter. */
const LONGEST_TEXT = 30 * RECORD_LIMITS.moves;
const HEADING = /^[\s`"']*(?:(\d{1,3}) ?[x×*] ?(\d{1,3})(?!\d):?\s*)?(putpos)?/i;
/** Captures what follows the host. Discord's brackets and Markdown's may surround the link. */
const LINK = /^(?:\[[^\]]*\]\()?[<`"]?(?:https?:\/\/[^\s/?#]+|[\w.-]+\.[a-z]{2,9}(?=[/?#])|(?=#))([/?#][^\s>)`"]*)/i;
/** PlayOK puts `gm+`, its name for the game, before the moves. */
const PART_OF_LINK = /=gm |[/?#&=]/;
const SIZE_IN_LINK = /[/?#&](?:(?:board[_-]?)?size=(\d{1,3})|(?:\w+=)?(\d{1,3})x(\d{1,3}))(?![^/?#&])/i;

export function readPositionString(text: string, asked: number | undefined): Reading {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_TEXT) {
    return scanMoveList(trimmed).words.length > RECORD_LIMITS.moves ? TOO_LONG : UNKNOWN_FORMAT;
  }
  const tidy = undoInputMethod(trimmed).trim();
  const link = LINK.exec(tidy);
  if (!link) return readList(tidy, undefined, asked);
  return isBlank(tidy.slice(link[0].length)) ? readLink(link[1], asked) : UNKNOWN_FORMAT;
}

/** Drops invisible characters and narrows full-width ones. Normalising the rest would turn a footnote's "²" into a digit. */
function undoInputMethod(text: string): string {
  return text.replace(/\p{Cf}/gu, '').replace(/[！-～]+/g, (fullWidth) => fullWidth.normalize('NFKC'));
}

function readList(text: string, sizeInLink: StatedSize | undefined, asked: number | undefined): Reading {
  const [heading, width, height, command] = HEADING.exec(text) ?? [''];
  const { words, endsAt, rest, hadVariations } = scanMoveList(text.slice(heading.length));
  const isWhole = endsAt !== 'other' && isBlank(rest);
  // Prose may begin with something like "A4".
  const isList = width || command || words.length > 1 || (words.length === 1 && (isWhole || /[a-z]\d/i.test(rest)));
  if (!isList) return UNKNOWN_FORMAT;
  return placeMoveList({ words, isWhole, hadVariations }, width ? [Number(width), Number(height)] : sizeInLink, asked);
}

function readLink(encoded: string, asked: number | undefined): Reading {
  const address = undoInputMethod(percentDecode(encoded.replaceAll('+', ' ')));
  const partsWith = (least: number): string[] =>
    [...new Set(address.split(PART_OF_LINK))].filter((part) => scanMoveList(part).words.length >= least);
  const lists = partsWith(2);
  // A lone point is more likely "v2" or an id, unless it is the whole fragment.
  const parts = lists.length > 0 ? lists : /#\/?[a-z]\d\d?$/i.test(address) ? partsWith(1) : [];
  if (parts.length !== 1) return UNKNOWN_FORMAT;
  const [, side, width = side, height = side] = SIZE_IN_LINK.exec(address) ?? [];
  return readList(parts[0], width ? [Number(width), Number(height)] : undefined, asked);
}

function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // The broken escape may be in a part that holds no moves.
    return text;
  }
}
