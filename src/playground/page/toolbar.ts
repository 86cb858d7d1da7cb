import { avatar, byId, element } from './dom.js';
import type { PageMember, PageState } from './protocol.js';
import type { Session } from './session.js';

/** The switches for member, language, width and channel. */
export class Toolbar {
  private readonly language = byId<HTMLSelectElement>('language');
  private readonly seenPings = new Set<string | null>([null]);
  private signature = '';

  constructor(private readonly session: Session) {
    this.language.addEventListener('change', () => void session.act({ type: 'locale', locale: this.language.value }));
    const phone = byId('phone');
    phone.addEventListener('click', () => {
      phone.ariaPressed = String(document.body.classList.toggle('phone'));
    });
  }

  update({ members, channels, viewer }: PageState): void {
    const open = this.session.channel;
    const signature = JSON.stringify([members, viewer.id, open]);
    if (signature === this.signature) return;
    this.signature = signature;
    this.seenPings.add(viewer.lastPing);
    this.language.value = viewer.locale;
    replaceButtons(
      byId('members'),
      members.map((member) => this.memberButton(member, member.id === viewer.id)),
    );
    replaceButtons(
      byId('channels'),
      channels.map(({ id, name }) => {
        const onclick = (): void => this.session.openChannel(name);
        return element('button', { ariaPressed: String(id === open?.id), onclick }, name);
      }),
    );
  }

  private memberButton({ name, color, managesServer, lastPing }: PageMember, isViewer: boolean): HTMLElement {
    const title = `Play as ${name}${managesServer ? ', who has Manage Server' : ''}`;
    return element(
      'button',
      { title, ariaPressed: String(isViewer), onclick: () => this.session.playAs(name) },
      avatar(name, color),
      name,
      !this.seenPings.has(lastPing) && element('span', { className: 'ping', role: 'img', ariaLabel: 'was pinged' }),
    );
  }
}

function replaceButtons(group: HTMLElement, buttons: HTMLElement[]): void {
  const focused = [...group.children].indexOf(document.activeElement as Element);
  group.replaceChildren(...buttons);
  buttons[focused]?.focus();
}
