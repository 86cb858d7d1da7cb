// The options of `tournament` that are times.
import type { Translate } from '../../../i18n/index.js';
import { DAY, MINUTE } from '../../../time.js';
import { readDuration, readWait } from '../duration.js';
import { spanText } from '../messages/names.js';

const RANGES = { starts: [0, 90 * DAY], window: [MINUTE, 30 * DAY], break: [0, 30 * DAY] } as const;
type TimeName = keyof typeof RANGES;
export type AskedTimes = Partial<Record<TimeName, string>>;

/** Those that were given, as milliseconds, or else the words that say which is wrong. */
export function readTimes(t: Translate, asked: AskedTimes, now: number): Partial<Record<TimeName, number>> | string {
  const times: Partial<Record<TimeName, number>> = {};
  for (const name of Object.keys(RANGES) as TimeName[]) {
    const [typed, [least, most], option] = [asked[name], RANGES[name], `\`${name}\``];
    if (typed === undefined) continue;
    const span = name === 'starts' ? readWait(typed, now) : readDuration(typed);
    if (span === null)
      return t(name === 'starts' ? 'tournament.unreadable-start' : 'tournament.unreadable-span', { option });
    if (name === 'starts' && span <= 0) return t('tournament.start-past');
    if (span < least) return t('tournament.span-short', { option, span: spanText(t, least) });
    if (span > most) return t('tournament.span-long', { option, span: spanText(t, most) });
    times[name] = span;
  }
  return times;
}
