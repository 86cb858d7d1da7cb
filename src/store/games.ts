import { SnowflakeUtil } from 'discord.js';
import { type CompiledQuery, type SelectQueryBuilder, sql } from 'kysely';
import { addPlace, type Database, type Db, placeOf, precompile, type Schema } from '../database/index.js';
import { type Destination, type Game, isOpen, type Over } from '../game/game.js';
import type { Policy } from '../game/policy.js';
import { seatedMembers, seatOf } from '../game/state.js';
import { deliveryColumns, MESSAGE_COLUMNS, type MessageRow, messageIn } from '../live/message.js';
import { putMessage, rowOf } from '../live/storage.js';
import type { Log } from '../log.js';
import { Results } from '../scoring/results.js';
import { readJson } from '../stored-json.js';
import { ANYONE_ID, fromRow, GAME_COLUMNS, type GameRow, toRow } from './rows.js';
import { BOARDS, NEW_VIEW, type SavedGame, STORED_VIEW } from './saved-game.js';
import { Rollback, type SeatRefusal, Seats } from './seats.js';
import { setAside } from './set-aside.js';

type JoinedRow = GameRow & MessageRow & Pick<Schema['messages'], 'view'>;
type GameQuery = SelectQueryBuilder<Schema, 'games' | 'messages', JoinedRow>;
/** A write to a game that must still be at version `expected`. */
type GameChange = Schema['games'] & { expected: number };
/** A write that leaves a game's board behind. */
type BoardChange = { id: string; view: string; due_at: number };

const PAIRS_GAMES_READ = 30;

function outdatingBoard(db: Db, { id, view, due_at }: BoardChange): ReturnType<typeof rowOf> {
  return rowOf(db, { topic: BOARDS, id }).set((row) => ({ revision: row('revision', '+', sql.lit(1)), view, due_at }));
}

export class Games {
  private readonly db: Db;
  private readonly seats: Seats;
  private readonly results: Results;
  private readonly selectOne;
  private readonly updateState;
  private readonly updatePhase;
  private readonly outdateBoard;
  private readonly outdateBoardAt;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
    private readonly now: () => number,
    /** Called once a game's end is stored. */
    private readonly onEnd?: (game: Over) => void,
  ) {
    const { db } = database;
    this.db = db;
    this.seats = new Seats(db);
    this.results = new Results(db);
    const updating = ({ id, expected, version, state }: GameChange) =>
      db.updateTable('games').where('id', '=', id).where('version', '=', expected).set({ version, state });
    this.selectOne = precompile(({ id }: { id: string }) => this.select().where('id', '=', id));
    // Naming an indexed column rewrites its index entries, so an ordinary move names as few as it can.
    this.updateState = precompile(updating);
    this.updatePhase = precompile((change: GameChange) =>
      updating(change).set({ guest_id: change.guest_id, ended_at: change.ended_at }),
    );
    this.outdateBoard = precompile((change: BoardChange) => outdatingBoard(db, change));
    this.outdateBoardAt = precompile((change: BoardChange & { revision: number }) =>
      outdatingBoard(db, change).where('revision', '=', change.revision),
    );
  }

  async load(id: string): Promise<SavedGame | null> {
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

  /** The game that keeps a member from entering another in the channel. */
  blockingGameId(userId: string, channelId: string, wantsComputer: boolean): Promise<string | null> {
    return this.seats.blockingGameId(userId, channelId, wantsComputer);
  }

  /** The game that a member's command means. If they have several there, it is the one that they used, or that was posted, last. */
  async commandedGameId(userId: string, channelId: string): Promise<string | null> {
    const lastSeen = ({ game, view, board: { delivery } }: SavedGame): number =>
      Math.max(view.usedAt[seatOf(game, userId) ?? 0], SnowflakeUtil.timestampFrom(delivery.messageId ?? '0'));
    return (await this.openGamesIn(userId, channelId)).sort((a, b) => lastSeen(b) - lastSeen(a))[0]?.game.id ?? null;
  }

  /** The member's own game in the channel, and any that they were assigned there. */
  async openGamesIn(userId: string, channelId: string): Promise<SavedGame[]> {
    return this.loadAll(await this.seats.gameIdsOf(userId, channelId));
  }

  /** The open game that the channel plays together. */
  async crowdGameIn({ guildId, channelId }: Destination): Promise<SavedGame | null> {
    const id = guildId && (await this.seats.gameIdOf(guildId, channelId));
    return id ? this.load(id) : null;
  }

  /** Those that anyone may accept, oldest first. */
  async openChallengesIn(destination: Destination): Promise<SavedGame[]> {
    const open = this.select().where('place_id', '=', placeOf(destination)).where('ended_at', 'is', null);
    const here = open.where('games.channel_id', '=', destination.channelId).where('guest_id', '=', ANYONE_ID);
    return this.readAll(await here.orderBy('id').execute());
  }

  /** The open games that were assigned, or that a crowd plays, on any server. */
  async openPublicGames(): Promise<SavedGame[]> {
    const ids = this.seats.assignedGameIds().unionAll(this.db.selectFrom('crowds').select('game_id'));
    return this.readAll(await this.select().where('id', 'in', ids).where('ended_at', 'is', null).execute());
  }

  /** For a seat whose game is gone. */
  freeSeat(userId: string, gameId: string): Promise<unknown> {
    return this.database.write(this.seats.vacate({ user_id: userId, game_id: gameId }));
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
    const rows: JoinedRow[] = [];
    for (const [host, guest] of [
      [one, other],
      [other, one],
    ]) {
      const pair = this.select().where('host_id', '=', host).where('guest_id', '=', guest);
      const ended = pair.where('ended_at', 'is not', null).orderBy('ended_at', 'desc').limit(PAIRS_GAMES_READ);
      rows.push(...(await ended.execute()), ...(await pair.where('ended_at', 'is', null).execute()));
    }
    const endOf = (game: Game): number => (isOpen(game) ? Number.MAX_SAFE_INTEGER : game.endedAt);
    return (await this.readAll(rows)).map(({ game }) => game).sort((a, b) => endOf(a) - endOf(b));
  }

  async lastEndedIn(userId: string, channelId: string): Promise<SavedGame | null> {
    const row = await this.select()
      .where((game) => game.or([game('host_id', '=', userId), game('guest_id', '=', userId)]))
      .where('games.channel_id', '=', channelId)
      .where('ended_at', 'is not', null)
      .orderBy('ended_at', 'desc')
      .limit(1)
      .executeTakeFirst();
    return this.read(row);
  }

  /** A `conflict` means that this game, or another rematch of the same game, is there already. */
  create({ game, view, board }: SavedGame, dueAt: number): Promise<'created' | 'conflict' | SeatRefusal> {
    return this.withSeating(async (transaction) => {
      const inserted = await transaction
        .insertInto('games')
        .values(toRow(game))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!inserted.numInsertedOrUpdatedRows) return 'conflict';
      for (const { userId } of seatedMembers(game)) await this.seats.take(transaction, game, userId);
      await putMessage(transaction, board, dueAt, JSON.stringify(view));
      await addPlace(transaction, placeOf(game.destination), this.now());
      return 'created';
    });
  }

  /**
   * Saves `next`, with any seats, result and ratings, unless someone has changed the game since `before` was loaded.
   * The board is then behind, and falls due at `dueAt` unless it is shown first.
   */
  async save(before: SavedGame, next: SavedGame, dueAt: number): Promise<SavedGame | 'conflict' | SeatRefusal> {
    const [{ game, view }, { revision, delivery }] = [next, next.board];
    const board = { ...next.board, revision: revision + 1 };
    const change = { id: game.id, revision, view: JSON.stringify(view), due_at: dueAt };
    const outdating =
      delivery !== before.board.delivery
        ? outdatingBoard(this.db, change).set(deliveryColumns(delivery)).where('revision', '=', revision).compile()
        : (game === before.game ? this.outdateBoardAt : this.outdateBoard)(change);
    if (game === before.game)
      return (await this.database.write(outdating)).numAffectedRows ? { game, view, board } : 'conflict';
    const isPlain = game.phase === before.game.phase && delivery === before.board.delivery;
    const saved = await this.saveGame(before.game, { ...game, version: before.game.version + 1 }, outdating, isPlain);
    return typeof saved === 'string' ? saved : { game: saved, view, board };
  }

  /** Does nothing if the game has changed since it was loaded. Its board looks the same, and is not drawn again. */
  async changePolicy(game: Game, change: Partial<Policy>): Promise<void> {
    const changed = { ...game, policy: { ...game.policy, ...change }, version: game.version + 1 };
    await this.database.write(this.updateState({ ...toRow(changed), expected: game.version }));
  }

  /** A cross join makes SQLite find the games first. With an inner join it may read every board instead. */
  private select(): GameQuery {
    return this.db
      .selectFrom('games')
      .crossJoin('messages')
      .where('topic', '=', sql.lit(BOARDS))
      .whereRef('subject_id', '=', 'id')
      .select([...GAME_COLUMNS, ...MESSAGE_COLUMNS, 'view'])
      .where('fault', 'is', null);
  }

  /** A row that cannot be read is set aside, and from then on there is no such game. */
  private read(row: JoinedRow | undefined): SavedGame | null | Promise<null> {
    if (!row) return null;
    const game = fromRow(row);
    if (typeof game !== 'string')
      return { game, view: readJson(STORED_VIEW, row.view) ?? NEW_VIEW, board: messageIn(row) };
    return setAside(this.db, row, game, this.now()).then(() => {
      this.log.error({ game: row.id, error: game }, 'A stored game cannot be read, and was set aside');
      return null;
    });
  }

  private async readAll(rows: JoinedRow[]): Promise<SavedGame[]> {
    return (await Promise.all(rows.map((row) => this.read(row)))).filter((saved) => saved !== null);
  }

  private async ofMember(userId: string, narrow: (query: GameQuery) => GameQuery): Promise<SavedGame[]> {
    const hosted = narrow(this.select().where('host_id', '=', userId));
    const rows = await hosted.unionAll(narrow(this.select().where('guest_id', '=', userId))).execute();
    return this.readAll(rows);
  }

  /** `isPlain` says that only the game's state and its board's view change, as with most moves. */
  private async saveGame(
    before: Game,
    game: Game,
    outdating: CompiledQuery,
    isPlain: boolean,
  ): Promise<Game | 'conflict' | SeatRefusal> {
    const isSamePhase = game.phase === before.phase;
    const change = Object.assign(toRow(game), { expected: before.version });
    const updates = [isSamePhase ? this.updateState(change) : this.updatePhase(change), outdating];
    if (isPlain) return (await this.database.updateBoth(updates[0], outdating)) ? game : 'conflict';
    if (!isSamePhase && isOpen(game)) return this.begin(game, updates);
    const scoring = !isSamePhase && game.phase === 'over' ? this.results.scoring(game) : null;
    let saved = game;
    const isCommitted = await this.database.transact({
      first: [...updates, ...(scoring?.locks ?? [])],
      second: ([ofGame, ofBoard, ...locked]) => {
        if (!ofGame.numAffectedRows || !ofBoard.numAffectedRows) return null;
        const { writes = [], ratingChanges } = scoring?.complete(locked) ?? {};
        if (ratingChanges && game.phase === 'over') {
          saved = { ...game, ratingChanges };
          writes.push(this.updateState(Object.assign(toRow(saved), { expected: game.version })));
        }
        return isSamePhase ? [] : [...this.seats.vacating(game), ...writes];
      },
    });
    if (isCommitted && scoring && saved.phase === 'over') this.onEnd?.(saved);
    return isCommitted ? saved : 'conflict';
  }

  /** The guest takes a seat, if their limits allow. */
  private begin(game: Game, updates: CompiledQuery[]): Promise<Game | 'conflict' | SeatRefusal> {
    return this.withSeating(async (transaction) => {
      for (const update of updates) {
        if (!(await transaction.executeQuery(update)).numAffectedRows) throw new Rollback('conflict');
      }
      for (const { userId } of seatedMembers(game).slice(1)) await this.seats.take(transaction, game, userId);
      return game;
    });
  }

  private async withSeating<T>(work: (transaction: Db) => Promise<T>): Promise<T | 'conflict' | SeatRefusal> {
    try {
      return await this.db.transaction().execute(work);
    } catch (error) {
      if (error instanceof Rollback) return error.reason;
      throw error;
    }
  }
}
