import type { Translate } from '../i18n/index.js';
import { type Button, button, disabledIf, emojiButton, type Row, row } from './components.js';

export const STEP_BUTTONS = ['first', 'back', 'on', 'last'] as const;
type StepButton = (typeof STEP_BUTTONS)[number];

/** Previous and Next, unless there is only one page. The first page's disabled Previous names page -1. */
export function pager(t: Translate, page: number, hasNext: boolean, idOf: (page: number) => string): Row[] {
  if (page === 0 && !hasNext) return [];
  const previous = disabledIf(page === 0, button(idOf(page - 1), t('button.previous')));
  return [row(previous, disabledIf(!hasNext, button(idOf(page + 1), t('button.next'))))];
}

/** Arrows through a range. `name` keeps two buttons that lead to the same place apart. */
export function stepper(
  { first, at, last }: { first: number; at: number; last: number },
  idOf: (target: number, name: StepButton) => string,
): Row {
  const step = (emoji: string, name: StepButton, wanted: number): Button => {
    const target = Math.min(Math.max(wanted, first), last);
    return disabledIf(target === at, emojiButton(idOf(target, name), { name: emoji }));
  };
  return row(step('⏮️', 'first', first), step('◀️', 'back', at - 1), step('▶️', 'on', at + 1), step('⏭️', 'last', last));
}

/** A page past either end gives the nearest one. */
export function pageWithin(wanted: number, pages: number): number {
  return Math.min(Math.max(wanted, 0), pages - 1);
}
