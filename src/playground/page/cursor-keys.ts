import type { APIButtonComponentWithCustomId, APIMessageComponent } from 'discord.js';
import { Type } from './component-types.js';
import type { MessageList } from './message-list.js';
import type { PageMessage } from './protocol.js';
import type { Session } from './session.js';

const ARROWS: Record<string, string> = { ArrowLeft: '⬅', ArrowUp: '⬆', ArrowDown: '⬇', ArrowRight: '➡' };
/** A held key repeats faster than the bot answers, and must not run on long after it is released. */
const MAX_WAITING_REPEATS = 2;

type Button = APIButtonComponentWithCustomId;

/** The arrow keys press the newest row of arrow buttons, and space presses the button below that row. */
export function listenForCursorKeys(session: Session, list: MessageList): void {
  let queue = Promise.resolve();
  let waiting = 0;
  const press = async (key: string): Promise<void> => {
    const found = newestArrowRow(session.messages);
    const button = key === ' ' ? found?.below : found?.row.find((candidate) => arrowOf(candidate) === ARROWS[key]);
    if (found && button && !button.disabled) await list.use(found.messageId, button.custom_id);
    waiting--;
  };
  document.addEventListener('keydown', (event) => {
    if (!isCursorKey(event) || !newestArrowRow(session.messages)) return;
    event.preventDefault();
    if (event.repeat && (event.key === ' ' || waiting >= MAX_WAITING_REPEATS)) return;
    waiting++;
    // One at a time, because each answer brings the buttons that the next key has to press.
    queue = queue.then(() => press(event.key));
  });
}

function isCursorKey(event: KeyboardEvent): boolean {
  const { key, target } = event;
  const isTyping = target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.value !== '');
  const isChoosing = document.querySelector(':popover-open, #files :focus') !== null;
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  return (key === ' ' || key in ARROWS) && !isTyping && !isChoosing && !isShortcut;
}

function newestArrowRow(messages: PageMessage[]): { messageId: string; row: Button[]; below?: Button } | undefined {
  return messages
    .flatMap(({ id, components }) =>
      components.flatMap(buttonRows).map((row, at, all) => ({ messageId: id, row, below: all[at + 1]?.[0] })),
    )
    .findLast(({ row }) => Object.values(ARROWS).every((arrow) => row.some((button) => arrowOf(button) === arrow)));
}

function buttonRows(component: APIMessageComponent): Button[][] {
  if (component.type !== Type.ActionRow) return [];
  return [component.components.filter((child): child is Button => child.type === Type.Button && 'custom_id' in child)];
}

function arrowOf(button: Button): string | undefined {
  return Object.values(ARROWS).find((arrow) => button.emoji?.name?.startsWith(arrow));
}
