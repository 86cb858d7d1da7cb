// Shows a live message: tries each route in order until one works, and notes what each one teaches.
import { RESTJSONErrorCodes as Code, SnowflakeUtil } from 'discord.js';
import type { Message } from '../discord/components.js';
import { blamesContent, codeOf, loggable, refusalCodeOf, retryDelay } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import type { Needs } from '../services.js';
import { SECOND } from '../time.js';
import { type Delivery, deliveryColumns, type LiveMessage } from './message.js';
import { afterFailure } from './retry.js';
import { rowOf } from './storage.js';

/**
 * - `click`, `token`, `channel`: edit the message as the click's own answer, with a past click's token, or as the bot.
 * - `reply`, `post`: send a new message in answer to the interaction, or as the bot.
 * - `repost`: a `post`, but only if there is no message yet, or an edit has found it deleted.
 */
export type Route = 'click' | 'token' | 'channel' | 'reply' | 'post' | 'repost';

export interface DrawOptions {
  readonly mayAttach: boolean;
  /** Leave out what Discord may reject: pictures, and a server's own emoji. */
  readonly plain: boolean;
}

/** How a feature draws its subject as it stands. */
export interface Drawing {
  /** Names what is drawn. It is stored once that is shown, so that the feature can tell later what members see. */
  readonly stamp: string | number;
  draw(options: DrawOptions): Promise<Message> | Message;
  readonly hasOwnEmoji?: boolean;
  /** It is of use even if Discord shows it to one member alone. */
  readonly mayBePrivate?: boolean;
}

/** What came of trying to show a message. */
export interface SendResult {
  readonly isShown: boolean;
  readonly delivery: Delivery;
  /** Discord's code, if it refused a route for good. */
  readonly refusal: number | string | null;
  /** The message that a new one has replaced, to delete once the new one is stored. */
  readonly replaced: Delivery | null;
}

/** So that the bot does not race another bot that clears the channel. */
const BETWEEN_POSTS = 30 * SECOND;
/** How far our clock may be ahead of the one that makes Discord's ids. */
const CLOCK_MARGIN = 5 * SECOND;

/** What an interaction says about the routes to a message that it answers with. */
export function routesOf(exchange: Exchange): Pick<Delivery, 'token' | 'channelOpen' | 'botWasPresent' | 'mayAttach'> {
  const { botIsPresent, mayAttach } = exchange.caller;
  return { token: exchange.editToken(), channelOpen: botIsPresent, botWasPresent: botIsPresent, mayAttach };
}

/** One try at showing one revision. Each route returns whether it worked. */
export class Sending implements Record<Route, () => Promise<boolean> | false> {
  private delivery: Delivery;
  /** Set when a route has failed in a way that may pass: the least number of milliseconds to wait. */
  private wait: number | null = null;
  private refusal: SendResult['refusal'] = null;
  private drawn: (DrawOptions & { message: Promise<Message> | Message }) | null = null;

  constructor(
    private readonly parts: Needs<'database' | 'messenger' | 'log' | 'now'>,
    private readonly live: LiveMessage,
    private readonly drawing: Drawing,
    private readonly exchange: Exchange | null,
  ) {
    this.delivery = live.delivery;
  }

  async run(routes: readonly Route[]): Promise<SendResult> {
    // Each route is the method of that name, below.
    for (const route of routes) if (await this[route]()) return this.succeeded();
    const delivery = afterFailure(this.delivery, this.wait, this.parts.now());
    return { isShown: false, delivery, refusal: this.refusal, replaced: null };
  }

  click(): Promise<boolean> | false {
    const { exchange } = this;
    if (!exchange) return false;
    const routes = routesOf(exchange);
    return this.send({ ...this.delivery, mayAttach: routes.mayAttach }, async (message) =>
      (await exchange.update(message)) ? routes : null,
    );
  }

  token(): Promise<boolean> | false {
    const { token, messageId } = this.delivery;
    if (!token) return false;
    return this.send(
      this.delivery,
      async (message) => {
        const editedId = await this.parts.messenger.editByToken(token, message);
        return { messageId: messageId ?? editedId };
      },
      (code) => (code === Code.UnknownMessage ? { token: null, channelOpen: false } : { token: null }),
    );
  }

  channel(): Promise<boolean> | false {
    const { messageId, channelOpen } = this.delivery;
    if (!messageId || !channelOpen) return false;
    return this.send(
      this.delivery,
      (message) => this.parts.messenger.edit(this.live.channelId, messageId, message).then(() => ({})),
      () => ({ channelOpen: false }),
    );
  }

  reply(): Promise<boolean> | false {
    const { exchange } = this;
    if (!exchange?.isAlive) return false;
    const routes = routesOf(exchange);
    return this.send({ ...this.delivery, ...routes, rejected: null }, async (message) => {
      const posted = await exchange.post(message);
      if (!posted || (posted.isPrivate && !this.drawing.mayBePrivate)) return null;
      return { messageId: posted.id, token: posted.token, channelOpen: routes.channelOpen && !posted.isPrivate };
    });
  }

  post(): Promise<boolean> {
    const posts = this.delivery.posts + 1;
    return this.send(
      this.delivery,
      async (message) => ({ messageId: await this.postOnce(message), channelOpen: true, posts, postingAt: null }),
      () => ({ channelOpen: false, postingAt: null }),
    );
  }

  repost(): Promise<boolean> | false {
    const { messageId } = this.delivery;
    if (messageId && this.refusal !== Code.UnknownMessage) return false;
    const wait = messageId ? SnowflakeUtil.timestampFrom(messageId) + BETWEEN_POSTS - this.parts.now() : 0;
    if (wait <= 0) return this.post();
    this.wait = wait;
    return false;
  }

  /**
   * An earlier post may have arrived unknown to us, as just before a crash. Discord remembers a nonce for minutes only,
   * so the channel is searched too.
   */
  private async postOnce(message: Message): Promise<string> {
    const { database, messenger, now } = this.parts;
    const { subject, channelId, delivery } = this.live;
    const found = delivery.postingAt === null ? null : await this.findPost(message, delivery.postingAt);
    if (!found) {
      this.delivery = { ...this.delivery, postingAt: now() };
      await rowOf(database.db, subject).set('delivery', deliveryColumns(this.delivery).delivery).execute();
    }
    const id = found ?? (await messenger.post(channelId, message, `${subject.id}-${delivery.posts.toString(36)}`));
    // If this is the earlier post, it may show an earlier state.
    if (delivery.postingAt !== null) await messenger.edit(channelId, id, message);
    return id;
  }

  /** A post is known by its first control. Without Read Message History, none is found. */
  private async findPost({ components }: Message, since: number): Promise<string | null> {
    const control = /"custom_id":"[^"]+"/.exec(JSON.stringify(components))?.[0];
    const posts = this.parts.messenger.postedSince(this.live.channelId, since - CLOCK_MARGIN);
    if (!control || (await refusalCodeOf(posts)) !== null) return null;
    return (await posts).find((post) => JSON.stringify(post.components ?? []).includes(control))?.id ?? null;
  }

  private succeeded(): SendResult {
    const [{ delivery }, { revision, delivery: before }] = [this, this.live];
    const [stamp, triedAt] = [this.drawing.stamp, this.parts.now()];
    return {
      isShown: true,
      delivery: { ...delivery, shownRevision: revision, stamp, triedAt, failures: 0, retryAt: null },
      refusal: null,
      replaced: before.messageId !== null && before.messageId !== delivery.messageId ? before : null,
    };
  }

  /** Sends by one route, and once more without the picture or emoji if Discord objects to those. */
  private async send(
    delivery: Delivery,
    route: (message: Message) => Promise<Partial<Delivery> | null>,
    closeRoute: (code: unknown) => Partial<Delivery> = () => ({}),
  ): Promise<boolean> {
    const { subject, revision } = this.live;
    const plain = revision < (delivery.rejected?.untilRevision ?? 0);
    const message = await this.draw({ plain, mayAttach: delivery.mayAttach });
    try {
      const learned = await route(message);
      if (learned) this.delivery = { ...delivery, ...learned, rejected: plain ? delivery.rejected : null };
      return learned !== null;
    } catch (error) {
      this.parts.log.warn({ [subject.topic]: subject.id, ...loggable(error) }, 'A message could not be sent');
      if (!plain && (message.files || this.drawing.hasOwnEmoji) && blamesContent(error)) {
        // They are tried again at the next change, and then ever less often, since refusals count towards a ban.
        const times = delivery.rejected?.times ?? 0;
        const rejected = { times: times + 1, untilRevision: revision + 2 ** times };
        return this.send({ ...delivery, rejected }, route, closeRoute);
      }
      const wait = retryDelay(error);
      if (wait !== null) this.wait = Math.max(this.wait ?? 0, wait);
      else [this.refusal, this.delivery] = [codeOf(error), { ...this.delivery, ...closeRoute(codeOf(error)) }];
      return false;
    }
  }

  private draw({ plain, mayAttach }: DrawOptions): Promise<Message> | Message {
    if (this.drawn?.plain !== plain || this.drawn.mayAttach !== mayAttach) {
      this.drawn = { plain, mayAttach, message: this.drawing.draw({ plain, mayAttach }) };
    }
    return this.drawn.message;
  }
}
