import type { AppsTarget } from './apps-menu.js';
import { element } from './dom.js';
import { type Markup, parseMarkdown } from './markdown.js';
import { type Destination, destinationOf, findPlace, placeName } from './places.js';
import type { Named, PageState } from './protocol.js';
import { formatTimestamp } from './timestamps.js';

export interface TextContext {
  state: PageState;
  /** Puts a command into the command box. */
  offerCommand(name: string): void;
  goTo(destination: Destination): void;
  openApps(target: AppsTarget, id: string): void;
}

export function renderText(text: string, context: TextContext): HTMLElement {
  return element('div', { className: 'text' }, ...parseMarkdown(text).map((node) => render(node, context)));
}

export function commandMention(name: string, context: TextContext): HTMLElement {
  return element('button', { className: 'mention', onclick: () => context.offerCommand(name) }, `/${name}`);
}

export function tickTimestamps(locale: string): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = formatTimestamp(Date.parse(time.dateTime) / 1000, 'R', locale);
    if (time.textContent !== text) time.textContent = text;
  }
}

function render(node: Markup, context: TextContext): Node {
  if (typeof node === 'string') return withStones(node);
  const { roles, viewer } = context.state;
  const children = 'children' in node ? node.children.map((child) => render(child, context)) : [];
  switch (node.kind) {
    case 'element':
      return element(node.tag, node.className ? { className: node.className } : {}, ...children);
    case 'numbered':
      return element('ol', { start: node.start }, ...children);
    case 'link':
      return link(node.url, children, context);
    case 'member':
      return memberMention(node.id, context);
    case 'role':
      return element('span', { className: 'mention' }, nameAmong(roles, node.id));
    case 'channel':
      return placeMention({ placeId: node.id }, context);
    case 'command':
      return commandMention(node.name, context);
    case 'time': {
      const dateTime = new Date(node.seconds * 1000).toISOString();
      const text = formatTimestamp(node.seconds, node.style, viewer.locale);
      return element('time', { dateTime, className: node.style === 'R' ? 'relative' : '' }, text);
    }
  }
}

/** The two stones are drawn, since a machine may have no font that tells them apart. */
export function withStones(text: string): DocumentFragment {
  const fragment = new DocumentFragment();
  const stone = (glyph: string): HTMLElement =>
    element('span', { className: `stone ${glyph === '⚫' ? 'black' : 'white'}` }, glyph);
  fragment.append(...text.split(/([⚫⚪])/u).map((part, at) => (at % 2 === 1 ? stone(part) : part)));
  return fragment;
}

/** As on Discord, a link to a message leads there, and a bare one shows as its channel. */
function link(url: string, children: Node[], context: TextContext): HTMLElement {
  const destination = destinationOf(context.state, url);
  if (!destination) return element('a', { href: url, target: '_blank', rel: 'noreferrer' }, ...children);
  if (children[0]?.textContent === url) return placeMention(destination, context);
  return element('button', { className: 'link', onclick: () => context.goTo(destination) }, ...children);
}

function placeMention(destination: Destination, context: TextContext): HTMLElement {
  const { placeId, messageId } = destination;
  const label = placeName(context.state, placeId) + (messageId ? ' ›' : '');
  if (!findPlace(context.state, placeId)) return element('span', { className: 'mention' }, label);
  return element('button', { className: 'mention', onclick: () => context.goTo(destination) }, label);
}

export function memberMention(id: string, { state, openApps }: TextContext): HTMLElement {
  const name = nameAmong([state.bot, ...state.members], id);
  return element('button', { className: 'mention', onclick: () => openApps('member', id) }, name);
}

function nameAmong(known: Named[], id: string): string {
  return `@${known.find((one) => one.id === id)?.name ?? 'unknown'}`;
}
