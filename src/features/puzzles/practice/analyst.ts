// Has members' finished games analysed for drills: one game at a time in the background, and at once for a member who asks.
import { ComputerFault, isStopping } from '../../../computer/index.js';
import type { Over } from '../../../game/game.js';
import { fixedMoves, kindOf, seatedMembers, seatOf, sideOfSeat } from '../../../game/state.js';
import { type KindName, strategyOf } from '../../../kinds/index.js';
import type { Needs } from '../../../services.js';
import type { Games } from '../../../store/games.js';
import { MINUTE } from '../../../time.js';
import { loadBacklog, saveAnalysis, type Wanted } from './storage.js';

/** A player often goes straight on to a rematch or a review, which should find the workers as they left them. */
const AFTER_A_GAME = MINUTE;
/** Members who are left out, or forgotten in a restart, have their games analysed when they ask for practice. */
const MOST_WAITING = 1000;
const MOST_AT_ONCE = 20;

type AnalystParts = Needs<'database' | 'computer' | 'tasks' | 'now'> & { readonly games: Games };

/** `none` also when the member's budget is spent, and `stopped` when the bot is stopping. */
export type Analysed = 'one' | 'none' | 'busy' | 'stopped' | 'no-computer';

export class Analyst {
  private readonly waiting = new Map<string, { userId: string; kind: KindName; from: number }>();
  /** By member. */
  private readonly running = new Map<string, Promise<Analysed>>();
  private isInBackground = false;

  constructor(private readonly parts: AnalystParts) {}

  noteEnd(game: Over): void {
    if (!kindOf(game).practice) return;
    for (const { seat, userId } of seatedMembers(game)) {
      if (game.players[seat].type === 'member') this.later(userId, game.setup.kind, AFTER_A_GAME);
    }
  }

  later(userId: string, kind: KindName, wait = 0): void {
    if (this.waiting.size < MOST_WAITING)
      this.waiting.set(`${userId} ${kind}`, { userId, kind, from: this.parts.now() + wait });
  }

  /** Analyses the member's next game, or waits for the one that is under way. */
  next(userId: string, wanted: Wanted): Promise<Analysed> {
    const underWay = this.running.get(userId);
    if (underWay) return underWay.then((outcome) => (outcome === 'none' ? this.next(userId, wanted) : outcome));
    if (this.running.size >= MOST_AT_ONCE) return Promise.resolve('busy');
    const work = this.analyse(userId, wanted).finally(() => this.running.delete(userId));
    this.running.set(userId, work);
    return work;
  }

  /** For the sweep. Members take turns, a game each. */
  readonly sweep = async (): Promise<void> => {
    const { tasks, now } = this.parts;
    const due = !this.isInBackground && [...this.waiting].find(([, { from }]) => from <= now());
    if (!due) return;
    const [key, { userId, kind }] = due;
    this.waiting.delete(key);
    this.isInBackground = true;
    const work = this.next(userId, { kind }).then((outcome) => {
      if (outcome === 'one' || outcome === 'busy') this.later(userId, kind);
    });
    tasks.start(
      'A game was not analysed for practice',
      work.finally(() => {
        this.isInBackground = false;
      }),
    );
  };

  private async analyse(userId: string, { kind, gameId }: Wanted): Promise<Analysed> {
    const { database, games, computer, now } = this.parts;
    const { waiting, resumesAt } = await loadBacklog(database.db, userId, kind, now());
    const id = waiting.find((each) => each === gameId) ?? waiting.at(0);
    if (!id || resumesAt !== null) return 'none';
    const game = (await games.loadFinished([id])).at(0);
    const seat = game ? seatOf(game, userId) : null;
    try {
      const played = game && { rules: game.setup.rules, moves: game.moves, fixed: fixedMoves(game) };
      const drills =
        played && seat !== null && (await computer.drills(strategyOf(game.setup), played, sideOfSeat(game, seat)));
      await saveAnalysis(database.db, { user_id: userId, game_id: id }, drills ? { game, drills } : null, now());
      return 'one';
    } catch (error) {
      if (isStopping(error)) return 'stopped';
      if (error instanceof ComputerFault) return 'no-computer';
      throw error;
    }
  }
}
