import type { Translate } from '../i18n/index.js';
import { button, disabledIf, type Row, row } from './components.js';

/** Previous and Next, unless there is only one page. The first page's disabled Previous names page -1. */
export function pager(t: Translate, page: number, hasNext: boolean, idOf: (page: number) => string): Row[] {
  if (page === 0 && !hasNext) return [];
  const previous = disabledIf(page === 0, button(idOf(page - 1), t('button.previous')));
  return [row(previous, disabledIf(!hasNext, button(idOf(page + 1), t('button.next'))))];
}
