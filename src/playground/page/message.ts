import { type ComponentContext, renderComponent, renderFile, renderPicture } from './components.js';
import { element } from './dom.js';
import type { PageMessage } from './protocol.js';
import { commandMention, renderText } from './text.js';
import { formatTimestamp } from './timestamps.js';

const COMPONENTS_V2 = 1 << 15;

export interface MessageContext extends ComponentContext {
  dismiss(): void;
}

export function renderMessage(message: PageMessage, context: MessageContext): HTMLElement {
  const { bot, members, viewer } = context.state;
  const author = members.find(({ id }) => id === message.authorId);
  const apps = {
    className: 'apps',
    ariaLabel: 'Apps for this message',
    onclick: () => context.openApps('message', message.id),
  };
  const article = element(
    'article',
    { className: 'message', lang: viewer.locale },
    renderOrigin(message, context),
    element('span', { className: author ? 'avatar' : 'avatar bot', ariaHidden: 'true' }, author?.name[0]),
    element(
      'header',
      {},
      element('strong', { onclick: () => context.openApps('member', (author ?? bot).id) }, (author ?? bot).name),
      !author && element('span', { className: 'tag' }, 'APP'),
      element('small', {}, formatTimestamp(message.createdAt / 1000, 't', viewer.locale)),
      element('button', apps, '⋯'),
    ),
    element('div', { className: 'stack' }, ...renderBody(message, context)),
    message.ephemeralFor &&
      element(
        'footer',
        {},
        'Only you can see this · ',
        element('button', { className: 'link', onclick: context.dismiss }, 'Dismiss message'),
      ),
  );
  article.classList.toggle('private', message.ephemeralFor !== null);
  article.classList.toggle('pinged', message.pinged.includes(viewer.id));
  return article;
}

function renderOrigin({ origin }: PageMessage, context: MessageContext): HTMLElement | null {
  const member = context.state.members.find(({ id }) => id === origin?.memberId);
  if (!member || !origin?.command) return null;
  const name = element('strong', {}, member.name);
  name.style.color = `#${member.color.toString(16).padStart(6, '0')}`;
  const isMenu = context.state.menus.some((menu) => menu.name === origin.command);
  const used = isMenu ? origin.command : commandMention(origin.command, context);
  return element('div', { className: 'origin' }, name, ' used ', used);
}

function renderBody(message: PageMessage, context: MessageContext): HTMLElement[] {
  if (message.loading) return [element('p', { className: 'thinking' }, `${context.state.bot.name} is thinking…`)];
  const components = message.components.map((component) => renderComponent(component, context));
  // With Components V2, a file shows only where a component points at it.
  if (message.flags & COMPONENTS_V2) return components;
  const files = message.attachments.map(({ url, filename, contentType, size, description }) =>
    contentType.startsWith('image/') ? renderPicture(url, description) : renderFile(url, filename, size),
  );
  return [renderText(message.content, context), ...files, ...components];
}
