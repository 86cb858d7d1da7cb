import type { Message } from './components.js';
import { blamesContent } from './errors.js';

/** Sends a message with its files, or without them if they may not be attached or are rejected. */
export async function sendWithFallback<Sent>(
  mayAttach: boolean,
  view: (mayAttach: boolean) => Message | Promise<Message>,
  send: (message: Message) => Promise<Sent>,
): Promise<Sent> {
  const message = await view(mayAttach);
  return send(message).catch(async (error: unknown) => {
    if (!message.files || !blamesContent(error)) throw error;
    return send(await view(false));
  });
}
