// The one path by which a game changes: queue, load, apply, save, show.
import type { Computer } from '../../computer/index.js';
import { type Action, apply } from '../../game/apply.js';
import { afterSlowShowing, end, settle } from '../../game/clock.js';
import { type Game, hasBegun } from '../../game/game.js';
import { isRefusal, type Refusal } from '../../game/refusal.js';
import type { Store } from '../../store/index.js';
import type { Board, Stored } from '../../store/rows.js';
import type { SeatRefusal } from '../../store/seats.js';
import { notice } from '../../view/components.js';
import { loggable } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import { ComputerTurns } from './computer-turns.js';
import { Display, reachOf, type Showing, type Surroundings } from './display.js';
import { dueAfterShowing, isBehind, LEASE, turnWasShown } from './due.js';
import { movedNotice, type Origin, originOf, retire } from './origin.js';
import { KeyedQueue } from './queue.js';
import type { Tasks } from './tasks.js';

export type Verdict =
  | { readonly type: 'done'; readonly game: Game; readonly isShown: boolean }
  | { readonly type: 'refused'; readonly game: Game; readonly refusal: Refusal }
  | { readonly type: 'no-seat'; readonly refusal: SeatRefusal }
  | { readonly type: 'unknown-game' }
  /** The interaction needs no further answer. */
  | { readonly type: 'answered' };

export interface Manner {
  /** Post the board again even if nothing changed. */
  readonly repost?: boolean;
  /** The interaction is not about this board, so the board stays where it is and the clicked message is left alone. */
  readonly fromElsewhere?: boolean;
}

export interface RefereeParts extends Surroundings {
  readonly store: Store;
  readonly computer: Computer;
  readonly tasks: Tasks;
  readonly onGameEnd: (game: Game) => void;
}

/** A click that is refused for one of these came from an out-of-date view, which is redrawn. */
const OUT_OF_DATE: readonly Refusal[] = [
  'stale',
  'cursor-moved',
  'game-over',
  'offer-gone',
  'challenge-gone',
  'challenge-expired',
];
/** A lost race means that another process got on with the game, so the next try nearly always succeeds. */
const MOST_RACES = 10;
/** How far a second process on the shard may lag behind without repeating anything. */
const INTERACTIONS_KEPT = 4;

export class Referee {
  private readonly queue = new KeyedQueue();
  private readonly display: Display;
  private readonly computerTurns: ComputerTurns;

  constructor(private readonly parts: RefereeParts) {
    this.display = new Display(parts);
    this.computerTurns = new ComputerTurns(parts.computer, parts.tasks, async (gameId, action) => {
      const verdict = await this.act(gameId, action, null);
      return verdict.type === 'refused' ? verdict.refusal : null;
    });
  }

  /** Saves a new game and posts it. One that cannot be posted is aborted, so that it blocks nobody. */
  start(founded: Game, exchange: Exchange): Promise<'started' | 'unsent' | 'exists' | SeatRefusal> {
    return this.queue.run(founded.id, async () => {
      const { store, now } = this.parts;
      const game = this.computerTurns.withInstantReply(founded, now());
      const board = {
        ...reachOf(exchange),
        messageId: null,
        plain: false,
        shownVersion: 0,
        shownTurn: -1,
        failures: 0,
      };
      // Discord does not say which shard hears a server that lacks the bot, so that shard's downtime is the game's.
      const shard = exchange.caller.botIsPresent ? undefined : exchange.shardId;
      const created = await store.games.create({ game, board }, now() + LEASE, now(), shard);
      if (created !== 'created') return created;
      // The stored hook is for a sweep after a crash. Here it would edit whatever else this interaction has answered with.
      return (await this.present({ game, board: { ...board, hook: null } }, exchange, true)) ? 'started' : 'unsent';
    });
  }

  /** With no action, only the passing of time is applied. */
  act(gameId: string, action: Action | null, exchange: Exchange | null, manner: Manner = {}): Promise<Verdict> {
    return this.queue.run(gameId, async () => {
      for (let races = 0; races < MOST_RACES; races++) {
        const stored = await this.parts.store.games.load(gameId);
        const verdict = stored ? await this.judge(stored, action, exchange, manner) : { type: 'unknown-game' as const };
        if (verdict !== 'conflict') return verdict;
      }
      throw new Error(`Game ${gameId} kept changing under this process`);
    });
  }

  private async judge(
    loaded: Stored,
    action: Action | null,
    exchange: Exchange | null,
    manner: Manner,
  ): Promise<Verdict | 'conflict'> {
    const { now } = this.parts;
    if (exchange && loaded.game.interactions.includes(exchange.id)) {
      exchange.leaveToTwin();
      return { type: 'answered' };
    }
    // A click that came in time is not made late by waiting in the queue.
    const settled = settle(loaded.game, exchange?.arrivedAt ?? now(), turnWasShown(loaded));
    const applied = action ? apply(settled, action, now()) : settled;
    const refusal = isRefusal(applied) ? applied : null;
    const next = isRefusal(applied) ? settled : this.computerTurns.withInstantReply(applied, now());
    const game = next === loaded.game ? next : await this.save(loaded.game, next, exchange);
    if (typeof game === 'string') return game === 'conflict' ? game : { type: 'no-seat', refusal: game };

    const origin = exchange && !manner.fromElsewhere ? originOf(exchange, loaded.board) : 'elsewhere';
    const repost = !refusal && manner.repost === true;
    const hasActed = !refusal && next !== settled;
    const board = exchange
      ? await this.tidyOrigin({ game, board: loaded.board }, exchange, origin, hasActed || repost)
      : loaded.board;
    const looksOutOfDate = refusal !== null && OUT_OF_DATE.includes(refusal);
    const asNew = repost || (origin === 'command' && hasActed);
    let isShown = true;
    if (asNew || isBehind({ game, board }) || origin === 'unrecorded-board' || (origin === 'board' && looksOutOfDate)) {
      isShown = await this.present({ game, board }, exchange, asNew);
    } else if (!action) {
      await this.parts.store.games.saveBoard(loaded, dueAfterShowing(loaded, null, now()), now());
      this.computerTurns.thinkIfDue(game);
    }
    if (exchange && origin === 'former-board' && looksOutOfDate) {
      await exchange.tell(movedNotice(exchange.t, game, board));
      return { type: 'answered' };
    }
    return refusal ? { type: 'refused', game, refusal } : { type: 'done', game, isShown };
  }

  private async save(before: Game, next: Game, exchange: Exchange | null): Promise<Game | 'conflict' | SeatRefusal> {
    const { store, now, onGameEnd } = this.parts;
    const interactions = exchange ? [...next.interactions, exchange.id].slice(-INTERACTIONS_KEPT) : next.interactions;
    const saved = await store.games.save(before, { ...next, interactions }, now() + LEASE);
    if (typeof saved !== 'string' && !before.outcome && saved.outcome && hasBegun(saved)) onGameEnd(saved);
    return saved;
  }

  /**
   * Deals with the clicked message when it is not the stored board, and returns the board to use. A former board's
   * click still counts if its turn is right, or reposting the board would be a way to void an opponent's moves.
   */
  private async tidyOrigin(
    { game, board }: Stored,
    exchange: Exchange,
    origin: Origin,
    wasCarriedOut: boolean,
  ): Promise<Board> {
    if (origin === 'former-board') await retire(exchange, game, board);
    if (origin === 'dialog' && wasCarriedOut) {
      await exchange
        .update(notice(exchange.t('notice.done')))
        .catch((error: unknown) => this.parts.log.warn(loggable(error), 'A private prompt could not be closed'));
    }
    if (origin !== 'unrecorded-board' || !exchange.clicked) return board;
    if (board.messageId) this.removeLater(game, board);
    return { ...board, messageId: exchange.clicked.id, hook: null };
  }

  private async present(stored: Stored, exchange: Exchange | null, asNew: boolean): Promise<boolean> {
    const showing = await this.display.show(stored, exchange, asNew);
    try {
      await this.record(stored, showing, exchange !== null);
    } catch (error) {
      // The change itself is saved, and its lease brings the sweep back to it.
      this.parts.log.error({ game: stored.game.id, ...loggable(error) }, 'The state of a board was not saved');
    }
    return showing.isShown;
  }

  private async record(before: Stored, showing: Showing, someoneIsWaiting: boolean): Promise<void> {
    const { store, now } = this.parts;
    const { board, isShown, retryAfter, channelIsGone, replaced } = showing;
    let { game } = before;
    const wasNeverPosted = board.messageId === null && (someoneIsWaiting || retryAfter === null);
    if ((channelIsGone || wasNeverPosted) && !game.outcome) {
      await this.save(game, end(game, { type: 'abort', reason: 'unreachable' }, now()), null);
      return;
    }
    const restarted = isShown && !turnWasShown(before) && afterSlowShowing(game, now());
    const saved = restarted && (await this.save(game, restarted, null));
    if (typeof saved === 'object') game = saved;
    // A restarted clock has a new deadline to show.
    await store.games.saveBoard(
      { game, board },
      dueAfterShowing({ game, board }, saved ? 0 : retryAfter, now()),
      now(),
    );
    if (replaced) this.removeLater(game, replaced);
    this.computerTurns.thinkIfDue(game);
  }

  private removeLater(game: Game, board: Board): void {
    this.parts.tasks.start('An old board was not removed', this.display.remove(game, board));
  }
}
