// Step 3 of a click: carry a plan out. Every answer to a click on a game is sent from here.
import { RESTJSONErrorCodes } from 'discord.js';
import type { Message } from '../discord/components.js';
import { loggable } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import { crowdOf } from '../game/crowd.js';
import { isOpen, turnNumber } from '../game/game.js';
import { isAgainstComputer, isComputersTurn } from '../game/state.js';
import type { LiveMessages } from '../live/live-messages.js';
import { withDelivery } from '../live/message.js';
import type { Drawing, DrawOptions, SendResult } from '../live/show.js';
import type { Needs } from '../services.js';
import type { SavedGame } from '../store/saved-game.js';
import { loadCrowdReport } from './crowd-report.js';
import { owesResumePing, type SentPing } from './pings.js';
import type { BoardPlan, PingPlan, Plan } from './plan.js';
import { boardMessage } from './screens/board.js';
import { relinkPing, sendPing } from './send-ping.js';

/** With more pictures than this waiting to be drawn, a click is acknowledged before its own is. */
const LONG_PICTURE_QUEUE = 40;
/** The same, where the computer is thinking: its move takes a second request in any case. */
const SHORT_PICTURE_QUEUE = 2;

export type DeliveryParts = Needs<'database' | 'messenger' | 'log' | 'tasks' | 'now'> & { readonly live: LiveMessages };

export interface Delivered {
  /** Null if the plan had no board. */
  readonly showing: SendResult | null;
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
    if (board?.obsolete) this.parts.live.remove(board.saved.board.channelId, board.obsolete);
    const showing = board ? await this.show(board, exchange) : null;
    const ping = plan.ping ? await this.ping(plan.ping, showing, exchange) : null;
    if (board && showing?.replaced && !ping) this.relink(asDelivered(board.saved, showing));
    const replied = exchange ? reply(exchange, plan, showing?.isShown ?? true) : Promise.resolve();
    // The caller awaits it only after the next step, which is too late to count as handling a failure.
    replied.catch(() => {});
    return { showing, ping, isPingOwed: plan.ping !== undefined && !ping, replied };
  }

  private async show({ saved, routes }: BoardPlan, exchange: Exchange | null): Promise<SendResult> {
    const { game, board } = saved;
    const drawing: Drawing = {
      stamp: turnNumber(game),
      draw: (options) => this.draw(saved, options, exchange),
      hasOwnEmoji: game.marks !== null,
      mayBePrivate: isAgainstComputer(game) && !crowdOf(game),
    };
    const showing = await this.parts.live.show(board, drawing, routes, exchange);
    // A finished board changes only on a click, which brings its own token.
    return isOpen(game) || !showing.isShown ? showing : { ...showing, delivery: { ...showing.delivery, token: null } };
  }

  /** A turn is announced once it is on the board. A result is announced even if the board can no longer be edited. */
  private ping(
    { saved, due }: PingPlan,
    showing: SendResult | null,
    exchange: Exchange | null,
  ): Promise<SentPing | null> | null {
    if (showing?.isShown) return sendPing(this.parts, asDelivered(saved, showing), due, exchange);
    const isChannelGone = showing?.refusal === RESTJSONErrorCodes.UnknownChannel;
    const isBoardLost = showing?.delivery.retryAt === null && !isChannelGone && saved.board.delivery.messageId !== null;
    const isAboutPause = due.reason === 'paused' || owesResumePing(saved);
    const goesAlone = due.reason === 'reminder' || isAboutPause || (due.reason === 'result' && isBoardLost);
    return goesAlone ? sendPing(this.parts, saved, due, exchange) : null;
  }

  private relink(saved: SavedGame): void {
    const { tasks, log, now } = this.parts;
    const failed = (error: unknown): void => log.debug(loggable(error), 'A ping kept its old link');
    tasks.start('A ping was not relinked', relinkPing(this.parts, saved, now()).catch(failed));
  }

  private async replaceClicked(exchange: Exchange, clicked: NonNullable<Plan['clicked']>): Promise<void> {
    if (clicked === 'delete') return exchange.closePrompt();
    const { message, mayBeGone } = clicked;
    // The acknowledgement must not depend on a message that is no longer there.
    if (mayBeGone) await exchange.defer();
    await exchange.update(message).catch((error: unknown) => {
      if (!mayBeGone) this.parts.log.warn(loggable(error), 'A private prompt could not be closed');
    });
  }

  private async draw(saved: SavedGame, options: DrawOptions, exchange: Exchange | null): Promise<Message> {
    const { game } = saved;
    const report = crowdOf(game) ? await loadCrowdReport(this.parts.database.db, game) : undefined;
    if (game.setup.style !== 'picture') return boardMessage(saved, options, report);
    const longest = isComputersTurn(game) ? SHORT_PICTURE_QUEUE : LONG_PICTURE_QUEUE;
    if (this.picturesWaiting++ > longest && exchange?.clicked) void exchange.defer();
    try {
      return await boardMessage(saved, options, report);
    } catch (error) {
      this.parts.log.error(loggable(error), 'A picture could not be drawn, so the board is text');
      return await boardMessage(saved, { ...options, plain: true }, report);
    } finally {
      this.picturesWaiting--;
    }
  }
}

function asDelivered(saved: SavedGame, { delivery }: SendResult): SavedGame {
  return { ...saved, board: withDelivery(saved.board, delivery) };
}

async function reply(exchange: Exchange, { apology, reply }: Plan, isShown: boolean): Promise<void> {
  if (apology && !isShown) await exchange.tell(apology);
  if (reply) await (reply.inPlace ? exchange.respond(reply.message) : exchange.tell(reply.message));
}
