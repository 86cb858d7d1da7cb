// Asking before something that cannot be undone.
import { ButtonStyle } from 'discord.js';
import { button, type Message, notice, text } from './components.js';
import { type ClickHandler, click } from './handlers.js';
import { declareId } from './ids.js';

const DISMISS = declareId('dismiss', {});

/** A `footnote` also lifts the buttons clear of the control that was just tapped, at the foot of the channel. */
export function confirmation(
  question: string,
  labels: { no: string; yes: string },
  yesId: string,
  footnote?: string,
  noId: string = DISMISS.write({}),
): Message {
  const { components } = notice(question, button(noId, labels.no), button(yesId, labels.yes, ButtonStyle.Danger));
  return { components: footnote ? [...components, text(`-# ${footnote}`)] : components };
}

export const dismiss: ClickHandler<unknown> = click(DISMISS, (_, exchange) => exchange.closePrompt());
