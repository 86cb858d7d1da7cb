import type { APISelectMenuComponent } from 'discord.js';
import { Type } from './component-types.js';
import { element } from './dom.js';
import type { PageState } from './protocol.js';

const LIST_HEIGHT = 320;

interface Choice {
  value: string;
  label: string;
  description?: string;
  isChosen: boolean;
}

/** As on Discord, a single select sends at once, and one that takes several sends when its list closes. */
export function renderSelect(
  select: APISelectMenuComponent,
  state: PageState,
  send: (control: HTMLElement, values: string[]) => void,
): HTMLElement {
  const { min_values: min = 1, max_values: max = 1, placeholder = 'Make a selection' } = select;
  const choices = choicesOf(select, state);
  const initial = choices.filter((choice) => choice.isChosen);
  const chosen = new Set<string>();
  const list = element('div', { className: 'choices', role: 'listbox', popover: 'auto', ariaLabel: placeholder });
  const opener = element(
    'button',
    { className: 'select', disabled: select.disabled ?? false, ariaHasPopup: 'listbox', popoverTargetElement: list },
    element(
      'span',
      { className: initial.length > 0 ? '' : 'placeholder' },
      initial.map((choice) => choice.label).join(', ') || placeholder,
    ),
  );

  const pick = (value: string): void => {
    if (max === 1) {
      list.hidePopover();
      send(opener, min === 0 && chosen.has(value) ? [] : [value]);
      return;
    }
    if (!chosen.delete(value) && chosen.size < max) chosen.add(value);
    markChosen();
  };
  const options = choices.map(({ value, label, description }) =>
    element(
      'button',
      { role: 'option', onclick: () => pick(value) },
      element('span', {}, label, description && element('small', {}, description)),
    ),
  );
  const markChosen = (): void => {
    for (const [at, option] of options.entries()) option.ariaSelected = String(chosen.has(choices[at].value));
  };

  list.append(...options);
  if (max > 1) list.append(element('button', { className: 'done', onclick: () => list.hidePopover() }, 'Done'));
  list.addEventListener('beforetoggle', ({ newState }) => {
    if (newState === 'open') {
      chosen.clear();
      for (const { value } of initial) chosen.add(value);
      markChosen();
      placeBeside(list, opener);
    } else if (max > 1 && chosen.size >= min && choices.some(({ value, isChosen }) => chosen.has(value) !== isChosen)) {
      send(opener, [...chosen]);
    }
  });
  return element('div', { className: 'select-box' }, opener, list);
}

function choicesOf(select: APISelectMenuComponent, { roles, channels }: PageState): Choice[] {
  if (select.type === Type.StringSelect) {
    return select.options.map(({ value, label, description, emoji, default: isChosen = false }) => {
      return { value, description, isChosen, label: emoji?.name ? `${emoji.name} ${label}` : label };
    });
  }
  const [sign, known] = select.type === Type.RoleSelect ? ['@', roles] : ['#', channels];
  return known.map(({ id, name }) => {
    return { value: id, label: sign + name, isChosen: select.default_values?.some((one) => one.id === id) ?? false };
  });
}

/** Opens on whichever side has more room. */
function placeBeside(list: HTMLElement, opener: HTMLElement): void {
  const { left, width, top, bottom } = opener.getBoundingClientRect();
  const roomBelow = innerHeight - bottom;
  const opensDown = roomBelow > Math.min(top, LIST_HEIGHT);
  Object.assign(list.style, {
    left: `${left}px`,
    width: `${width}px`,
    top: opensDown ? `${bottom + 4}px` : 'auto',
    bottom: opensDown ? 'auto' : `${innerHeight - top + 4}px`,
    maxHeight: `${Math.min(LIST_HEIGHT, (opensDown ? roomBelow : top) - 12)}px`,
  });
}
