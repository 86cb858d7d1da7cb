import type { SelectQueryBuilder } from 'kysely';
import type { Review } from '../computer/index.js';
import { LIMITS } from '../game/challenge.js';
import { type Game, hasBegun, memberSeats } from '../game/game.js';
import { recordResult } from './results.js';
import { fromRow, GAME_COLUMNS, type GameRow, placeOf, type Stored, stateOf, toRow } from './rows.js';
import type { Db, Schema } from './schema.js';

export type SeatRefusal = 'seat-taken' | 'too-many-games' | 'too-many-challenges';

/** Thrown to roll a transaction back. */
class NoSeat extends Error {
  constructor(readonly refusal: SeatRefusal) {
    super(refusal);
  }
}

type GameQuery = SelectQueryBuilder<Schema, 'games', GameRow>;

export class Games {
  constructor(private readonly db: Db) {}

  load(id: string): Promise<Stored | null> {
    return this.first(this.select().where('id', '=', id));
  }

  async seatedGameId(userId: string, channelId: string): Promise<string | null> {
    const seat = await this.db
      .selectFrom('seats')
      .select('game_id')
      .where('user_id', '=', userId)
      .where('channel_id', '=', channelId)
      .executeTakeFirst();
    return seat?.game_id ?? null;
  }

  openRematchOf(id: string): Promise<Stored | null> {
    return this.first(this.select().where('rematch_of', '=', id).where('ended_at', 'is', null));
  }

  /** A member's open games and challenges, made and received, in every channel. */
  openGamesOf(userId: string): Promise<Stored[]> {
    return this.ofMember(userId, (query) => query.where('ended_at', 'is', null));
  }

  endedSince(userId: string, since: number): Promise<Stored[]> {
    return this.ofMember(userId, (query) => query.where('ended_at', '>', since));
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

  /** `exists` means that this game, or another rematch of the same game, is there already. */
  create(stored: Stored, dueAt: number, now: number): Promise<'created' | 'exists' | SeatRefusal> {
    const { game } = stored;
    return this.withSeating(async (transaction) => {
      const inserted = await transaction
        .insertInto('games')
        .values(toRow(stored, dueAt))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!inserted.numInsertedOrUpdatedRows) return 'exists';
      await takeSeat(transaction, game, game.players[0]);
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
    const write = async (db: Db, columns: Partial<Schema['games']>): Promise<boolean> => {
      const { numUpdatedRows } = await db
        .updateTable('games')
        .set({ version: game.version, state: stateOf(game), deadline: game.deadline, due_at: dueAt, ...columns })
        .where('id', '=', game.id)
        .where('version', '=', before.version)
        .executeTakeFirst();
      return numUpdatedRows > 0;
    };
    if (!begins && !ends) return (await write(this.db, {})) ? game : 'conflict';

    return this.withSeating(async (transaction) => {
      const columns = begins ? { guest_id: game.players[1] } : { ended_at: game.endedAt };
      if (!(await write(transaction, columns))) return 'conflict';
      if (ends) return finish(transaction, game);
      await takeSeat(transaction, game, game.players[1]);
      return game;
    });
  }

  /**
   * Records an attempt to show a game. If another process has changed the game meanwhile, our edit may have landed
   * after its own, so the game falls due at once.
   */
  async saveBoard({ game, board }: Stored, dueAt: number | null, now: number): Promise<void> {
    const update = this.db.updateTable('games').set('board', JSON.stringify(board)).where('id', '=', game.id);
    const { numUpdatedRows } = await update.set('due_at', dueAt).where('version', '=', game.version).executeTakeFirst();
    if (numUpdatedRows === 0n) await update.set('due_at', now).execute();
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

  private async first(query: GameQuery): Promise<Stored | null> {
    const row = await query.executeTakeFirst();
    return row ? fromRow(row) : null;
  }

  private async ofMember(userId: string, narrow: (query: GameQuery) => GameQuery): Promise<Stored[]> {
    const hosted = narrow(this.select().where('host_id', '=', userId));
    const rows = await hosted.unionAll(narrow(this.select().where('guest_id', '=', userId))).execute();
    return rows.map(fromRow);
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

/** Which limit a member's other open games leave no room under. */
function limitReached(others: readonly Game[], wantsChallenge: boolean): SeatRefusal | null {
  const challenges = others.filter((game) => !hasBegun(game));
  if (wantsChallenge && challenges.length >= LIMITS.challenges) return 'too-many-challenges';
  return others.length >= LIMITS.games ? 'too-many-games' : null;
}

async function takeSeat(transaction: Db, game: Game, userId: string): Promise<void> {
  const inserted = await transaction
    .insertInto('seats')
    .values({ user_id: userId, channel_id: game.channelId, game_id: game.id })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!inserted.numInsertedOrUpdatedRows) throw new NoSeat('seat-taken');
  const otherSeats = transaction
    .selectFrom('seats')
    .select('game_id')
    .where('user_id', '=', userId)
    .where('game_id', '!=', game.id);
  const rows = await transaction.selectFrom('games').select(GAME_COLUMNS).where('id', 'in', otherSeats).execute();
  const refusal = limitReached(
    rows.map((row) => fromRow(row).game),
    !hasBegun(game),
  );
  if (refusal) throw new NoSeat(refusal);
}

async function finish(transaction: Db, game: Game): Promise<Game> {
  const members = memberSeats(game).map((seat) => game.players[seat]);
  await transaction
    .deleteFrom('seats')
    .where('user_id', 'in', members)
    .where('channel_id', '=', game.channelId)
    .where('game_id', '=', game.id)
    .execute();
  const ratingChanges = await recordResult(transaction, game);
  if (!ratingChanges) return game;
  const rated = { ...game, ratingChanges };
  await transaction.updateTable('games').set('state', stateOf(rated)).where('id', '=', game.id).execute();
  return rated;
}
