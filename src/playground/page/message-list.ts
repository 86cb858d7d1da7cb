import { byId, element } from './dom.js';
import { renderMessage } from './message.js';
import type { PageMessage } from './protocol.js';
import type { Session } from './session.js';
import type { TextContext } from './text.js';

const NEAR_BOTTOM_PX = 60;

/** The open channel's messages. Only those that changed are drawn again, so open selects and focus survive. */
export class MessageList {
  private readonly scroller = byId('scroller');
  private readonly list = byId('messages');
  private readonly shown = new Map<string, { signature: string; article: HTMLElement }>();
  private followsNewest = true;

  constructor(private readonly session: Session) {
    const { scroller } = this;
    let lastTop = 0;
    scroller.addEventListener('scroll', () => {
      const isAtBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM_PX;
      // Content that grows also leaves the bottom behind, but only the reader scrolls up.
      if (isAtBottom || scroller.scrollTop < lastTop) this.followsNewest = isAtBottom;
      lastTop = scroller.scrollTop;
    });
    const sizes = new ResizeObserver(() => {
      if (this.followsNewest) this.showNewest();
    });
    sizes.observe(this.list);
    sizes.observe(scroller);
  }

  showNewest(): void {
    this.followsNewest = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  update(context: TextContext): void {
    const { messages } = this.session;
    const { viewer } = context.state;
    for (const [id, { article }] of this.shown) {
      if (messages.some((message) => message.id === id)) continue;
      article.remove();
      this.shown.delete(id);
    }
    for (const [at, message] of messages.entries()) {
      const signature = JSON.stringify([message, viewer.id, viewer.locale]);
      const old = this.shown.get(message.id);
      if (old?.signature === signature) continue;
      const article = this.render(message, context);
      this.shown.set(message.id, { signature, article });
      if (old) replace(old.article, article);
      else this.list.insertBefore(article, this.list.children[at] ?? null);
      if (!old && at === messages.length - 1) this.showNewest();
    }
  }

  /** Clicks a button or sends a select's values, and says under the message if that fails. */
  async use(messageId: string, customId: string, values?: string[]): Promise<void> {
    this.shown.get(messageId)?.article.querySelector('.failure')?.remove();
    const error = await this.session.act({ type: 'click', messageId, customId, values });
    if (error) this.shown.get(messageId)?.article.append(element('p', { className: 'failure', role: 'alert' }, error));
  }

  private render(message: PageMessage, context: TextContext): HTMLElement {
    return renderMessage(message, {
      ...context,
      dismiss: () => void this.session.act({ type: 'dismiss', messageId: message.id }),
      use: async (control, customId, values) => {
        control.ariaBusy = 'true';
        await this.use(message.id, customId, values);
        control.ariaBusy = null;
      },
    });
  }
}

function replace(old: HTMLElement, next: HTMLElement): void {
  const focused = [...old.querySelectorAll('button')].indexOf(document.activeElement as HTMLButtonElement);
  // An <img> keeps its picture until the next one has loaded, so reusing it avoids a flash at every edit.
  const oldPictures = old.querySelectorAll('img');
  for (const [at, picture] of next.querySelectorAll('img').entries()) {
    const { src, alt, title } = picture;
    if (oldPictures[at]) picture.replaceWith(Object.assign(oldPictures[at], { src, alt, title }));
  }
  old.replaceWith(next);
  next.querySelectorAll('button')[focused]?.focus({ preventScroll: true });
}
