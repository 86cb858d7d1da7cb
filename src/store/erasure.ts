// Deleting data: a member's on request, a server's after long disuse.
import { sql } from 'kysely';
import { ANYONE, ERASED } from '../game/game.js';
import type { Connection, Db } from './schema.js';

/** Small enough that a SQLite delete holds the event loop for only a moment. */
const GAMES_A_BATCH = 200;

export class Erasure {
  private readonly db: Db;

  constructor(private readonly connection: Connection) {
    this.db = connection.db;
  }

  /** Erases a member whose games have all ended; false if one is open. Games that no other member played go whole. */
  async forget(userId: string, botId: string): Promise<boolean> {
    const isErased = await this.db.transaction().execute(async (transaction) => {
      const theirs = sql<boolean>`(host_id = ${userId} or guest_id = ${userId})`;
      const games = transaction.selectFrom('games').select('id').where(theirs);
      if (await games.where('ended_at', 'is', null).executeTakeFirst()) return false;

      await transaction.deleteFrom('results').where('user_id', '=', userId).execute();
      await transaction.deleteFrom('standings').where('user_id', '=', userId).execute();
      await transaction.updateTable('results').set('opponent_id', ERASED).where('game_id', 'in', games).execute();
      const ended = sql<boolean>`${theirs} and ended_at is not null`;
      const isSolitary = sql<boolean>`(host_id = ${ERASED} or guest_id in (${ERASED}, ${ANYONE}, ${botId}))`;
      const deleted = await transaction
        .deleteFrom('games')
        .where(ended)
        .where(isSolitary)
        .returning(['place_id', 'guild_id'])
        .execute();
      // The id of a DM channel points to the member too.
      for (const id of new Set(deleted.filter((game) => game.guild_id === null).map((game) => game.place_id))) {
        const inUse = await transaction
          .selectFrom('games')
          .select('id')
          .where('place_id', '=', id)
          .limit(1)
          .executeTakeFirst();
        if (!inUse) await transaction.deleteFrom('places').where('id', '=', id).execute();
      }
      for (const column of ['host_id', 'guest_id'] as const) {
        await transaction.updateTable('games').set(column, ERASED).where(ended).where(column, '=', userId).execute();
      }
      return true;
    });
    await this.connection.flush();
    return isErased;
  }

  /** Does one batch of the work on places with no game since `cutoff`; false when none is left. */
  retireIdlePlace(cutoff: number, now: number): Promise<boolean> {
    return this.db.transaction().execute(async (transaction) => {
      const idle = transaction.selectFrom('places').select('id').where('active_at', '<', cutoff);
      const place = await idle.orderBy('active_at').limit(1).executeTakeFirst();
      if (!place) return false;

      const games = transaction.selectFrom('games').select(['id', 'ended_at']).where('place_id', '=', place.id);
      const recent =
        (await games.where('ended_at', 'is', null).limit(1).executeTakeFirst()) ??
        (await games.where('ended_at', '>=', cutoff).orderBy('ended_at', 'desc').limit(1).executeTakeFirst());
      if (recent) {
        const activeAt = recent.ended_at ?? now;
        await transaction.updateTable('places').set('active_at', activeAt).where('id', '=', place.id).execute();
        return true;
      }

      const ids = (await games.where('ended_at', '<', cutoff).limit(GAMES_A_BATCH).execute()).map(({ id }) => id);
      if (ids.length > 0) {
        await transaction.deleteFrom('results').where('game_id', 'in', ids).execute();
        await transaction.deleteFrom('games').where('id', 'in', ids).execute();
      }
      if (ids.length < GAMES_A_BATCH) {
        await transaction.deleteFrom('standings').where('place_id', '=', place.id).execute();
        await transaction.deleteFrom('places').where('id', '=', place.id).execute();
      }
      return true;
    });
  }
}
