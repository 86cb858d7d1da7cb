type Child = Node | string | null | undefined | false;

/** Strings become text nodes, so nothing that a member or the bot writes is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children.filter((child): child is Node | string => Boolean(child)));
  return created;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function pingDot(): HTMLElement {
  return element('span', { className: 'ping', role: 'img', ariaLabel: 'unseen ping' });
}

/** The focus stays on the button in the same position. */
export function replaceButtons(group: HTMLElement, buttons: HTMLElement[]): void {
  const focused = [...group.children].indexOf(document.activeElement as Element);
  group.replaceChildren(...buttons);
  buttons[focused]?.focus({ preventScroll: true });
}
