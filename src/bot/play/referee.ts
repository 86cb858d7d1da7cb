// The one path by which a game changes: queue, load, apply, save, show.
import type { Computer, Turn } from '../../computer/index.js';
import { type Action, apply } from '../../game/apply.js';
import { settle } from '../../game/clock.js';
import { type Game, hasBegun, isComputersTurn } from '../../game/game.js';
import { isRefusal, type Refusal } from '../../game/refusal.js';
import { translator } from '../../i18n/index.js';
import type { Store } from '../../store/index.js';
import type { Board, Stored } from '../../store/rows.js';
import type { SeatRefusal } from '../../store/seats.js';
import { messageLink, notice } from '../../view/components.js';
import { loggable } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import { isPrivate } from '../discord/payload.js';
import { Display, reachOf, type Showing, type Surroundings } from './display.js';
import { dueAfterShowing, isBehind, LEASE, turnWasShown } from './due.js';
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
  /** The interaction is not about this board: it is neither moved nor taken for the clicked message. */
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

export class Referee {
  private readonly queue = new KeyedQueue();
  private readonly display: Display;
  private readonly thinking = new Set<string>();

  constructor(private readonly parts: RefereeParts) {
    this.display = new Display(parts);
  }

  /** Saves a new game and posts it. One that cannot be posted is aborted, so that it blocks nobody. */
  start(founded: Game, exchange: Exchange): Promise<'started' | 'unsent' | 'exists' | SeatRefusal> {
    return this.queue.run(founded.id, async () => {
      const { store, now } = this.parts;
      const game = this.withInstantReply(founded);
      const board = {
        ...reachOf(exchange),
        messageId: null,
        plain: false,
        shownVersion: 0,
        shownTurn: -1,
        failures: 0,
      };
      const created = await store.games.create({ game, board }, now() + LEASE, now());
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
    const { store, now } = this.parts;
    if (exchange && loaded.game.changedBy === exchange.id) {
      exchange.leaveToTwin();
      return { type: 'answered' };
    }
    const board = exchange && !manner.fromElsewhere ? await this.recognise(loaded, exchange) : loaded.board;
    if (!board) return { type: 'answered' };

    // A click that came in time is not made late by waiting in the queue.
    const settled = settle(loaded.game, exchange?.arrivedAt ?? now(), turnWasShown(loaded));
    const applied = action ? apply(settled, action, now()) : settled;
    const refusal = isRefusal(applied) ? applied : null;
    let game = isRefusal(applied) ? settled : this.withInstantReply(applied);
    const hasActed = !refusal && game !== settled;
    if (game !== loaded.game) {
      const changedBy = exchange?.id ?? game.changedBy;
      const saved = await store.games.save(loaded.game, { ...game, changedBy }, now() + LEASE);
      if (typeof saved === 'string') return saved === 'conflict' ? saved : { type: 'no-seat', refusal: saved };
      game = saved;
      this.announceEnd(loaded.game, game);
    }

    const clicked = exchange?.clicked;
    const fromBoard = clicked?.id === board.messageId;
    const repost = !refusal && manner.repost === true;
    if (exchange && clicked && isPrivate(clicked) && !fromBoard && (hasActed || repost))
      await this.closeDialog(exchange);

    const looksOutOfDate = fromBoard && refusal !== null && OUT_OF_DATE.includes(refusal);
    const asNew = repost || (exchange !== null && !clicked && hasActed && !manner.fromElsewhere);
    let isShown = true;
    if (asNew || looksOutOfDate || isBehind({ game, board }) || board !== loaded.board) {
      isShown = await this.present({ game, board }, exchange, asNew);
    } else if (!action) {
      await store.games.saveBoard(loaded, dueAfterShowing(loaded, false, now()), now());
      this.thinkIfDue(game);
    }
    return refusal ? { type: 'refused', game, refusal } : { type: 'done', game, isShown };
  }

  /** The board, as far as a click tells of it. Null if the click came from a former board, which is then retired. */
  private async recognise({ game, board }: Stored, exchange: Exchange): Promise<Board | null> {
    const { clicked } = exchange;
    if (!clicked || isPrivate(clicked) || clicked.id === board.messageId) return board;
    if (board.messageId === null || BigInt(clicked.id) > BigInt(board.messageId)) {
      // A process posted this board and died before it could store the id.
      if (board.messageId) this.parts.tasks.start('An old board was not removed', this.display.remove(game, board));
      return { ...board, messageId: clicked.id, hook: null };
    }
    const values = { link: messageLink(game.guildId, game.channelId, board.messageId) };
    // The old board may have been deleted while the click was on its way, so the acknowledgement does not depend on it.
    await exchange.defer();
    await exchange.update(notice(translator(game.locale)('board.moved', values))).catch(() => false);
    await exchange.say('board.moved', values);
    return null;
  }

  private async closeDialog(exchange: Exchange): Promise<void> {
    await exchange
      .update(notice(exchange.t('notice.done')))
      .catch((error: unknown) => this.parts.log.warn(loggable(error), 'A private prompt could not be closed'));
  }

  private async present(stored: Stored, exchange: Exchange | null, asNew: boolean): Promise<boolean> {
    const showing = await this.display.show(stored, exchange, asNew);
    try {
      await this.record(stored.game, showing, exchange !== null);
    } catch (error) {
      // The change itself is saved, and its lease brings the sweep back to it.
      this.parts.log.error({ game: stored.game.id, ...loggable(error) }, 'The state of a board was not saved');
    }
    return showing.result === 'shown';
  }

  private async record(game: Game, { board, result, replaced }: Showing, someoneIsWaiting: boolean): Promise<void> {
    const { store, now, tasks } = this.parts;
    const wasNeverPosted = board.messageId === null && (someoneIsWaiting || result !== 'later');
    const aborted =
      result === 'channel-gone' || wasNeverPosted ? apply(game, { type: 'abort', reason: 'unreachable' }, now()) : null;
    if (aborted && !isRefusal(aborted)) {
      const saved = await store.games.save(game, aborted, now() + LEASE);
      if (typeof saved !== 'string') this.announceEnd(game, saved);
      return;
    }
    await store.games.saveBoard({ game, board }, dueAfterShowing({ game, board }, result === 'later', now()), now());
    if (replaced) tasks.start('An old board was not removed', this.display.remove(game, replaced));
    this.thinkIfDue(game);
  }

  private announceEnd(before: Game, after: Game): void {
    if (!before.outcome && after.outcome && hasBegun(after)) this.parts.onGameEnd(after);
  }

  /** A move that takes no time goes into the same save and the same answer as the member's. */
  private withInstantReply(game: Game): Game {
    const turn = computersTurn(game);
    const move = turn && this.parts.computer.instantMove(turn);
    if (move === null) return game;
    const applied = apply(game, { type: 'move', move, by: game.players[1] }, this.parts.now());
    if (isRefusal(applied)) throw illegalMove(game, applied);
    return applied;
  }

  /** The search holds no lock. Its move names the turn, so it is dropped if the game has moved on. */
  private thinkIfDue(game: Game): void {
    const turn = computersTurn(game);
    const key = `${game.id}:${game.turn}`;
    if (!turn || this.thinking.has(key)) return;
    this.thinking.add(key);
    const played = this.parts.computer
      .think(turn)
      .then((move) => this.act(game.id, { type: 'move', move, by: game.players[1], turn: game.turn }, null))
      .then((verdict) => {
        if (verdict.type === 'refused' && !OUT_OF_DATE.includes(verdict.refusal))
          throw illegalMove(game, verdict.refusal);
      })
      .finally(() => this.thinking.delete(key));
    this.parts.tasks.start("The computer's turn failed, and the sweep will resume it", played);
  }
}

function illegalMove(game: Game, refusal: Refusal): Error {
  return new Error(`The computer's move in game ${game.id} was refused: ${refusal}`);
}

function computersTurn(game: Game): Turn | null {
  const { rules, level } = game.setup;
  return level && isComputersTurn(game) ? { rules, level, moves: game.moves, seed: game.seed + game.turn } : null;
}
