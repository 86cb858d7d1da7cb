import { type CompiledQuery, type SelectQueryBuilder, sql } from 'kysely';
import { addPlace, type Database, type Db, placeOf, precompile, type Schema } from '../../../database/index.js';
import { type Game, isOpen, type Over, type Unplayed } from '../../../game/game.js';
import { seatedMembers } from '../../../game/state.js';
import type { Log } from '../../../log.js';
import { Results } from '../../ratings/index.js';
import type { Delivery, LoadedGame, SavedGame } from '../saved-game.js';
import { boardColumn, boardFragment, changingColumns, GAME_COLUMNS, type GameRow, toRow } from './rows.js';
import { NoSeat, type SeatRefusal, Seats } from './seats.js';
import { readRow, setAside } from './set-aside.js';

type GameQuery = SelectQueryBuilder<Schema, 'games', GameRow>;
/** A write to a game that must still be at version `expected`. */
type Guarded<Column extends keyof Schema['games']> = Pick<Schema['games'], 'id' | Column> & { expected: number };
type Change = Guarded<'version' | 'state' | 'deadline' | 'due_at'>;

const PAIRS_GAMES_READ = 30;

export class Games {
  private readonly db: Db;
  private readonly seats: Seats;
  private readonly results: Results;
  private readonly selectOne;
  private readonly updateState;
  private readonly updatePhase;
  private readonly updateDelivery;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
    private readonly now: () => number,
  ) {
    const { db } = database;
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
    // With `like`, SQLite would plan the statement afresh for every pattern.
    this.updateDelivery = precompile((change: Guarded<'board' | 'due_at'> & { known: string }) =>
      guarded(change)
        .where(sql<boolean>`replace(board, ${change.known}, '') != board`)
        .set({ board: change.board, due_at: change.due_at }),
    );
  }

  async load(id: string): Promise<LoadedGame | null> {
    return this.read(await this.database.readOne(this.selectOne({ id })));
  }

  /** Those of `ids` that exist, in any order. */
  async loadAll(ids: readonly string[]): Promise<SavedGame[]> {
    return this.readAll(ids.length > 0 ? await this.select().where('id', 'in', ids).execute() : []);
  }

  /** Those of `ids` that were played to an end, in that order. */
  async loadFinished(ids: readonly string[]): Promise<Over[]> {
    const finished = (await this.loadAll(ids)).map(({ game }) => game).filter((game) => game.phase === 'over');
    return finished.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }

  seatedGameId(userId: string, channelId: string): Promise<string | null> {
    return this.seats.gameIdOf(userId, channelId);
  }

  /** The game that a member's command means. Beside a tournament's, it is the one whose board is lowest in the channel. */
  async commandedGameId(userId: string, channelId: string): Promise<string | null> {
    const ids = await this.seats.gameIdsOf(userId, channelId);
    if (ids.length < 2) return ids[0] ?? null;
    const boardOf = ({ delivery }: SavedGame): bigint => BigInt(delivery.messageId ?? 0);
    return (await this.loadAll(ids)).sort((a, b) => Number(boardOf(b) - boardOf(a)))[0]?.game.id ?? null;
  }

  /** The member's own game in the channel, and any that tournaments have put there. */
  async openGamesIn(userId: string, channelId: string): Promise<Game[]> {
    return (await this.loadAll(await this.seats.gameIdsOf(userId, channelId))).map(({ game }) => game);
  }

  /** For a seat whose game is gone. */
  freeSeat(userId: string, channelId: string, gameId: string): Promise<unknown> {
    return this.database.write(this.seats.vacate({ user_id: userId, channel_id: channelId, game_id: gameId }));
  }

  async openRematchOf(id: string): Promise<Game | null> {
    const row = await this.select().where('rematch_of', '=', id).where('ended_at', 'is', null).executeTakeFirst();
    return (await this.read(row))?.game ?? null;
  }

  /** A member's open games and challenges, made and received, in every channel. */
  openGamesOf(userId: string): Promise<SavedGame[]> {
    return this.ofMember(userId, (query) => query.where('ended_at', 'is', null));
  }

  async endedSince(userId: string, since: number): Promise<Game[]> {
    return (await this.ofMember(userId, (query) => query.where('ended_at', '>', since))).map(({ game }) => game);
  }

  /** The ended rematches of a game that `userId` played. */
  async pastRematchesOf({ id, endedAt }: Over, userId: string): Promise<Game[]> {
    const narrow = (query: GameQuery): GameQuery => query.where('ended_at', '>=', endedAt).where('rematch_of', '=', id);
    return (await this.ofMember(userId, narrow)).map(({ game }) => game);
  }

  /** Two members' latest ended games with each other, oldest first, and then their open ones. */
  async latestBetween(one: string, other: string): Promise<Game[]> {
    const rows: GameRow[] = [];
    for (const [host, guest] of [
      [one, other],
      [other, one],
    ]) {
      const pair = this.select().where('host_id', '=', host).where('guest_id', '=', guest);
      const ended = pair.where('ended_at', 'is not', null).orderBy('ended_at', 'desc').limit(PAIRS_GAMES_READ);
      rows.push(...(await ended.execute()), ...(await pair.where('ended_at', 'is', null).execute()));
    }
    const endOf = (row: GameRow): number => row.ended_at ?? Number.MAX_SAFE_INTEGER;
    return (await this.readAll(rows.sort((a, b) => endOf(a) - endOf(b)))).map(({ game }) => game);
  }

  async lastEndedIn(userId: string, channelId: string): Promise<SavedGame | null> {
    const row = await this.select()
      .where((game) => game.or([game('host_id', '=', userId), game('guest_id', '=', userId)]))
      .where('channel_id', '=', channelId)
      .where('ended_at', 'is not', null)
      .orderBy('ended_at', 'desc')
      .limit(1)
      .executeTakeFirst();
    return this.read(row);
  }

  /** `exists` means that this game, or another rematch of the same game, is there already. `shard` overrides the server's. */
  create(saved: SavedGame, dueAt: number, now: number, shard?: number): Promise<'created' | 'exists' | SeatRefusal> {
    const { game } = saved;
    return this.withSeating(async (transaction) => {
      const inserted = await transaction
        .insertInto('games')
        .values(toRow(saved, dueAt, shard))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!inserted.numInsertedOrUpdatedRows) return 'exists';
      for (const { userId } of seatedMembers(game)) await this.seats.take(transaction, game, userId);
      await addPlace(transaction, placeOf(game.destination), now);
      return 'created';
    });
  }

  /** Writes `changed` only if `before` is still what is stored, together with any seats, result and ratings. */
  async save(before: Game, changed: Game, dueAt: number): Promise<Game | 'conflict' | SeatRefusal> {
    const game = { ...changed, version: before.version + 1 };
    const change = { id: game.id, expected: before.version, due_at: dueAt, ...changingColumns(game) };
    if (game.phase === before.phase) {
      return (await this.database.write(this.updateState(change))).numAffectedRows ? game : 'conflict';
    }
    const update = this.updatePhase(change);
    if (!isOpen(game)) return this.finish(game, update);
    return this.withSeating(async (transaction) => {
      if (!(await transaction.executeQuery(update)).numAffectedRows) return 'conflict';
      for (const { userId } of seatedMembers(game).slice(1)) await this.seats.take(transaction, game, userId);
      return game;
    });
  }

  /**
   * Records an attempt to show a game, which began with the board `knownId`. If another process has changed the game or
   * moved its board meanwhile, our edit may have landed after its own, so the game falls due at once. Of two new boards the
   * later one stays, and the other is returned.
   */
  async saveDelivery(
    { game, delivery }: SavedGame,
    knownId: string | null,
    dueAt: number | null,
  ): Promise<Delivery | null> {
    const known = boardFragment(knownId);
    const change = { id: game.id, expected: game.version, known, board: boardColumn(delivery), due_at: dueAt };
    if ((await this.database.write(this.updateDelivery(change))).numAffectedRows) return null;
    for (;;) {
      const row = await this.database.readOne(this.selectOne({ id: game.id }));
      const theirs = await this.read(row);
      if (!row || !theirs) return null;
      const hasMoved = BigInt(theirs.delivery.messageId ?? 0) > BigInt(delivery.messageId ?? 0);
      const [kept, older] = hasMoved ? [theirs.delivery, delivery] : [delivery, theirs.delivery];
      // A new version leaves every board behind, and sends the other process's own record this way too.
      const { version } = theirs.game;
      const { numUpdatedRows } = await this.db
        .updateTable('games')
        .set({ board: boardColumn(kept), due_at: this.now(), version: version + 1 })
        .where('id', '=', game.id)
        .where('version', '=', version)
        .where('board', '=', row.board)
        .executeTakeFirst();
      const isSpare = older.messageId !== null && older.messageId !== knownId && older.messageId !== kept.messageId;
      if (numUpdatedRows > 0) return isSpare ? older : null;
    }
  }

  /** A new version leaves each game's board behind, for the sweep to draw again. */
  async outdateBoards(ids: readonly string[]): Promise<void> {
    const outdate = (id: string): CompiledQuery =>
      this.db
        .updateTable('games')
        .set((game) => ({ version: game('version', '+', 1), due_at: this.now() }))
        .where('id', '=', id)
        .where('fault', 'is', null)
        .compile();
    await Promise.all(ids.map((id) => this.database.write(outdate(id))));
  }

  private select(): GameQuery {
    return this.db.selectFrom('games').select(GAME_COLUMNS).where('fault', 'is', null);
  }

  /** A row that cannot be read is set aside, and from then on there is no such game. */
  private read(row: GameRow | undefined): LoadedGame | null | Promise<null> {
    if (!row) return null;
    const saved = readRow(row);
    if (typeof saved !== 'string') return { game: saved.game, delivery: saved.delivery, shardKey: row.shard_key };
    return setAside(this.db, row, saved, this.now()).then(() => {
      this.log.error({ game: row.id, error: saved }, 'A stored game cannot be read, and was set aside');
      return null;
    });
  }

  private async readAll(rows: GameRow[]): Promise<SavedGame[]> {
    return (await Promise.all(rows.map((row) => this.read(row)))).filter((saved) => saved !== null);
  }

  private async ofMember(userId: string, narrow: (query: GameQuery) => GameQuery): Promise<SavedGame[]> {
    const hosted = narrow(this.select().where('host_id', '=', userId));
    const rows = await hosted.unionAll(narrow(this.select().where('guest_id', '=', userId))).execute();
    return this.readAll(rows);
  }

  private async finish(game: Unplayed | Over, update: CompiledQuery): Promise<Game | 'conflict'> {
    const scoring = game.phase === 'over' ? this.results.scoring(game) : null;
    let finished = game;
    const isCommitted = await this.database.transact({
      first: [update, ...(scoring?.locks ?? [])],
      second: ([updated, ...locked]) => {
        if (!updated.numAffectedRows) return null;
        const { writes = [], ratingChanges } = scoring?.complete(locked) ?? {};
        if (ratingChanges && game.phase === 'over') {
          finished = { ...game, ratingChanges };
          const { state } = changingColumns(finished);
          writes.push(this.db.updateTable('games').set({ state }).where('id', '=', game.id).compile());
        }
        return [...this.seats.vacating(game), ...writes];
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
