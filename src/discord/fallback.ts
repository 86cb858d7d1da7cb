import type { Message } from './components.js';
import { blamesContent } from './errors.js';
import type { Exchange } from './exchange.js';

/** Sends a message with its files, or without them if they may not be attached or are rejected. */
export async function sendWithFallback(
  exchange: Exchange,
  view: (mayAttach: boolean) => Message | Promise<Message>,
  send: (message: Message) => Promise<void>,
): Promise<void> {
  const message = await view(exchange.caller.mayAttach);
  await send(message).catch(async (error: unknown) => {
    if (!message.files || !blamesContent(error)) throw error;
    await send(await view(false));
  });
}
