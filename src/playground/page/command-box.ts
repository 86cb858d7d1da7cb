import { fileOptions, isChat, parseCommand, type Suggestion, suggest } from './command-line.js';
import { byId, element } from './dom.js';
import { encodeFiles, FilePicker } from './file-picker.js';
import type { Session } from './session.js';

/** The input at the bottom of the channel, with its list of suggestions. */
export class CommandBox {
  private readonly form = byId<HTMLFormElement>('composer');
  private readonly input = byId<HTMLInputElement>('command');
  private readonly panel = byId('suggestion-panel');
  private readonly list = byId('suggestions');
  private readonly notice = byId('notice');
  private readonly files = new FilePicker(() => this.fill(this.input.value));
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
    const { state, place } = this.session;
    const line = this.input.value;
    if (!state || !place || !line.trim()) return;
    const { picked } = this.files;
    this.hideSuggestions();
    try {
      const action = isChat(line)
        ? ({ type: 'say', content: line.trim() } as const)
        : ({ type: 'command', ...parseCommand(line, state) } as const);
      this.input.value = '';
      this.offerFiles();
      this.say('Sending…', 'thinking');
      const files = await encodeFiles(picked, state.mostFileBytes);
      const error = await this.session.act({ ...action, channelId: place.id, files });
      if (error) throw new Error(error);
      this.say('');
    } catch (error) {
      if (!this.input.value) {
        this.input.value = line;
        this.offerFiles();
        this.files.show(picked);
      }
      this.say((error as Error).message, 'failure');
    }
  }

  private accept({ line, fileOption }: Suggestion): void {
    this.fill(line);
    if (fileOption) this.files.open(fileOption);
  }

  private offerFiles(): void {
    const { state } = this.session;
    this.files.offer(state ? fileOptions(this.input.value, state) : []);
  }

  private onKey(event: KeyboardEvent): void {
    const count = this.suggestions.length;
    if (event.key === 'Escape') this.hideSuggestions();
    if (count === 0 || event.isComposing) return;
    // Enter sends, unless a suggestion is highlighted.
    if ((event.key === 'Tab' && !event.shiftKey) || (event.key === 'Enter' && this.highlighted >= 0)) {
      this.accept(this.suggestions[Math.max(0, this.highlighted)]);
    } else if (event.key === 'ArrowDown') this.highlight((this.highlighted + 1) % count);
    else if (event.key === 'ArrowUp') this.highlight((Math.max(0, this.highlighted) + count - 1) % count);
    else return;
    event.preventDefault();
  }

  private showSuggestions(): void {
    const { state } = this.session;
    this.hideSuggestions();
    this.offerFiles();
    if (!state || !this.input.value.trim() || isChat(this.input.value)) return;
    const { title, suggestions, isCommandChosen } = suggest(this.input.value, state);
    this.say('');
    this.suggestions = suggestions.filter(({ fileOption = '' }) => !this.files.picked.has(fileOption));
    byId('suggestion-title').textContent = title;
    this.list.replaceChildren(
      ...this.suggestions.map((suggestion, at) =>
        element(
          'div',
          { id: `suggestion-${at}`, role: 'option', onclick: () => this.accept(suggestion) },
          element('strong', {}, suggestion.label),
          element('small', {}, suggestion.description),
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
