import { parseCommand, type Suggestion, suggest } from './command-line.js';
import { byId, element } from './dom.js';
import type { Session } from './session.js';

/** The input at the bottom of the channel, with its list of suggestions. */
export class CommandBox {
  private readonly form = byId<HTMLFormElement>('composer');
  private readonly input = byId<HTMLInputElement>('command');
  private readonly panel = byId('suggestion-panel');
  private readonly list = byId('suggestions');
  private readonly notice = byId('notice');
  private suggestions: Suggestion[] = [];
  private highlighted = -1;

  constructor(private readonly session: Session) {
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.send();
    });
    // A tap on a suggestion must not take the focus, which would close the list before the tap ends.
    this.form.addEventListener('mousedown', (event) => {
      if (event.target !== this.input) event.preventDefault();
    });
    this.input.addEventListener('input', () => this.showSuggestions());
    this.input.addEventListener('focus', () => this.showSuggestions());
    this.input.addEventListener('blur', () => this.hideSuggestions());
    this.input.addEventListener('keydown', (event) => this.onKey(event));
    byId('browse').addEventListener('click', () => this.fill(this.input.value === '/' ? '' : '/'));
  }

  fill(line: string): void {
    this.input.value = line;
    this.input.focus();
    this.input.scrollLeft = this.input.scrollWidth;
    this.showSuggestions();
  }

  private async send(): Promise<void> {
    const { state, channel } = this.session;
    const line = this.input.value;
    if (!state || !channel || !line.trim()) return;
    this.hideSuggestions();
    try {
      const command = parseCommand(line, state);
      this.input.value = '';
      this.say('Sending command…', 'thinking');
      const error = await this.session.act({ type: 'command', channelId: channel.id, ...command });
      if (error) throw new Error(error);
      this.say('');
    } catch (error) {
      this.input.value ||= line;
      this.say((error as Error).message, 'failure');
    }
  }

  private onKey(event: KeyboardEvent): void {
    const count = this.suggestions.length;
    if (event.key === 'Escape') this.hideSuggestions();
    if (count === 0 || event.isComposing) return;
    // Enter sends, unless a suggestion is highlighted.
    if ((event.key === 'Tab' && !event.shiftKey) || (event.key === 'Enter' && this.highlighted >= 0)) {
      this.fill(this.suggestions[Math.max(0, this.highlighted)].line);
    } else if (event.key === 'ArrowDown') this.highlight((this.highlighted + 1) % count);
    else if (event.key === 'ArrowUp') this.highlight((Math.max(0, this.highlighted) + count - 1) % count);
    else return;
    event.preventDefault();
  }

  private showSuggestions(): void {
    const { state } = this.session;
    this.hideSuggestions();
    if (!state || !this.input.value.trim()) return;
    const { title, suggestions, isCommandChosen } = suggest(this.input.value, state);
    this.say('');
    this.suggestions = suggestions;
    byId('suggestion-title').textContent = title;
    this.list.replaceChildren(
      ...suggestions.map(({ label, description, line }, at) =>
        element(
          'div',
          { id: `suggestion-${at}`, role: 'option', onclick: () => this.fill(line) },
          element('strong', {}, label),
          element('small', {}, description),
        ),
      ),
    );
    this.panel.hidden = false;
    this.input.ariaExpanded = 'true';
    if (!isCommandChosen && suggestions.length > 0) this.highlight(0);
  }

  private hideSuggestions(): void {
    this.suggestions = [];
    this.highlighted = -1;
    this.panel.hidden = true;
    this.input.ariaExpanded = 'false';
    this.input.removeAttribute('aria-activedescendant');
  }

  private highlight(index: number): void {
    this.highlighted = index;
    for (const [at, option] of [...this.list.children].entries()) option.ariaSelected = String(at === index);
    this.list.children[index].scrollIntoView({ block: 'nearest' });
    this.input.setAttribute('aria-activedescendant', `suggestion-${index}`);
  }

  private say(text: string, className = ''): void {
    Object.assign(this.notice, { textContent: text, className });
  }
}
