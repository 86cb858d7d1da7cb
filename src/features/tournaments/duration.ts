// Times as an organiser types them.
import ms, { type StringValue } from 'ms';
import { SECOND } from '../../time.js';

const PART = /\d+(?:\.\d+)?\s*[a-z]+/g;
const DISCORD_TIMESTAMP = /^<t:(\d{1,12})(?::[a-z])?>$/i;

/** Such as `90s`, `1h 30m` or `3 days`. Null for anything else, and so for a number with no unit, unless that is 0. */
export function readDuration(typed: string): number | null {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/^in /, '')
    .replace(/(\d),(\d)/g, '$1.$2');
  if (text === '0') return 0;
  const parts = (text.match(PART) ?? []).map((part) => ms(part as StringValue));
  const isWhole = parts.length > 0 && /^(?:[\s,]|and)*$/.test(text.replace(PART, ''));
  return isWhole && parts.every(Number.isFinite) ? Math.round(parts.reduce((sum, part) => sum + part)) : null;
}

/** How long it is until a Discord timestamp, or else a duration. */
export function readWait(typed: string, now: number): number | null {
  const seconds = DISCORD_TIMESTAMP.exec(typed.trim())?.[1];
  return seconds ? Number(seconds) * SECOND - now : readDuration(typed);
}
