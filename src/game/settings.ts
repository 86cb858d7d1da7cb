import type { Game } from './game.js';
import type { Pace } from './setup.js';

/** What a server's admins chose. A game copies what it needs when it starts. */
export interface Settings {
  /** Empty means everywhere. A listed channel's threads are included. */
  readonly channelIds: readonly string[];
  /** Empty means everyone. */
  readonly roleIds: readonly string[];
  /** Null leaves each board in its starter's language. */
  readonly locale: string | null;
  readonly pace: Pace;
  readonly textByDefault: boolean;
  readonly marks: Game['marks'];
}

export const DEFAULT_SETTINGS: Settings = {
  channelIds: [],
  roleIds: [],
  locale: null,
  pace: '5m',
  textByDefault: false,
  marks: null,
};

const CUSTOM_EMOJI = /^<(a?):(\w{2,32}):(\d{17,20})>$/;
const LONGEST_EMOJI = 16;

export function readCustomEmoji(mark: string): { animated: boolean; name: string; id: string } | null {
  const match = CUSTOM_EMOJI.exec(mark);
  return match && { animated: match[1] === 'a', name: match[2], id: match[3] };
}

/** A mark is one visible character or one emoji. A backtick could end a code block. */
export function isUsableMark(mark: string): boolean {
  if (readCustomEmoji(mark)) return true;
  if (mark.length > LONGEST_EMOJI || !/^[\p{L}\p{N}\p{P}\p{S}]/u.test(mark)) return false;
  if (/^[`\u2800\p{Default_Ignorable_Code_Point}]/u.test(mark)) return false;
  return [...new Intl.Segmenter().segment(mark)].length === 1;
}
