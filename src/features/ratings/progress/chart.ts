// A member's progress as a picture with a caption, or as text alone.
import { drawPicture, gallery } from '../../../diagram/index.js';
import { type Message, text } from '../../../discord/components.js';
import { localDate } from '../../../discord/formatting.js';
import type { Translate } from '../../../i18n/index.js';
import type { Series } from './series.js';

const RENDERER = new URL('./render', import.meta.url);
const BARS = '▁▂▃▄▅▆▇█';
/** The text form has one character a game, and must not wrap on a phone. */
const MOST_BARS = 20;
const MOST_LINES = 6;
const RATING_STEPS = [25, 50, 100, 200, 500];

export interface ChartScene {
  /** From the lowest up. The font has only Latin letters, so a level is labelled as it is typed in a command. */
  readonly lines: readonly { value: number; label: string }[];
  readonly steps: Series['steps'];
  readonly dates: readonly [first: string, last: string];
}

export function chartScene({ ladder, levels, steps }: Series): ChartScene {
  const values = steps.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const gap = (ladder ? RATING_STEPS : [1, 2, 3, 4]).find((step) => high - low <= step * (MOST_LINES - 2)) ?? 1000;
  const [bottom, top] = [Math.floor(low / gap), Math.ceil(high / gap)];
  // A flat series still gets a line on either side, where the ladder has one.
  const [first, last] = bottom === top ? [bottom - 1, top + 1] : [bottom, top];
  const lines = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * gap)
    .filter((value) => ladder || value in levels)
    .map((value) => ({ value, label: ladder ? String(value) : levels[value] }));
  const dateOf = (step = steps[0]): string => new Date(step.at).toISOString().slice(0, 10);
  return { lines, steps, dates: [dateOf(steps[0]), dateOf(steps.at(-1))] };
}

function bars({ steps }: Series): string {
  const values = steps.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const shown = Math.min(values.length, MOST_BARS);
  return Array.from({ length: shown }, (_, bar) => values[Math.round((bar * (values.length - 1)) / (shown - 1))])
    .map((value) => BARS[high === low ? 3 : Math.round(((value - low) / (high - low)) * (BARS.length - 1))])
    .join('');
}

export async function progressOf(t: Translate, series: Series, withPicture: boolean): Promise<Message> {
  const { ladder, levels, steps } = series;
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const name = (value: number): string => (ladder ? String(Math.round(value)) : t(`level.${levels[value]}`));
  const highest = name(Math.max(...steps.map(({ value }) => value)));
  const heading = ladder ? t('progress.rating', { game: t(`name.${ladder}`) }) : t('progress.level');
  const course = t('progress.course', { first: name(first.value), last: name(last.value), highest });
  const span = t('progress.span', { games: steps.length, date: localDate(first.at) });
  const data = withPicture && (await drawPicture(RENDERER, chartScene(series)).catch(() => null));
  if (!data) return { components: [text(`**${heading}**`, bars(series), course, `-# ${span}`)] };
  const files = [{ name: 'progress.png', type: 'image/png', data }];
  const caption = text(`**${heading}**`, course, `-# ${span}`, `-# ${t('progress.legend')}`);
  return { files, components: [caption, gallery(files, `${heading}. ${course.replaceAll('*', '')}`)] };
}
