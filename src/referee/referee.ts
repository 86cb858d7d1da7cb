// The one way in which a game is started or changed, by a click or by anything else. `takeSteps` is the whole path.

import type { Commit } from '../boards/committed.js';
import { type Delivered, Deliverer, type DeliveryParts } from '../boards/deliver.js';
import { type Input, suggestionIn } from '../boards/input.js';
import { type AnswerOptions, type Click, plan } from '../boards/plan.js';
import { loggable } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import { isPrivate } from '../discord/payload.js';
import type { Move } from '../engine/index.js';
import type { OpenGame } from '../game/game.js';
import { userIdOf } from '../game/players.js';
import type { Delivery } from '../live/message.js';
import { routesOf } from '../live/show.js';
import type { Needs } from '../services.js';
import { messageOf } from '../setup-error.js';
import { isStranded, turnWasShown, unposted, withoutBoard } from '../store/saved-game.js';
import { type CommitParts, commitInput, commitNewGame } from './commit.js';
import { ComputerTurns } from './computer-turns.js';
import { GameQueues } from './queue.js';
import { record } from './record.js';
import { Redraws } from './redraws.js';

type RefereeParts = DeliveryParts & Needs<'computer'> & Omit<CommitParts, 'computerTurns' | 'savedHere'>;

interface NewGameOptions extends AnswerOptions {
  /** A move for the first board to point out. */
  readonly suggested?: Move | null;
  /** How to post the board when there is no interaction. */
  readonly delivery?: Partial<Delivery>;
}

interface RunResult {
  readonly commit: Commit;
  readonly isShown: boolean;
}

export class Referee {
  private readonly queues = new GameQueues();
  private readonly redraws = new Redraws<RunResult>();
  /** Oldest first. */
  private readonly commandsFindingTheirGame = new Set<Exchange>();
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
  async start(game: OpenGame, exchange: Exchange | null = null, options: NewGameOptions = {}): Promise<Commit> {
    const routes = exchange && routesOf(exchange);
    // After a crash the board is found by this token, so it must not lead to some other message.
    const { board, view } = unposted(game, {
      ...routes,
      ...(exchange?.hasOriginal && { token: null }),
      ...options.delivery,
    });
    // Discord does not say which shard hears a server that lacks the bot, so that shard's downtime is the game's.
    const shardKey = exchange && !exchange.caller.botIsPresent ? exchange.shardId : board.shardKey;
    const usedAt = [game.policy.isAssigned ? 0 : this.parts.now(), 0];
    const fresh = {
      game,
      board: { ...board, shardKey },
      view: { ...view, usedAt, suggested: suggestionIn(game, options.suggested) },
    };
    return (await this.inQueue(game.id, () => commitNewGame(this.parts, fresh, exchange?.id), exchange, options))
      .commit;
  }

  /** Posts a stranded game afresh, and pings its players. False if it is stranded still. */
  async postAgain(id: string): Promise<boolean> {
    const { games, now } = this.parts;
    for (let stranded = await games.load(id); stranded && isStranded(stranded); stranded = await games.load(id)) {
      const unshown = withoutBoard(stranded, { channelOpen: true, messageId: null, failures: 0 });
      if ((await games.save(stranded, unshown, now())) !== 'conflict') break;
    }
    await this.act(id, null);
    const saved = await games.load(id);
    return !saved || !isStranded(saved);
  }

  /** With no input, only the passing of time is applied. */
  async act(
    gameId: string,
    input: Input | null,
    exchange: Exchange | null = null,
    options: AnswerOptions = {},
  ): Promise<Commit> {
    const act = (): Promise<RunResult> => {
      // The clock is judged at the earliest arrival that is still waiting, so that no move is made late by the wait.
      const [oldest] = this.commandsFindingTheirGame;
      const now = this.parts.now();
      const arrivedAt = Math.min(now, exchange?.arrivedAt ?? now, oldest?.arrivedAt ?? now);
      const request = { arrivedAt, id: exchange?.id, isCommand: exchange?.clicked === null };
      return this.inQueue(gameId, () => commitInput(this.parts, gameId, input, request), exchange, options);
    };
    const isRedraw = exchange && options.repost;
    return (await (isRedraw ? this.redraws.merge(`${gameId}:${exchange.caller.userId}`, act) : act())).commit;
  }

  /** Whether an input would have to wait for another in this process. */
  isBusyWith(gameId: string): boolean {
    return this.queues.has(gameId);
  }

  /** While `finding` looks up the game that a command is for, no game is timed later than the command's arrival. */
  async holdingClocks<T>(exchange: Exchange, finding: Promise<T>): Promise<T> {
    this.commandsFindingTheirGame.add(exchange);
    try {
      return await finding;
    } catch (error) {
      // Which game has lost a move is not known, so all of the shard's get time back.
      this.parts.uptime.interrupt(exchange.shardId);
      throw error;
    } finally {
      // By then the command has joined its game's queue.
      setImmediate(() => this.commandsFindingTheirGame.delete(exchange));
    }
  }

  private async inQueue(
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
    return { commit, isShown: delivered.showing?.isShown ?? false };
  }

  private async takeSteps(
    gameId: string,
    commitChange: () => Promise<Commit>,
    exchange: Exchange | null,
    options: AnswerOptions,
  ): Promise<{ commit: Commit; delivered: Delivered }> {
    const committed = await commitChange().catch((error: unknown) => {
      if (exchange) this.parts.uptime.noteFailedClick(gameId);
      throw error;
    });
    if ('saved' in committed) this.queues.notePlayers(gameId, committed.saved.game.players.map(userIdOf));
    const commit = await this.withSearchedMove(committed);
    const planned = plan(commit, exchange && clickOf(exchange, options), this.parts.now());
    const delivered = await this.deliverer.deliver(planned, exchange);
    // A game that was due is given its next due time even if there was nothing to show.
    const wasDue = commit.type === 'done' && !commit.input;
    if ('saved' in commit && (delivered.showing || wasDue)) {
      const game = await record(this.parts, commit.saved, delivered, exchange !== null).catch((error: unknown) =>
        // The change itself is saved, and its board falls due again in a few seconds.
        this.parts.log.error({ game: gameId, ...loggable(error) }, 'The state of a board was not saved'),
      );
      if (game) this.parts.computerTurns.thinkIfDue(game);
      // A redraw by the work loop schedules no further redraw, or it would repeat for ever.
      const isRedraw = wasDue && !exchange && !(delivered.showing?.isShown && !turnWasShown(commit.saved));
      if (!isRedraw || !game)
        await this.parts.live.noteForSecondLook(commit.saved.board.subject, this.parts.uptime.otherSeenAt);
    }
    return { commit, delivered };
  }

  /** If the computer's reply is ready soon, it is committed too, so that one answer shows both moves. */
  private async withSearchedMove(commit: Commit): Promise<Commit> {
    if (commit.type !== 'created' && !(commit.type === 'done' && (commit.hasActed || !commit.input))) return commit;
    const [{ computerTurns, log, now }, { game }] = [this.parts, commit.saved];
    const reply = await computerTurns.quickSearch(game);
    if (!reply) return commit;
    try {
      const replied = await commitInput(this.parts, game.id, reply, { arrivedAt: now() });
      return 'saved' in replied ? { ...commit, saved: replied.saved } : commit;
    } catch (error) {
      // The member's own move is saved and must be shown. The computer then thinks again.
      log.error({ game: game.id, error: messageOf(error) }, "The computer's reply was not saved");
      return commit;
    }
  }
}

function clickOf({ caller, clicked, t }: Exchange, options: AnswerOptions): Click {
  const { userId, channelId, isForcedPrivate } = caller;
  const message = clicked && { id: clicked.id, isPrivate: isPrivate(clicked) };
  return { userId, channelId, isForcedPrivate, t, clicked: message, ...options };
}
