// Who is in an open game. Seats change only inside the transaction that begins or ends that game.
import type { CompiledQuery } from 'kysely';
import { type Db, precompile, type Schema } from '../database/index.js';
import { LIMITS } from '../game/challenge.js';
import { type Game, hasBegun } from '../game/game.js';
import { seatedMembers } from '../game/state.js';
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
    this.vacate = precompile((seat: Schema['seats']) =>
      db
        .deleteFrom('seats')
        .where('user_id', '=', seat.user_id)
        .where('channel_id', '=', seat.channel_id)
        .where('game_id', '=', seat.game_id),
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

  /** The member's own game in the channel, and any that they were assigned there. */
  async gameIdsOf(userId: string, channelId: string): Promise<string[]> {
    const seats = await this.db
      .selectFrom('seats')
      .select(['channel_id', 'game_id'])
      .where('user_id', '=', userId)
      .execute();
    return seats.filter((seat) => seat.channel_id.split(':')[0] === channelId).map((seat) => seat.game_id);
  }

  /** The limits come first, so that nobody is invited to give up a game for one that they could not start. */
  async take(transaction: Db, game: Game, userId: string): Promise<void> {
    if (!game.policy.isAssigned) await this.checkLimits(transaction, game, userId);
    const inserted = await transaction
      .insertInto('seats')
      .values(seatRow(game, userId))
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!inserted.numInsertedOrUpdatedRows) throw new Rollback('seat-taken');
  }

  vacating(game: Game): CompiledQuery[] {
    return seatedMembers(game).map(({ userId }) => this.vacate(seatRow(game, userId)));
  }

  private async checkLimits(transaction: Db, game: Game, userId: string): Promise<void> {
    const elsewhere = transaction
      .selectFrom('seats')
      .select('game_id')
      .where('user_id', '=', userId)
      .where('channel_id', '!=', game.destination.channelId);
    const others = (await elsewhere.execute()).map((seat) => seat.game_id);
    if (!hasBegun(game) && others.length >= LIMITS.challenges) {
      const rows = await transaction.selectFrom('games').select(GAME_COLUMNS).where('id', 'in', others).execute();
      const challenges = rows.map(fromRow).filter((other) => typeof other !== 'string' && !hasBegun(other));
      if (challenges.length >= LIMITS.challenges) throw new Rollback('too-many-challenges');
    }
    if (others.length >= LIMITS.games) throw new Rollback('too-many-games');
  }
}

/** An assigned game has a seat apart, so that no other game in the channel stands in its way. */
function seatRow({ id, destination, policy }: Game, userId: string): Schema['seats'] {
  const channel = policy.isAssigned ? `${destination.channelId}:${id}` : destination.channelId;
  return { user_id: userId, channel_id: channel, game_id: id };
}
