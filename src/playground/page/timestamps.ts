const DATE_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS: [Intl.RelativeTimeFormatUnit, seconds: number][] = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

/** The text of `<t:seconds:style>`. */
export function formatTimestamp(seconds: number, style: string, locale: string, now = Date.now()): string {
  if (style !== 'R') return new Intl.DateTimeFormat(locale, DATE_STYLES[style]).format(seconds * 1000);
  const ahead = seconds - now / 1000;
  // Just short of a unit counts as one, so that a day's deadline does not start as "in 24 hours".
  const [unit, length] = UNITS.find(([, length]) => Math.abs(ahead) >= length * 0.98) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / length), unit);
}
