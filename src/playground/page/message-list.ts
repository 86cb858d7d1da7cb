import { byId, element } from './dom.js';
import { renderMessage } from './message.js';
import type { PageMessage, PageThread } from './protocol.js';
import type { Session } from './session.js';
import type { TextContext } from './text.js';
import { renderThreadStart } from './thread-start.js';

const NEAR_BOTTOM_PX = 4;
const FLASH_MS = 1200;

/** The open channel's or thread's messages. Only those that changed are drawn again, so open selects and focus survive. */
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
      // New content also moves the bottom out of view, so following stops only when the reader scrolls up.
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

  show(messageId: string): void {
    const article = this.shown.get(messageId)?.article;
    if (!article) return;
    this.followsNewest = false;
    article.scrollIntoView({ block: 'end' });
    article.animate({ backgroundColor: '#5865f259', offset: 0 }, FLASH_MS);
  }

  /** Whether half of it shows, or it fills half of the view. */
  isInView(messageId: string): boolean {
    const box = this.shown.get(messageId)?.article.getBoundingClientRect();
    if (!box) return false;
    const { top, bottom } = this.scroller.getBoundingClientRect();
    return Math.min(box.bottom, bottom) - Math.max(box.top, top) >= Math.min(box.height, bottom - top) / 2;
  }

  update(context: TextContext): void {
    const { viewer, threads } = context.state;
    const started = threads.filter(({ parentId }) => parentId === this.session.place?.id);
    // Ids rise with time.
    const entries = [...this.session.messages, ...started].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
    for (const [id, { article }] of this.shown) {
      if (entries.some((entry) => entry.id === id)) continue;
      article.remove();
      this.shown.delete(id);
    }
    for (const [at, entry] of entries.entries()) {
      const signature = JSON.stringify([entry, viewer.id, viewer.locale]);
      const old = this.shown.get(entry.id);
      if (old?.signature === signature) continue;
      const article = this.render(entry, context);
      this.shown.set(entry.id, { signature, article });
      if (old) this.keepingFoot(old.article, article);
      else this.list.insertBefore(article, this.list.children[at] ?? null);
      if (!old && at === entries.length - 1) this.showNewest();
    }
    // If one message shrank and another grew, the next scroll event would look like the reader scrolling up.
    if (this.followsNewest) this.showNewest();
  }

  /** Clicks a button or sends a select's values, and says under the message if that fails. */
  async use(messageId: string, customId: string, values?: string[]): Promise<void> {
    this.shown.get(messageId)?.article.querySelector('.failure')?.remove();
    const error = await this.session.act({ type: 'click', messageId, customId, values });
    if (error) this.shown.get(messageId)?.article.append(element('p', { className: 'failure', role: 'alert' }, error));
  }

  /** An edit leaves the message's foot where it was, since that is where its buttons are. */
  private keepingFoot(old: HTMLElement, next: HTMLElement): void {
    const { top, bottom } = old.getBoundingClientRect();
    replace(old, next);
    if (top < this.scroller.getBoundingClientRect().bottom) {
      this.scroller.scrollTop += next.getBoundingClientRect().bottom - bottom;
    }
  }

  private render(entry: PageMessage | PageThread, context: TextContext): HTMLElement {
    if ('parentId' in entry) return renderThreadStart(entry, context);
    return renderMessage(entry, {
      ...context,
      dismiss: () => void this.session.act({ type: 'dismiss', messageId: entry.id }),
      use: async (control, customId, values) => {
        control.ariaBusy = 'true';
        await this.use(entry.id, customId, values);
        control.ariaBusy = null;
      },
    });
  }
}

function replace(old: HTMLElement, next: HTMLElement): void {
  const focused = [...old.querySelectorAll('button')].indexOf(document.activeElement as HTMLButtonElement);
  const oldPictures = old.querySelectorAll('img');
  old.replaceWith(next);
  for (const [at, picture] of next.querySelectorAll('img').entries()) {
    if (oldPictures[at]) holdUntilLoaded(oldPictures[at], picture);
  }
  next.querySelectorAll('button')[focused]?.focus({ preventScroll: true });
}

const successors = new WeakMap<HTMLImageElement, HTMLImageElement>();

/** Shows the old picture in the new one's place meanwhile, so that an edit neither flashes nor scrolls the channel. */
function holdUntilLoaded(old: HTMLImageElement, next: HTMLImageElement): void {
  // If another edit comes before `next` has loaded, only that edit's picture may replace the old one.
  successors.set(old, next);
  const swap = (): void => {
    if (successors.get(old) === next) old.replaceWith(next);
  };
  next.replaceWith(old);
  next.decode().then(swap, swap);
}
