// The part of a delivery that shows the board: it tries the plan's routes in order, and notes what each one teaches.
import { RESTJSONErrorCodes } from 'discord.js';
import type { Message } from '../../../discord/components.js';
import { blamesContent, codeOf, loggable, retryDelay } from '../../../discord/errors.js';
import type { Exchange } from '../../../discord/exchange.js';
import { isOpen, turnNumber } from '../../../game/game.js';
import { isAgainstComputer } from '../../../game/state.js';
import type { Needs } from '../../feature.js';
import type { BoardOptions } from '../messages/board.js';
import type { Delivery } from '../saved-game.js';
import type { BoardPlan, Route } from './plan.js';

export type ShowingParts = Needs<'messenger' | 'log'>;

export interface Shown {
  readonly isShown: boolean;
  readonly delivery: Delivery;
  /** Set when a route failed in a way that may pass: the least number of milliseconds to wait. */
  readonly retryAfter: number | null;
  readonly channelIsGone: boolean;
  /** The board that a new message has replaced, to delete once the new one is stored. */
  readonly replaced: Delivery | null;
}

type Render = (options: BoardOptions) => Promise<Message>;

/** What an interaction says about the routes to a message that it answers with. */
export function routesOf(exchange: Exchange): Pick<Delivery, 'token' | 'channelOpen' | 'botWasPresent' | 'mayAttach'> {
  const { botIsPresent, mayAttach } = exchange.caller;
  return { token: exchange.editToken(), channelOpen: botIsPresent, botWasPresent: botIsPresent, mayAttach };
}

/** Never rejects for Discord's sake. */
export async function showBoard(
  parts: ShowingParts,
  plan: BoardPlan,
  exchange: Exchange | null,
  render: Render,
): Promise<Shown> {
  const attempt = new Attempt(parts, plan, exchange, render);
  for (const route of plan.routes) if (await attempt[route]()) return attempt.succeeded();
  return attempt.failed();
}

/** One try at showing one version of a game. Each route returns whether it worked. */
class Attempt implements Record<Route, () => Promise<boolean> | false> {
  private delivery: Delivery;
  private retryAfter: number | null = null;
  private channelIsGone = false;
  private rendered: { plain: boolean; mayAttach: boolean; message: Promise<Message> } | null = null;

  constructor(
    private readonly parts: ShowingParts,
    private readonly plan: BoardPlan,
    private readonly exchange: Exchange | null,
    private readonly render: Render,
  ) {
    this.delivery = plan.delivery;
  }

  click(): Promise<boolean> | false {
    const { exchange } = this;
    if (!exchange) return false;
    const reach = routesOf(exchange);
    return this.send({ ...this.delivery, mayAttach: reach.mayAttach }, async (message) =>
      (await exchange.update(message)) ? reach : null,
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
      (code) => (code === RESTJSONErrorCodes.UnknownMessage ? { token: null, channelOpen: false } : { token: null }),
    );
  }

  channel(): Promise<boolean> | false {
    const { messageId, channelOpen } = this.delivery;
    if (!messageId || !channelOpen) return false;
    return this.send(
      this.delivery,
      (message) => this.parts.messenger.edit(this.plan.game.destination.channelId, messageId, message).then(() => ({})),
      () => ({ channelOpen: false }),
    );
  }

  reply(): Promise<boolean> | false {
    const { exchange } = this;
    if (!exchange?.isAlive) return false;
    const reach = routesOf(exchange);
    return this.send({ ...this.delivery, ...reach, rejected: null }, async (message) => {
      const posted = await exchange.post(message);
      if (!posted || (posted.isPrivate && !isAgainstComputer(this.plan.game))) return null;
      return { messageId: posted.id, token: posted.token, channelOpen: reach.channelOpen && !posted.isPrivate };
    });
  }

  post(): Promise<boolean> {
    const { game } = this.plan;
    // A board that replaces a lost one must not be taken for a repeat of it.
    const nonce = `${game.id}-${this.delivery.shownVersion.toString(36)}`;
    return this.send(
      this.delivery,
      async (message) => ({
        messageId: await this.parts.messenger.post(game.destination.channelId, message, nonce),
      }),
      () => ({ channelOpen: false }),
    );
  }

  succeeded(): Shown {
    const { game, delivery: before } = this.plan;
    const { delivery } = this;
    // A finished board changes only on a click, which brings its own token.
    const token = isOpen(game) ? delivery.token : null;
    return {
      isShown: true,
      retryAfter: null,
      channelIsGone: false,
      delivery: { ...delivery, token, shownVersion: game.version, shownTurn: turnNumber(game), failures: 0 },
      replaced: before.messageId !== null && before.messageId !== delivery.messageId ? before : null,
    };
  }

  failed(): Shown {
    const { retryAfter, channelIsGone } = this;
    const delivery = { ...this.delivery, failures: this.delivery.failures + 1 };
    return { isShown: false, retryAfter, channelIsGone, delivery, replaced: null };
  }

  /** Sends by one route, and once more without the picture or emoji if Discord objects to those. */
  private async send(
    delivery: Delivery,
    route: (message: Message) => Promise<Partial<Delivery> | null>,
    closeRoute: (code: unknown) => Partial<Delivery> = () => ({}),
  ): Promise<boolean> {
    const { game } = this.plan;
    const turn = turnNumber(game);
    const plain = turn < (delivery.rejected?.untilTurn ?? 0);
    const message = await this.messageFor({ plain, mayAttach: delivery.mayAttach });
    try {
      const learned = await route(message);
      if (learned) this.delivery = { ...delivery, ...learned, rejected: plain ? delivery.rejected : null };
      return learned !== null;
    } catch (error) {
      this.parts.log.warn({ game: game.id, ...loggable(error) }, 'A board could not be sent');
      const isDecorated = message.files !== undefined || (game.marks !== null && !plain);
      if (isDecorated && blamesContent(error)) {
        // They are tried again at the next turn, and then ever less often, since refusals count towards a ban.
        const times = delivery.rejected?.times ?? 0;
        return this.send(
          { ...delivery, rejected: { times: times + 1, untilTurn: turn + 2 ** times } },
          route,
          closeRoute,
        );
      }
      const delay = retryDelay(error);
      if (delay === null) this.delivery = { ...this.delivery, ...closeRoute(codeOf(error)) };
      else this.retryAfter = Math.max(this.retryAfter ?? 0, delay);
      this.channelIsGone ||= codeOf(error) === RESTJSONErrorCodes.UnknownChannel;
      return false;
    }
  }

  private messageFor(options: BoardOptions): Promise<Message> {
    const { plain, mayAttach } = options;
    if (this.rendered?.plain !== plain || this.rendered.mayAttach !== mayAttach) {
      this.rendered = { plain, mayAttach, message: this.render(options) };
    }
    return this.rendered.message;
  }
}
