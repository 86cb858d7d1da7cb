import { byId, element } from './dom.js';
import type { Session } from './session.js';

/** Discord's numbers for the commands that are not typed. */
const COMMAND_TYPES = { member: 2, message: 3 };
export type AppsTarget = keyof typeof COMMAND_TYPES;

/** The Apps menu of a member or a message. */
export class AppsMenu {
  private readonly dialog = byId<HTMLDialogElement>('apps');
  private readonly failure = byId('apps-failure');

  constructor(private readonly session: Session) {
    // A click on the backdrop has the dialog itself as its target.
    this.dialog.addEventListener('click', ({ target }) => target === this.dialog && this.dialog.close());
  }

  open(target: AppsTarget, targetId: string): void {
    const { state, place } = this.session;
    if (!state || !place) return;
    const choose = async (name: string): Promise<void> => {
      const error = await this.session.act({ type: 'menu', channelId: place.id, name, targetId });
      if (error) this.failure.textContent = error;
      else this.dialog.close();
    };
    const entries = state.menus
      .filter(({ type }) => type === COMMAND_TYPES[target])
      .map(({ name, name_localizations: names }) =>
        element('button', { onclick: () => choose(name) }, names?.[state.viewer.locale as keyof typeof names] ?? name),
      );
    byId('apps-list').replaceChildren(...entries);
    this.failure.textContent = '';
    this.dialog.showModal();
  }
}
