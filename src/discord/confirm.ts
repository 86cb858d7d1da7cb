// Asking before something that cannot be undone.
import { ButtonStyle } from 'discord.js';
import { button, type Message, notice } from './components.js';
import { type ClickHandler, click } from './handlers.js';
import { declareId } from './ids.js';

const DISMISS = declareId('dismiss', {});

export function confirmation(question: string, labels: { no: string; yes: string }, yesId: string): Message {
  return notice(question, button(DISMISS.write({}), labels.no), button(yesId, labels.yes, ButtonStyle.Danger));
}

export const dismiss: ClickHandler<unknown> = click(DISMISS, (_, exchange) =>
  exchange.respond(notice(exchange.t('notice.dismissed'))),
);
