import type { APIButtonComponent, APIMessageComponent } from 'discord.js';
import { Type } from './component-types.js';
import { element } from './dom.js';
import { destinationOf } from './places.js';
import { renderSelect } from './select.js';
import { renderText, type TextContext, withStones } from './text.js';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

export interface ComponentContext extends TextContext {
  use(control: HTMLElement, customId: string, values?: string[]): void;
}

export function renderComponent(component: APIMessageComponent, context: ComponentContext): HTMLElement {
  const box = (className: string, children: APIMessageComponent[]): HTMLElement =>
    element('div', { className }, ...children.map((child) => renderComponent(child, context)));
  switch (component.type) {
    case Type.ActionRow:
      return box('row', component.components);
    case Type.Section: {
      const accessory = renderComponent(component.accessory, context);
      return element('div', { className: 'section' }, box('stack', component.components), accessory);
    }
    case Type.TextDisplay:
      return renderText(component.content, context);
    case Type.Separator:
      return element('hr');
    case Type.MediaGallery: {
      const pictures = component.items.map((item) => renderPicture(item.media.url, item.description));
      return element('div', { className: 'gallery' }, ...pictures);
    }
    case Type.File:
      return renderFile(component.file.url, component.name ?? 'file', component.size ?? 0);
    case Type.Button:
      return renderButton(component, context);
    case Type.StringSelect:
    case Type.RoleSelect:
    case Type.ChannelSelect:
      return renderSelect(component, context.state, (control, values) =>
        context.use(control, component.custom_id, values),
      );
    default:
      return element('p', { className: 'failure' }, `The playground cannot show a component of type ${component.type}`);
  }
}

export function renderPicture(url: string, description: string | null | undefined): HTMLElement {
  const alt = description ?? '';
  return element('img', { src: ownPath(url), alt, title: alt });
}

export function renderFile(url: string, name: string, bytes: number): HTMLElement {
  const size = bytes < 1024 ? `${bytes} bytes` : `${(bytes / 1024).toFixed(1)} KB`;
  return element('a', { className: 'file', href: ownPath(url), download: name }, name, element('small', {}, size));
}

/** The page's server has the uploads too, so forwarding one port is enough to use it remotely. */
function ownPath(url: string): string {
  return new URL(url).pathname;
}

function renderButton(button: APIButtonComponent, context: ComponentContext): HTMLElement {
  const className = `button ${BUTTON_STYLES[button.style] ?? 'primary'}`;
  const emoji = 'emoji' in button && element('span', { className: 'emoji' }, withStones(button.emoji?.name ?? ''));
  const label = 'label' in button && element('span', { className: 'label' }, button.label);
  const control = element('button', { className, disabled: button.disabled ?? false }, emoji, label);
  if ('custom_id' in button) control.onclick = () => context.use(control, button.custom_id);
  if ('url' in button && /^https?:/.test(button.url)) {
    control.append('↗');
    const destination = destinationOf(context.state, button.url);
    control.onclick = () => (destination ? context.goTo(destination) : open(button.url, '_blank', 'noreferrer'));
  }
  return control;
}
