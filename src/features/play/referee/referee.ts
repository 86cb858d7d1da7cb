// The one way through for every change to a game. In the game's queue: commit, plan, deliver, record.
import type { Computer } from '../../../computer/index.js';
import { loggable } from '../../../discord/errors.js';
import type { Exchange } from '../../../discord/exchange.js';
import { isPrivate } from '../../../discord/payload.js';
import type { Action } from '../../../game/apply.js';
import type { OpenGame } from '../../../game/game.js';
import { type SavedGame, UNPOSTED } from '../saved-game.js';
import { type Commit, type CommitParts, commitAction, commitNewGame } from './commit.js';
import { ComputerTurns } from './computer-turns.js';
import { Deliverer, type DeliveryParts } from './deliver.js';
import { type AnswerOptions, type Click, plan } from './plan.js';
import { KeyedQueue } from './queue.js';
import { record } from './record.js';
import { reachOf, type Shown } from './show-board.js';

export interface RefereeParts extends DeliveryParts, Omit<CommitParts, 'computerTurns'> {
  readonly computer: Computer;
}

export class Referee {
  private readonly queue = new KeyedQueue();
  private readonly deliverer: Deliverer;
  private readonly parts: RefereeParts & CommitParts;

  constructor(parts: RefereeParts) {
    const computerTurns = new ComputerTurns(parts.computer, parts.tasks, async (gameId, action) => {
      const commit = await this.act(gameId, action);
      return commit.type === 'refused' ? commit.refusal : null;
    });
    this.parts = { ...parts, computerTurns };
    this.deliverer = new Deliverer(parts);
  }

  /**
   * Saves a new game and posts it: in answer to `exchange`, or else straight to the game's destination. Starting the
   * same id again does nothing. A game that cannot be posted is aborted, so that it blocks nobody.
   */
  start(game: OpenGame, exchange: Exchange | null = null, options: AnswerOptions = {}): Promise<Commit> {
    const delivery = exchange ? { ...UNPOSTED, ...reachOf(exchange) } : UNPOSTED;
    // Discord does not say which shard hears a server that lacks the bot, so that shard's downtime is the game's.
    const shard = exchange && !exchange.caller.botIsPresent ? exchange.shardId : undefined;
    return this.run(game.id, () => commitNewGame(this.parts, { game, delivery }, exchange, shard), exchange, options);
  }

  /** With no action, only the passing of time is applied. */
  act(
    gameId: string,
    action: Action | null,
    exchange: Exchange | null = null,
    options: AnswerOptions = {},
  ): Promise<Commit> {
    return this.run(gameId, () => commitAction(this.parts, gameId, action, exchange), exchange, options);
  }

  private async run(
    gameId: string,
    commitChange: () => Promise<Commit>,
    exchange: Exchange | null,
    options: AnswerOptions,
  ): Promise<Commit> {
    const { commit, replied } = await this.queue.run(gameId, async () => {
      const commit = await commitChange();
      const planned = plan(commit, exchange && clickOf(exchange, options), this.parts.now());
      const { shown, replied } = await this.deliverer.deliver(planned, exchange);
      // The sweep has claimed the game, so it is given its next due time even if there was nothing to show.
      const wasSwept = commit.type === 'done' && !commit.action;
      if ('saved' in commit && (shown || wasSwept)) await this.conclude(commit.saved, shown, exchange !== null);
      return { commit, replied };
    });
    await replied;
    return commit;
  }

  /** Records, and then starts what had to wait for that. */
  private async conclude(saved: SavedGame, shown: Shown | null, someoneIsWaiting: boolean): Promise<void> {
    try {
      const game = await record(this.parts, saved, shown, someoneIsWaiting);
      if (!game) return;
      if (shown?.replaced) this.deliverer.removeBoard(game, shown.replaced);
      this.parts.computerTurns.thinkIfDue(game);
    } catch (error) {
      // The change itself is saved, and its lease brings the sweep back to it.
      this.parts.log.error({ game: saved.game.id, ...loggable(error) }, 'The state of a board was not saved');
    }
  }
}

function clickOf({ caller, clicked, t }: Exchange, options: AnswerOptions): Click {
  const { userId, channelId, isForcedPrivate } = caller;
  const message = clicked && { id: clicked.id, isPrivate: isPrivate(clicked) };
  return { userId, channelId, isForcedPrivate, t, clicked: message, ...options };
}
