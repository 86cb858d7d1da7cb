import { loggable } from '../../../discord/errors.js';
import type { Exchange } from '../../../discord/exchange.js';
import { isPrivate } from '../../../discord/payload.js';
import type { Action } from '../../../game/apply.js';
import type { OpenGame } from '../../../game/game.js';
import { userIdOf } from '../../../game/players.js';
import type { Needs } from '../../feature.js';
import { type SavedGame, UNPOSTED } from '../saved-game.js';
import { type Commit, type CommitParts, commitAction, commitNewGame } from './commit.js';
import { ComputerTurns } from './computer-turns.js';
import { type Delivered, Deliverer, type DeliveryParts } from './deliver.js';
import { type AnswerOptions, type Click, plan } from './plan.js';
import { GameQueues } from './queue.js';
import { record } from './record.js';
import { Redraws } from './redraws.js';
import { SecondLooks } from './second-looks.js';
import { routesOf } from './show-board.js';

type RefereeParts = DeliveryParts & Needs<'computer'> & Omit<CommitParts, 'computerTurns' | 'savedHere'>;

interface RunResult {
  readonly commit: Commit;
  readonly isShown: boolean;
}

export class Referee {
  private readonly queues = new GameQueues();
  private readonly redraws = new Redraws<RunResult>();
  private readonly secondLooks = new SecondLooks();
  /** Commands that are still finding out which game they are for, oldest first. */
  private readonly onTheirWay = new Set<Exchange>();
  private readonly deliverer: Deliverer;
  private readonly parts: RefereeParts & CommitParts;

  constructor(parts: RefereeParts) {
    const computerTurns = new ComputerTurns(parts.computer, parts.tasks, parts.log, async (gameId, action) => {
      const commit = await this.act(gameId, action);
      return commit.type === 'refused' ? commit.refusal : null;
    });
    this.parts = { ...parts, computerTurns, savedHere: new Set() };
    this.deliverer = new Deliverer(parts);
  }

  /**
   * Saves a new game and posts it: in answer to `exchange`, or else straight to the game's destination. Starting the
   * same id again does nothing. A game that cannot be posted is aborted, so that it blocks nobody.
   */
  async start(game: OpenGame, exchange: Exchange | null = null, options: AnswerOptions = {}): Promise<Commit> {
    const reach = exchange && routesOf(exchange);
    // After a crash the sweep finds the board by this token, so it must not lead to some other message.
    const delivery = { ...UNPOSTED, ...reach, ...(exchange?.hasOriginal && { token: null }) };
    // Discord does not say which shard hears a server that lacks the bot, so that shard's downtime is the game's.
    const shard = exchange && !exchange.caller.botIsPresent ? exchange.shardId : undefined;
    const commitGame = (): Promise<Commit> => commitNewGame(this.parts, { game, delivery }, exchange?.id, shard);
    return (await this.run(game.id, commitGame, exchange, options)).commit;
  }

  /** The same for a tournament's game, which nobody has asked for. With `isAnnounced`, its players have had their ping. */
  async startPaired(game: OpenGame, mayAttach: boolean, isAnnounced: boolean): Promise<Commit> {
    const ping = isAnnounced ? ({ kind: 'paired', turn: 1, id: null, token: null } as const) : null;
    const saved = { game, delivery: { ...UNPOSTED, mayAttach, ping } };
    return (await this.run(game.id, () => commitNewGame(this.parts, saved), null, {})).commit;
  }

  /** With no action, only the passing of time is applied. */
  async act(
    gameId: string,
    action: Action | null,
    exchange: Exchange | null = null,
    options: AnswerOptions = {},
  ): Promise<Commit> {
    const run = (): Promise<RunResult> => {
      // A move that came in time is not made late by waiting, nor by something that came after it and got ahead.
      const [oldest] = this.onTheirWay;
      const now = this.parts.now();
      const arrivedAt = Math.min(now, exchange?.arrivedAt ?? now, oldest?.arrivedAt ?? now);
      const request = { arrivedAt, id: exchange?.id, isCommand: exchange?.clicked === null };
      return this.run(gameId, () => commitAction(this.parts, gameId, action, request), exchange, options);
    };
    const isRedraw = exchange && options.repost;
    return (await (isRedraw ? this.redraws.merge(`${gameId}:${exchange.caller.userId}`, run) : run())).commit;
  }

  /** While `finding` looks up the game that a command is for, no game is timed later than the command's arrival. */
  async holdingClocks<T>(exchange: Exchange, finding: Promise<T>): Promise<T> {
    this.onTheirWay.add(exchange);
    try {
      return await finding;
    } catch (error) {
      // Which game has lost a move is not known, so all of the shard's get time back.
      this.parts.uptime.interrupt(exchange.shardId);
      throw error;
    } finally {
      // By then the command has joined its game's queue.
      setImmediate(() => this.onTheirWay.delete(exchange));
    }
  }

  /** Leaves to the sweep the boards that another process may have covered with an older one. */
  async lookAgain(): Promise<void> {
    const { games, uptime, now } = this.parts;
    const gameIds = this.secondLooks.takeDue(now(), uptime.otherSeenAt);
    if (gameIds.length === 0) return;
    await games.outdateBoards(gameIds).catch((error: unknown) => {
      for (const gameId of gameIds) this.secondLooks.note(gameId, now());
      throw error;
    });
  }

  private async run(
    gameId: string,
    commitChange: () => Promise<Commit>,
    exchange: Exchange | null,
    options: AnswerOptions,
  ): Promise<RunResult> {
    const userId = exchange?.caller.userId ?? null;
    const { commit, delivered } =
      userId === null || this.queues.hasRoom(gameId, userId)
        ? await this.queues.run(gameId, userId, () => this.takeSteps(gameId, commitChange, exchange, options))
        : await this.takeSteps(gameId, async () => ({ type: 'failed', refusal: 'too-fast' }), exchange, options);
    await delivered.replied;
    return { commit, isShown: delivered.shown?.isShown ?? false };
  }

  private async takeSteps(
    gameId: string,
    commitChange: () => Promise<Commit>,
    exchange: Exchange | null,
    options: AnswerOptions,
  ): Promise<{ commit: Commit; delivered: Delivered }> {
    const commit = await commitChange().catch((error: unknown) => {
      if (exchange) this.parts.uptime.noteFailedClick(gameId);
      throw error;
    });
    if ('saved' in commit) this.queues.notePlayers(gameId, commit.saved.game.players.map(userIdOf));
    const planned = plan(commit, exchange && clickOf(exchange, options), this.parts.now());
    const delivered = await this.deliverer.deliver(planned, exchange);
    // The sweep has claimed the game, so it is given its next due time even if there was nothing to show.
    const wasSwept = commit.type === 'done' && !commit.action;
    if ('saved' in commit && (delivered.shown || wasSwept)) {
      const isRecorded = await this.conclude(commit.saved, delivered, exchange !== null);
      // A second look is itself a sweep's, and must not call for a third.
      if (!wasSwept || !isRecorded) this.secondLooks.note(gameId, this.parts.now());
    }
    return { commit, delivered };
  }

  /** Records, and then starts what had to wait for that. False if the database failed. */
  private async conclude(saved: SavedGame, delivered: Delivered, someoneIsWaiting: boolean): Promise<boolean> {
    try {
      const recorded = await record(this.parts, saved, delivered, someoneIsWaiting);
      if (!recorded) return true;
      for (const message of recorded.obsolete) this.deliverer.removeMessage(recorded.game, message);
      this.parts.computerTurns.thinkIfDue(recorded.game);
      return true;
    } catch (error) {
      // The change itself is saved, and its lease brings the sweep back to it.
      this.parts.log.error({ game: saved.game.id, ...loggable(error) }, 'The state of a board was not saved');
      return false;
    }
  }
}

function clickOf({ caller, clicked, t }: Exchange, options: AnswerOptions): Click {
  const { userId, channelId, isForcedPrivate } = caller;
  const message = clicked && { id: clicked.id, isPrivate: isPrivate(clicked) };
  return { userId, channelId, isForcedPrivate, t, clicked: message, ...options };
}
