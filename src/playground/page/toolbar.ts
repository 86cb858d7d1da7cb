import type { Locale } from 'discord.js';
import { byId, element, pingDot, replaceButtons } from './dom.js';
import type { PageMember, PageState } from './protocol.js';
import type { Session } from './session.js';

/** The switches for member, language and width. */
export class Toolbar {
  private readonly language = byId<HTMLSelectElement>('language');
  private signature = '';

  constructor(private readonly session: Session) {
    this.language.addEventListener(
      'change',
      () => void session.act({ type: 'locale', locale: this.language.value as Locale }),
    );
    const phone = byId('phone');
    phone.addEventListener('click', () => {
      phone.ariaPressed = String(document.body.classList.toggle('phone'));
    });
  }

  update({ members, viewer }: PageState, isPinged: (member: PageMember) => boolean): void {
    const signature = JSON.stringify([members.map(isPinged), viewer.id, viewer.locale]);
    if (signature === this.signature) return;
    this.signature = signature;
    this.language.value = viewer.locale;
    replaceButtons(
      byId('members'),
      members.map((member) => this.memberButton(member, member.id === viewer.id, isPinged(member))),
    );
  }

  private memberButton({ name, managesServer }: PageMember, isViewer: boolean, isPinged: boolean): HTMLElement {
    const title = `Play as ${name}${managesServer ? ', who has Manage Server' : ''}`;
    return element(
      'button',
      { title, ariaPressed: String(isViewer), onclick: () => this.session.playAs(name) },
      element('span', { className: 'initial', ariaHidden: 'true' }, name[0]),
      element('span', { className: 'name' }, name),
      isPinged && pingDot(),
    );
  }
}
