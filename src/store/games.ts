import type { CompiledQuery, SelectQueryBuilder } from 'kysely';
import type { Review } from '../computer/index.js';
import { type Game, hasBegun } from '../game/game.js';
import { precompile } from './precompile.js';
import { Results } from './results.js';
import { fromRow, GAME_COLUMNS, type GameRow, placeOf, type Stored, stateOf, toRow } from './rows.js';
import type { Connection, Db, Schema } from './schema.js';
import { NoSeat, type SeatRefusal, Seats } from './seats.js';

type GameQuery = SelectQueryBuilder<Schema, 'games', GameRow>;
/** A write to a game that must still be at version `expected`. */
type Guarded<Column extends keyof Schema['games']> = Pick<Schema['games'], 'id' | Column> & { expected: number };
type Change = Guarded<'version' | 'state' | 'deadline' | 'due_at'>;

export class Games {
  private readonly db: Db;
  private readonly seats: Seats;
  private readonly results: Results;
  private readonly selectOne;
  private readonly updateState;
  private readonly updatePhase;
  private readonly updateBoard;

  constructor(private readonly connection: Connection) {
    const { db } = connection;
    this.db = db;
    this.seats = new Seats(db);
    this.results = new Results(db);
    const guarded = ({ id, expected }: Guarded<never>) =>
      db.updateTable('games').where('id', '=', id).where('version', '=', expected);
    const columnsOf = ({ version, state, deadline, due_at }: Change) => ({ version, state, deadline, due_at });
    this.selectOne = precompile(({ id }: { id: string }) => this.select().where('id', '=', id));
    // Naming an indexed column rewrites its index entries, so an ordinary move names as few as it can.
    this.updateState = precompile((change: Change) => guarded(change).set(columnsOf(change)));
    this.updatePhase = precompile((change: Change & Guarded<'guest_id' | 'ended_at'>) =>
      guarded(change).set({ ...columnsOf(change), guest_id: change.guest_id, ended_at: change.ended_at }),
    );
    this.updateBoard = precompile((change: Guarded<'board' | 'due_at'>) =>
      guarded(change).set({ board: change.board, due_at: change.due_at }),
    );
  }

  async load(id: string): Promise<Stored | null> {
    const { rows } = await this.connection.read(this.selectOne({ id }));
    return rows.length > 0 ? fromRow(rows[0]) : null;
  }

  seatedGameId(userId: string, channelId: string): Promise<string | null> {
    return this.seats.gameIdOf(userId, channelId);
  }

  async openRematchOf(id: string): Promise<Stored | null> {
    const row = await this.select().where('rematch_of', '=', id).where('ended_at', 'is', null).executeTakeFirst();
    return row ? fromRow(row) : null;
  }

  /** A member's open games and challenges, made and received, in every channel. */
  openGamesOf(userId: string): Promise<Stored[]> {
    return this.ofMember(userId, (query) => query.where('ended_at', 'is', null));
  }

  endedSince(userId: string, since: number): Promise<Stored[]> {
    return this.ofMember(userId, (query) => query.where('ended_at', '>', since));
  }

  async lastEndedIn(userId: string, channelId: string): Promise<Stored | null> {
    const row = await this.select()
      .where((game) => game.or([game('host_id', '=', userId), game('guest_id', '=', userId)]))
      .where('channel_id', '=', channelId)
      .where('ended_at', 'is not', null)
      .orderBy('ended_at', 'desc')
      .limit(1)
      .executeTakeFirst();
    return row ? fromRow(row) : null;
  }

  /** A member's games that have a result, newest first. */
  async history(userId: string, offset: number, limit: number): Promise<Game[]> {
    const page = this.db
      .selectFrom('results')
      .select('game_id')
      .where('user_id', '=', userId)
      .orderBy('ended_at', 'desc')
      .orderBy('game_id', 'desc')
      .limit(limit)
      .offset(offset);
    const rows = await this.select()
      .where('id', 'in', page)
      .orderBy('ended_at', 'desc')
      .orderBy('id', 'desc')
      .execute();
    return rows.map((row) => fromRow(row).game);
  }

  /** `exists` means that this game, or another rematch of the same game, is there already. `shard` overrides the server's. */
  create(stored: Stored, dueAt: number, now: number, shard?: number): Promise<'created' | 'exists' | SeatRefusal> {
    const { game } = stored;
    return this.withSeating(async (transaction) => {
      const inserted = await transaction
        .insertInto('games')
        .values(toRow(stored, dueAt, shard))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!inserted.numInsertedOrUpdatedRows) return 'exists';
      await this.seats.take(transaction, game, game.players[0]);
      await transaction
        .insertInto('places')
        .values({ id: placeOf(game), active_at: now, settings: null })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return 'created';
    });
  }

  /** Writes `changed` only if `before` is still what is stored, together with any seats, result and ratings. */
  async save(before: Game, changed: Game, dueAt: number): Promise<Game | 'conflict' | SeatRefusal> {
    const game = { ...changed, version: before.version + 1 };
    const begins = !hasBegun(before) && hasBegun(game);
    const ends = !before.outcome && game.outcome !== null;
    const { id, version, deadline } = game;
    const change = { id, expected: before.version, version, state: stateOf(game), deadline, due_at: dueAt };
    if (!begins && !ends)
      return (await this.connection.write(this.updateState(change))).numAffectedRows ? game : 'conflict';

    const update = this.updatePhase({ ...change, guest_id: game.players[1], ended_at: game.endedAt });
    if (ends) return this.finish(game, update);
    return this.withSeating(async (transaction) => {
      if (!(await transaction.executeQuery(update)).numAffectedRows) return 'conflict';
      await this.seats.take(transaction, game, game.players[1]);
      return game;
    });
  }

  /**
   * Records an attempt to show a game. If another process has changed the game meanwhile, our edit may have landed
   * after its own, so the game falls due at once.
   */
  async saveBoard({ game, board }: Stored, dueAt: number | null, now: number): Promise<void> {
    const change = { id: game.id, expected: game.version, board: JSON.stringify(board), due_at: dueAt };
    if ((await this.connection.write(this.updateBoard(change))).numAffectedRows) return;
    await this.db.updateTable('games').set({ board: change.board, due_at: now }).where('id', '=', game.id).execute();
  }

  async loadReview(id: string): Promise<Review | null> {
    const row = await this.db.selectFrom('games').select('review').where('id', '=', id).executeTakeFirst();
    return row?.review ? JSON.parse(row.review) : null;
  }

  async saveReview(id: string, review: Review): Promise<void> {
    await this.db.updateTable('games').set('review', JSON.stringify(review)).where('id', '=', id).execute();
  }

  private select(): GameQuery {
    return this.db.selectFrom('games').select(GAME_COLUMNS);
  }

  private async ofMember(userId: string, narrow: (query: GameQuery) => GameQuery): Promise<Stored[]> {
    const hosted = narrow(this.select().where('host_id', '=', userId));
    const rows = await hosted.unionAll(narrow(this.select().where('guest_id', '=', userId))).execute();
    return rows.map(fromRow);
  }

  private async finish(game: Game, update: CompiledQuery): Promise<Game | 'conflict'> {
    const { locks, settle } = this.results.ranking(game);
    let finished = game;
    const isCommitted = await this.connection.transact({
      first: [update, ...locks],
      second: ([updated, ...locked]) => {
        if (!updated.numAffectedRows) return null;
        const { updates, ratingChanges } = settle(locked);
        if (ratingChanges) {
          finished = { ...game, ratingChanges };
          updates.push(
            this.db.updateTable('games').set('state', stateOf(finished)).where('id', '=', game.id).compile(),
          );
        }
        return [...this.seats.vacating(game), ...this.results.inserting(game), ...updates];
      },
    });
    return isCommitted ? finished : 'conflict';
  }

  private async withSeating<T>(work: (transaction: Db) => Promise<T>): Promise<T | SeatRefusal> {
    try {
      return await this.db.transaction().execute(work);
    } catch (error) {
      if (error instanceof NoSeat) return error.refusal;
      throw error;
    }
  }
}
