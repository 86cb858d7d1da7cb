// Who is in an open game. Seats change only inside the transaction that begins or ends that game.
import { type CompiledQuery, type SelectQueryBuilder, sql } from 'kysely';
import { type Db, precompile, type Schema } from '../database/index.js';
import { LIMITS } from '../game/challenge.js';
import { type Game, hasBegun } from '../game/game.js';
import { isAgainstComputer, seatedMembers } from '../game/state.js';
import { fromRow, GAME_COLUMNS } from './rows.js';

export type SeatRefusal = 'seat-taken' | 'too-many-games' | 'too-many-challenges';

/** Thrown to roll a transaction back. */
export class Rollback extends Error {
  constructor(readonly reason: SeatRefusal | 'conflict') {
    super(reason);
  }
}

export class Seats {
  readonly vacate;

  constructor(private readonly db: Db) {
    this.vacate = precompile((seat: Pick<Schema['seats'], 'user_id' | 'game_id'>) =>
      db.deleteFrom('seats').where('user_id', '=', seat.user_id).where('game_id', '=', seat.game_id),
    );
  }

  async gameIdOf(userId: string, channelId: string): Promise<string | null> {
    const seat = await this.db
      .selectFrom('seats')
      .select('game_id')
      .where('user_id', '=', userId)
      .where('channel_id', '=', channelId)
      .executeTakeFirst();
    return seat?.game_id ?? null;
  }

  /** The member's own games in the channel, and any that they were assigned there. */
  async gameIdsOf(userId: string, channelId: string): Promise<string[]> {
    const seats = await seatsOf(this.db, userId);
    return seats.filter((seat) => seat.channel_id.split(':')[0] === channelId).map((seat) => seat.game_id);
  }

  async blockingGameId(userId: string, channelId: string, wantsComputer: boolean): Promise<string | null> {
    const beside = wantsComputer ? await this.gameIdOf(userId, besideKey(channelId)) : null;
    return beside ?? this.gameIdOf(userId, channelId);
  }

  /** As a subquery. An assigned seat's key ends in its game's id. */
  assignedGameIds(): SelectQueryBuilder<Schema, 'seats', { game_id: string }> {
    return this.db.selectFrom('seats').select('game_id').where('channel_id', 'like', sql<string>`'%:' || game_id`);
  }

  /** The limits come first, so that nobody is invited to give up a game for one that they could not start. */
  async take(transaction: Db, game: Game, userId: string): Promise<void> {
    const seats = await seatsOf(transaction, userId);
    const { channelId } = game.destination;
    const elsewhere = seats.filter(
      (seat) => seat.channel_id !== channelId && !seat.channel_id.endsWith(`:${seat.game_id}`),
    );
    if (!game.policy.isAssigned) await checkLimits(transaction, game, elsewhere);
    const inserted = await transaction
      .insertInto('seats')
      .values({ user_id: userId, channel_id: await seatKey(transaction, game, seats), game_id: game.id })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!inserted.numInsertedOrUpdatedRows) throw new Rollback('seat-taken');
  }

  vacating(game: Game): CompiledQuery[] {
    return seatedMembers(game).map(({ userId }) => this.vacate({ user_id: userId, game_id: game.id }));
  }
}

type SeatRow = Schema['seats'];

function seatsOf(db: Db, userId: string): Promise<SeatRow[]> {
  return db.selectFrom('seats').selectAll().where('user_id', '=', userId).execute();
}

async function challengesAmong(transaction: Db, seats: readonly SeatRow[]): Promise<number> {
  if (seats.length === 0) return 0;
  const ids = seats.map((seat) => seat.game_id);
  const rows = await transaction.selectFrom('games').select(GAME_COLUMNS).where('id', 'in', ids).execute();
  return rows.map(fromRow).filter((game) => typeof game !== 'string' && !hasBegun(game)).length;
}

async function checkLimits(transaction: Db, game: Game, others: readonly SeatRow[]): Promise<void> {
  const mayHaveTooMany = !hasBegun(game) && others.length >= LIMITS.challenges;
  if (mayHaveTooMany && (await challengesAmong(transaction, others)) >= LIMITS.challenges) {
    throw new Rollback('too-many-challenges');
  }
  if (others.length >= LIMITS.games) throw new Rollback('too-many-games');
}

function besideKey(channelId: string): string {
  return `${channelId}:beside`;
}

/**
 * The seat's `channel_id`. An assigned game has a seat apart, so that no other game in the channel stands in its way. So has a
 * game against the computer while the member's challenge waits. That seat is in the way only of another such game.
 */
async function seatKey(transaction: Db, game: Game, held: readonly SeatRow[]): Promise<string> {
  const { channelId } = game.destination;
  if (game.policy.isAssigned) return `${channelId}:${game.id}`;
  if (!isAgainstComputer(game)) return channelId;
  const here = held.filter((seat) => seat.channel_id === channelId);
  const isBeside =
    held.some((seat) => seat.channel_id === besideKey(channelId)) || (await challengesAmong(transaction, here)) > 0;
  return isBeside ? besideKey(channelId) : channelId;
}
