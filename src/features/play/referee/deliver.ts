// Step 3 of a click: carry a plan out. Every answer to a click on a game is sent from here.
import { RESTJSONErrorCodes } from 'discord.js';
import type { Message } from '../../../discord/components.js';
import { codeOf, loggable } from '../../../discord/errors.js';
import type { Exchange } from '../../../discord/exchange.js';
import type { Game } from '../../../game/game.js';
import { isComputersTurn } from '../../../game/state.js';
import type { Needs } from '../../feature.js';
import { type BoardOptions, boardMessage } from '../messages/board.js';
import type { Removable, SavedGame, SentPing } from '../saved-game.js';
import { owesResumePing } from './pings.js';
import type { PingPlan, Plan } from './plan.js';
import { relinkPing, sendPing } from './send-ping.js';
import { type ShowingParts, type Shown, showBoard } from './show-board.js';

/** With more pictures than this waiting to be drawn, a click is acknowledged before its own is. */
const LONG_PICTURE_QUEUE = 40;
/** The same, where the computer is thinking: its move takes a second request in any case. */
const SHORT_PICTURE_QUEUE = 2;

export type DeliveryParts = ShowingParts & Needs<'tasks' | 'now'>;

export interface Delivered {
  /** Null if the plan had no board. */
  readonly shown: Shown | null;
  readonly ping: SentPing | null;
  /** The plan had a ping, and it did not go out. */
  readonly isPingOwed: boolean;
  /** The private answers. They are still on their way, so that an onlooker's clicks never hold up the game's queue. */
  readonly replied: Promise<void>;
}

export class Deliverer {
  private picturesWaiting = 0;

  constructor(private readonly parts: DeliveryParts) {}

  async deliver(plan: Plan, exchange: Exchange | null): Promise<Delivered> {
    const { clicked, board } = plan;
    if (plan.isLeftToOtherProcess) exchange?.leaveToOtherProcess();
    if (clicked && exchange) await this.replaceClicked(exchange, clicked);
    if (board?.obsolete) this.removeMessage(board.game, board.obsolete);
    const shown = board
      ? await showBoard(this.parts, board, exchange, (options) => this.render(board.game, options, exchange))
      : null;
    const ping = plan.ping ? await this.ping(plan.ping, shown, exchange) : null;
    if (board && shown?.replaced && !ping) this.relink({ game: board.game, delivery: shown.delivery });
    const replied = exchange ? reply(exchange, plan, shown?.isShown ?? true) : Promise.resolve();
    // The caller awaits it only after the next step, which is too late to count as handling a failure.
    replied.catch(() => {});
    return { shown, ping, isPingOwed: plan.ping !== undefined && !ping, replied };
  }

  /** In the background, and best effort: a board that stays behind retires itself on its next click. */
  removeMessage(game: Game, message: Removable): void {
    this.parts.tasks.start('An old message was not removed', this.remove(game, message));
  }

  /** A turn is announced once it is on the board. A result is announced even if the board can no longer be edited. */
  private ping(
    { game, delivery, due }: PingPlan,
    shown: Shown | null,
    exchange: Exchange | null,
  ): Promise<SentPing | null> | null {
    if (shown?.isShown) return sendPing(this.parts, { game, delivery: shown.delivery }, due, exchange);
    const isBoardLost = shown?.retryAfter === null && !shown.channelIsGone && delivery.messageId !== null;
    const isAboutPause = due.kind === 'paused' || owesResumePing({ game, delivery });
    const goesAlone = due.kind === 'reminder' || isAboutPause || (due.kind === 'result' && isBoardLost);
    return goesAlone ? sendPing(this.parts, { game, delivery }, due, exchange) : null;
  }

  private relink(saved: SavedGame): void {
    const { tasks, log, now } = this.parts;
    const failed = (error: unknown): void => log.debug(loggable(error), 'A ping kept its old link');
    tasks.start('A ping was not relinked', relinkPing(this.parts, saved, now()).catch(failed));
  }

  private async replaceClicked(
    exchange: Exchange,
    { message, mayBeGone }: NonNullable<Plan['clicked']>,
  ): Promise<void> {
    // The acknowledgement must not depend on a message that is no longer there.
    if (mayBeGone) await exchange.defer();
    await exchange.update(message).catch((error: unknown) => {
      if (!mayBeGone) this.parts.log.warn(loggable(error), 'A private prompt could not be closed');
    });
  }

  private async render(game: Game, options: BoardOptions, exchange: Exchange | null): Promise<Message> {
    if (game.setup.style !== 'picture') return boardMessage(game, options);
    const longest = isComputersTurn(game) ? SHORT_PICTURE_QUEUE : LONG_PICTURE_QUEUE;
    if (this.picturesWaiting++ > longest && exchange?.clicked) void exchange.defer();
    try {
      return await boardMessage(game, options);
    } catch (error) {
      this.parts.log.error(loggable(error), 'A picture could not be drawn, so the board is text');
      return await boardMessage(game, { ...options, plain: true });
    } finally {
      this.picturesWaiting--;
    }
  }

  private async remove({ destination }: Game, { messageId, token, channelOpen }: Removable): Promise<void> {
    const { messenger, now, log } = this.parts;
    try {
      if (token && now() < token.expiresAt) return await messenger.deleteByToken(token);
    } catch (error) {
      if (codeOf(error) === RESTJSONErrorCodes.UnknownMessage) return;
    }
    if (!messageId || !channelOpen) return;
    await messenger
      .delete(destination.channelId, messageId)
      .catch((error: unknown) => log.debug(loggable(error), 'An old message could not be deleted'));
  }
}

async function reply(exchange: Exchange, { apology, reply }: Plan, isShown: boolean): Promise<void> {
  if (apology && !isShown) await exchange.tell(apology);
  if (reply) await (reply.inPlace ? exchange.respond(reply.message) : exchange.tell(reply.message));
}
