// Posting, editing and deleting with no interaction at hand.
import { type APIMessage, type REST, Routes } from 'discord.js';
import type { Message } from './components.js';
import { toPayload } from './payload.js';

/** A past interaction's token, which can edit one message for a while, and the name that the message has under it. */
export interface EditToken {
  readonly token: string;
  readonly target: string;
  readonly expiresAt: number;
}

export class Messenger {
  constructor(
    private readonly rest: REST,
    private readonly applicationId: () => string,
  ) {}

  /** Returns the message's id. For a few minutes, a retry with the same `nonce` posts nothing new. */
  async post(channelId: string, message: Message, nonce: string): Promise<string> {
    const { body, files } = toPayload(message);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    return ((await this.rest.post(Routes.channelMessages(channelId), request)) as APIMessage).id;
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<void> {
    await this.rest.patch(Routes.channelMessage(channelId, messageId), toPayload(message));
  }

  async delete(channelId: string, messageId: string): Promise<void> {
    await this.rest.delete(Routes.channelMessage(channelId, messageId));
  }

  /** Returns the message's id. */
  async editByToken(token: EditToken, message: Message): Promise<string> {
    // Sent with the bot's own token, the 401 of an expired one would make the library forget the bot's.
    return ((await this.rest.patch(this.routeOf(token), { auth: false, ...toPayload(message) })) as APIMessage).id;
  }

  async deleteByToken(token: EditToken): Promise<void> {
    await this.rest.delete(this.routeOf(token), { auth: false });
  }

  private routeOf({ token, target }: EditToken): `/${string}` {
    return Routes.webhookMessage(this.applicationId(), token, target);
  }
}
