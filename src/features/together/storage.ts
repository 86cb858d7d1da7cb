// Writing `crowds` and `votes`. The referee and the board read them through store/votes.ts.
import { sql } from 'kysely';
import { type Database, type Db, ERASED_ID, type Schema } from '../../database/index.js';
import { idAt } from '../../discord/clock.js';
import type { Vote } from '../../game/crowd.js';
import type { Playing } from '../../game/game.js';
import { outdate, outdatingBy } from '../../live/storage.js';
import { hourly, type Needs, type SweepJob } from '../../services.js';
import { BOARDS } from '../../store/saved-game.js';
import { choiceColumn } from '../../store/votes.js';
import { DAY, SECOND } from '../../time.js';

const GAMES_A_BATCH = 20;

export async function addCrowd(db: Db, gameId: string, starterId: string): Promise<void> {
  await db
    .insertInto('crowds')
    .values({ game_id: gameId, starter_id: starterId, counted_turn: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function isStarter(db: Db, gameId: string, userId: string): Promise<boolean> {
  const crowd = await db.selectFrom('crowds').select('starter_id').where('game_id', '=', gameId).executeTakeFirst();
  return crowd?.starter_id === userId;
}

export function latestVote(db: Db, gameId: string, userId: string): Promise<Schema['votes'] | undefined> {
  const own = db.selectFrom('votes').selectAll().where('user_id', '=', userId);
  return own.where('game_id', '=', gameId).executeTakeFirst();
}

/**
 * `unchanged` means that the member's stored vote is the same, or is from a later interaction. The board is made due in a
 * second, which leaves time for this click to redraw it instead.
 */
export async function castVote(
  { db, transact }: Database,
  { id: gameId, turn: { number: turn } }: Playing,
  { userId, interactionId, vote }: { userId: string; interactionId: string; vote: Vote },
  now: number,
): Promise<'stored' | 'unchanged' | 'closed'> {
  const row = { game_id: gameId, turn, choice: choiceColumn(vote) };
  // A move keeps the time at which it was first named for as long as anyone votes for it.
  const firstNamed = db
    .selectFrom('votes')
    .select(sql<string>`coalesce(min(named_in), ${interactionId})`.as('first'))
    .where(({ and }) => and(row));
  const storing = db
    .insertInto('votes')
    .values({ ...row, user_id: userId, cast_in: interactionId, named_in: firstNamed.$asScalar() })
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'game_id'])
        .doUpdateSet(({ ref }) => ({ ...row, cast_in: interactionId, named_in: ref('excluded.named_in') }))
        .where('votes.cast_in', '<', interactionId)
        .where(({ or, eb }) => or([eb('votes.turn', '!=', turn), eb('votes.choice', '!=', row.choice)])),
    );
  // This changes nothing. It locks the row that closes the turn, and finds out whether that has happened.
  const whileOpen = db
    .updateTable('crowds')
    .set('counted_turn', ({ ref }) => ref('counted_turn'))
    .where('game_id', '=', gameId)
    .where('counted_turn', '<', turn);
  let isOpen = false;
  const isStored = await transact({
    first: [storing.compile(), whileOpen.compile()],
    second: ([stored, open]) => {
      isOpen = Boolean(open.numAffectedRows);
      const board = { topic: BOARDS, id: gameId };
      return isOpen && stored.numAffectedRows ? [outdatingBy(db, board, now + SECOND).compile()] : null;
    },
  });
  return isStored ? 'stored' : isOpen ? 'unchanged' : 'closed';
}

/** The boards that may count or name their vote are drawn again. */
export async function eraseMember(transaction: Db, userId: string): Promise<void> {
  const votedIn = await transaction
    .selectFrom('votes')
    .innerJoin('games', 'games.id', 'game_id')
    .select('game_id')
    .where('user_id', '=', userId)
    .where('ended_at', 'is', null)
    .execute();
  await transaction.deleteFrom('votes').where('user_id', '=', userId).execute();
  await transaction.updateTable('crowds').set('starter_id', ERASED_ID).where('starter_id', '=', userId).execute();
  const ids = votedIn.map(({ game_id }) => game_id);
  if (ids.length > 0) await outdate(transaction, BOARDS, ids, 0);
}

/** Votes are of no use once the final board has been shown, so they go a day after their game. */
export function leftovers({ database: { db }, now }: Needs<'database' | 'now'>): SweepJob {
  return hourly(now, async () => {
    const cutoff = now() - DAY;
    const done = await db
      .selectFrom('crowds')
      .leftJoin('games', 'games.id', 'game_id')
      .select('game_id')
      .where('game_id', '<', idAt(cutoff))
      .where(({ or, eb }) => or([eb('games.id', 'is', null), eb('ended_at', '<', cutoff)]))
      .limit(GAMES_A_BATCH)
      .execute();
    for (const { game_id } of done) {
      await db.deleteFrom('votes').where('game_id', '=', game_id).execute();
      await db.deleteFrom('crowds').where('game_id', '=', game_id).execute();
    }
    return done.length === GAMES_A_BATCH;
  });
}
