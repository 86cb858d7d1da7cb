// Puts a game's current state in front of its players, by whichever route to Discord is still open.
import { type APIMessage, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { MINUTE } from '../../game/clock.js';
import { type Game, hasBegun, isAgainstComputer } from '../../game/game.js';
import { translator } from '../../i18n/index.js';
import type { Board, Stored } from '../../store/rows.js';
import { boardMessage } from '../../view/board.js';
import { type Message, mention, messageLink, notice } from '../../view/components.js';
import type { Log } from '../context.js';
import { blamesContent, codeOf, loggable, retryDelay } from '../discord/errors.js';
import { type Exchange, ORIGINAL } from '../discord/exchange.js';
import { toPayload } from '../discord/payload.js';

/** Discord's 15 minutes, less a margin for clocks and slow requests. */
const TOKEN_LIFE = 14 * MINUTE;
/** With more pictures than this waiting to be drawn, a click is acknowledged before its own is. */
const SHORT_PICTURE_QUEUE = 2;

export interface Surroundings {
  readonly rest: REST;
  readonly log: Log;
  readonly now: () => number;
  readonly applicationId: () => string;
}

export interface Showing {
  readonly board: Board;
  readonly isShown: boolean;
  /** Set when a route failed in a way that may pass: the least number of milliseconds to wait. */
  readonly retryAfter: number | null;
  readonly channelIsGone: boolean;
  /** The board that a new message has replaced, to delete once the new one is stored. */
  readonly replaced: Board | null;
}

/** What an interaction says about the routes to a message that it answers with. */
export function reachOf(
  exchange: Exchange,
  target: string = ORIGINAL,
): Pick<Board, 'hook' | 'channelOpen' | 'mayAttach'> {
  const { caller, interaction, arrivedAt } = exchange;
  return {
    hook: { token: interaction.token, target, expiresAt: arrivedAt + TOKEN_LIFE },
    channelOpen: caller.botIsPresent,
    mayAttach: caller.mayAttach,
  };
}

export class Display {
  private picturesWaiting = 0;

  constructor(private readonly surroundings: Surroundings) {}

  /** With `asNew`, the board moves to the bottom of the channel if it can. Never rejects for Discord's sake. */
  async show(stored: Stored, exchange: Exchange | null, asNew: boolean): Promise<Showing> {
    const render = (board: Board): Promise<Message> => this.render(stored.game, board, exchange);
    const attempt = new Attempt(this.surroundings, stored, exchange, render);
    const wasPosted = asNew && (await attempt.post());
    const wasEdited = !wasPosted && (await attempt.edit());
    if (wasEdited) await attempt.sendAlert();
    const isShown = wasPosted || wasEdited || (!asNew && (await attempt.post()));
    return attempt.conclude(isShown, stored.board);
  }

  /** Best effort: a board that stays behind retires itself on its next click. */
  async remove({ channelId }: Game, { messageId, hook, channelOpen }: Board): Promise<void> {
    const { rest, now, applicationId, log } = this.surroundings;
    try {
      if (hook && now() < hook.expiresAt) {
        await rest.delete(Routes.webhookMessage(applicationId(), hook.token, hook.target), { auth: false });
        return;
      }
    } catch (error) {
      if (codeOf(error) === RESTJSONErrorCodes.UnknownMessage) return;
    }
    if (!messageId || !channelOpen) return;
    await rest
      .delete(Routes.channelMessage(channelId, messageId))
      .catch((error: unknown) => log.debug(loggable(error), 'An old board could not be deleted'));
  }

  private async render(game: Game, board: Board, exchange: Exchange | null): Promise<Message> {
    if (game.setup.style !== 'picture') return boardMessage(game, board);
    if (this.picturesWaiting++ > SHORT_PICTURE_QUEUE && exchange?.clicked) void exchange.defer();
    try {
      return await boardMessage(game, board);
    } catch (error) {
      this.surroundings.log.error(loggable(error), 'A picture could not be drawn, so the board is text');
      return await boardMessage(game, { ...board, plain: true });
    } finally {
      this.picturesWaiting--;
    }
  }
}

/** One try at showing one version of a game. Each route returns whether it worked, and notes what it learned. */
class Attempt {
  private board: Board;
  private retryAfter: number | null = null;
  private channelIsGone = false;
  private rendered: { isPlain: boolean; mayAttach: boolean; message: Promise<Message> } | null = null;
  private readonly game: Game;
  private readonly alertee: string | undefined;

  constructor(
    private readonly surroundings: Surroundings,
    { game, board }: Stored,
    private readonly exchange: Exchange | null,
    private readonly render: (board: Board) => Promise<Message>,
  ) {
    this.game = game;
    this.board = board;
    const alertee = game.alert !== null && board.shownTurn < game.turn ? game.players[game.alert] : undefined;
    this.alertee = alertee === exchange?.caller.userId ? undefined : alertee;
  }

  async edit(): Promise<boolean> {
    return (await this.throughClick()) || (await this.throughHook()) || this.throughChannel();
  }

  async post(): Promise<boolean> {
    const { exchange, game } = this;
    if (!exchange?.isAlive || exchange.caller.channelId !== game.channelId) return false;
    const needsAudience = !isAgainstComputer(game);
    if (needsAudience && exchange.caller.isForcedPrivate) return false;
    const fresh = { ...this.board, ...reachOf(exchange), plain: false };
    return this.send(fresh, async (message) => {
      const posted = await exchange.post({ ...message, ping: this.alertee });
      if (!posted || (posted.isPrivate && needsAudience)) return null;
      const reach = reachOf(exchange, posted.target);
      return { ...reach, messageId: posted.id, channelOpen: reach.channelOpen && !posted.isPrivate };
    });
  }

  /** An edit notifies nobody, so whoever is waited for gets a message of their own. */
  async sendAlert(): Promise<void> {
    const { game, board, exchange, alertee } = this;
    if (!alertee || !board.messageId) return;
    const key = !hasBegun(game)
      ? 'alert.challenge'
      : game.turn === 1 && game.alert === 0
        ? 'alert.accepted'
        : 'alert.turn';
    const link = messageLink(game.guildId, game.channelId, board.messageId);
    const message = { ...notice(translator(game.locale)(key, { player: mention(alertee), link })), ping: alertee };
    try {
      if (exchange && !exchange.caller.isForcedPrivate && (await exchange.post(message))) return;
      if (!board.channelOpen) return;
      // The nonce keeps a retried request from pinging twice.
      const body = { ...toPayload(message).body, nonce: `${game.id}-${game.turn}`, enforce_nonce: true };
      await this.surroundings.rest.post(Routes.channelMessages(game.channelId), { body });
    } catch (error) {
      this.surroundings.log.warn({ game: game.id, ...loggable(error) }, 'A player could not be pinged');
    }
  }

  conclude(isShown: boolean, before: Board): Showing {
    const { game, board, retryAfter, channelIsGone } = this;
    if (!isShown)
      return { isShown, retryAfter, channelIsGone, board: { ...board, failures: board.failures + 1 }, replaced: null };
    // A finished board changes only on a click, which brings its own token.
    const hook = game.outcome ? null : board.hook;
    return {
      isShown,
      retryAfter: null,
      channelIsGone: false,
      board: { ...board, hook, shownVersion: game.version, shownTurn: game.turn, failures: 0 },
      replaced: before.messageId !== null && before.messageId !== board.messageId ? before : null,
    };
  }

  private throughClick(): Promise<boolean> | false {
    const { exchange } = this;
    if (!exchange?.clicked || exchange.clicked.id !== this.board.messageId) return false;
    const reach = reachOf(exchange);
    return this.send({ ...this.board, mayAttach: reach.mayAttach }, async (message) =>
      (await exchange.update(message)) ? reach : null,
    );
  }

  private throughHook(): Promise<boolean> | false {
    const { rest, now, applicationId } = this.surroundings;
    const { hook } = this.board;
    if (!hook || now() >= hook.expiresAt) return false;
    const route = Routes.webhookMessage(applicationId(), hook.token, hook.target);
    return this.send(
      this.board,
      async (message) => {
        // Sent with the bot's token, the 401 of an expired hook would make the library forget that token.
        const edited = (await rest.patch(route, { auth: false, ...toPayload(message) })) as APIMessage;
        return { messageId: this.board.messageId ?? edited.id };
      },
      (code) => (code === RESTJSONErrorCodes.UnknownMessage ? { hook: null, channelOpen: false } : { hook: null }),
    );
  }

  private throughChannel(): Promise<boolean> | false {
    const { messageId, channelOpen } = this.board;
    if (!messageId || !channelOpen) return false;
    return this.send(
      this.board,
      async (message) => {
        await this.surroundings.rest.patch(Routes.channelMessage(this.game.channelId, messageId), toPayload(message));
        return {};
      },
      () => ({ channelOpen: false }),
    );
  }

  /** Sends by one route, and once more without the picture or emoji if Discord objects to those. */
  private async send(
    board: Board,
    route: (message: Message) => Promise<Partial<Board> | null>,
    closeRoute: (code: unknown) => Partial<Board> = () => ({}),
  ): Promise<boolean> {
    const message = await this.messageFor(board);
    try {
      const learned = await route(message);
      if (learned) this.board = { ...board, ...learned };
      return learned !== null;
    } catch (error) {
      this.surroundings.log.warn({ game: this.game.id, ...loggable(error) }, 'A board could not be sent');
      const isDecorated = message.files !== undefined || (this.game.marks !== null && !board.plain);
      if (isDecorated && blamesContent(error)) return this.send({ ...board, plain: true }, route, closeRoute);
      const delay = retryDelay(error);
      if (delay === null) this.board = { ...this.board, ...closeRoute(codeOf(error)) };
      else this.retryAfter = Math.max(this.retryAfter ?? 0, delay);
      this.channelIsGone ||= codeOf(error) === RESTJSONErrorCodes.UnknownChannel;
      return false;
    }
  }

  private messageFor(board: Board): Promise<Message> {
    if (this.rendered?.isPlain !== board.plain || this.rendered.mayAttach !== board.mayAttach) {
      this.rendered = { isPlain: board.plain, mayAttach: board.mayAttach, message: this.render(board) };
    }
    return this.rendered.message;
  }
}
