// Requests that need no interaction at hand.
import {
  type APIChannel,
  type APIGuildMember,
  type APIMessage,
  type APIUser,
  ChannelType,
  RESTJSONErrorCodes,
  Routes,
  type ThreadAutoArchiveDuration,
} from 'discord.js';
import { idAt } from './clock.js';
import type { Message, Ping } from './components.js';
import { refusalCodeOf } from './errors.js';
import { toPayload } from './payload.js';
import type { Transport } from './transport.js';

/** A past interaction's token, which can edit one message for a while, and the name that the message has under it. */
export interface EditToken {
  readonly token: string;
  readonly target: string;
  readonly expiresAt: number;
}

export interface MemberName {
  readonly shown: string;
  /** Discord keeps it to Latin letters, digits, dots and underscores. */
  readonly username: string;
}

export class Messenger {
  constructor(
    private readonly transport: Transport,
    private readonly applicationId: () => string,
  ) {}

  /** Returns the message's id. For a few minutes, a retry with the same `nonce` posts nothing new. */
  async post(channelId: string, message: Message | Ping, nonce: string): Promise<string> {
    const { body, files } = toPayload(message, 'public');
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    return (await this.transport.asBot<APIMessage>('POST', Routes.channelMessages(channelId), request)).id;
  }

  /** What `post` has sent among a channel's first hundred messages since a time. It needs Read Message History. */
  async postedSince(channelId: string, time: number): Promise<APIMessage[]> {
    const query = new URLSearchParams({ after: idAt(time), limit: '100' });
    const messages = await this.transport.asBot<APIMessage[]>(
      'GET',
      Routes.channelMessages(channelId),
      undefined,
      query,
    );
    return messages.filter(({ author, webhook_id }) => author.id === this.applicationId() && !webhook_id);
  }

  async edit(channelId: string, messageId: string, message: Message | Ping): Promise<void> {
    await this.transport.asBot('PATCH', Routes.channelMessage(channelId, messageId), toPayload(message, 'edit'));
  }

  async delete(channelId: string, messageId: string): Promise<void> {
    await this.transport.asBot('DELETE', Routes.channelMessage(channelId, messageId));
  }

  /** Returns the message's id. */
  async editByToken(token: EditToken, message: Message | Ping): Promise<string> {
    return (await this.transport.withToken<APIMessage>('PATCH', this.routeOf(token), toPayload(message, 'edit'))).id;
  }

  async deleteByToken(token: EditToken): Promise<void> {
    await this.transport.withToken('DELETE', this.routeOf(token));
  }

  fetchByToken(token: EditToken): Promise<unknown> {
    return this.transport.withToken('GET', this.routeOf(token));
  }

  /** It needs Read Message History. */
  fetchMessage(channelId: string, messageId: string): Promise<unknown> {
    return this.transport.asBot('GET', Routes.channelMessage(channelId, messageId));
  }

  /** A small request that no cache can answer, to learn whether Discord's API is up. */
  async ping(): Promise<void> {
    await this.transport.asBot('GET', Routes.user());
  }

  /** A server can have the commands without the bot. */
  async isInServer(guildId: string): Promise<boolean> {
    return (await refusalCodeOf(this.memberOf(guildId, this.applicationId()))) === null;
  }

  async canSee(channelId: string): Promise<boolean> {
    return (await refusalCodeOf(this.transport.asBot('GET', Routes.channel(channelId)))) === null;
  }

  async isDeleted(channelId: string): Promise<boolean> {
    return (await refusalCodeOf(this.isLocked(channelId))) === RESTJSONErrorCodes.UnknownChannel;
  }

  /** Only a thread can be. Rejects if the channel is gone, or the bot may not see it. */
  async isLocked(channelId: string): Promise<boolean> {
    const channel = await this.transport.asBot<APIChannel>('GET', Routes.channel(channelId));
    return 'thread_metadata' in channel && channel.thread_metadata?.locked === true;
  }

  /** Returns the public thread's id. It leaves the channel's list once it has been quiet for `listedFor`. */
  async startThread(channelId: string, name: string, listedFor: ThreadAutoArchiveDuration): Promise<string> {
    const body = { name, type: ChannelType.PublicThread, auto_archive_duration: listedFor };
    return (await this.transport.asBot<APIChannel>('POST', Routes.threads(channelId), { body })).id;
  }

  /** As the server shows it, or as Discord does for someone who is not in it. */
  async nameOf(guildId: string | null, userId: string): Promise<MemberName> {
    const member = guildId === null ? null : this.memberOf(guildId, userId);
    const { nick, user } =
      member && (await refusalCodeOf(member)) === null
        ? await member
        : { nick: null, user: await this.transport.asBot<APIUser>('GET', Routes.user(userId)) };
    return { shown: nick ?? user.global_name ?? user.username, username: user.username };
  }

  async rolesOf(guildId: string, userId: string): Promise<readonly string[]> {
    return (await this.memberOf(guildId, userId)).roles;
  }

  private memberOf(guildId: string, userId: string): Promise<APIGuildMember> {
    return this.transport.asBot('GET', Routes.guildMember(guildId, userId));
  }

  private routeOf({ token, target }: EditToken): `/${string}` {
    return Routes.webhookMessage(this.applicationId(), token, target);
  }
}
