// Writes a finished game's result and standings, inside the transaction that ends it.
import { type Game, memberSeats, otherSeat, type RatingChange, type Seat } from '../game/game.js';
import {
  isProvisional,
  type Ladder,
  ladderOf,
  newStanding,
  type Standing,
  scoreOf,
  standingAfter,
} from '../game/standing.js';
import { placeOf } from './rows.js';
import type { Db, Schema } from './schema.js';

export function standingFromRow(row: Schema['standings']): Standing {
  const { user_id: userId, played_at: playedAt, rating, deviation, volatility, wins, losses, draws } = row;
  return { userId, playedAt, rating, deviation, volatility, wins, losses, draws };
}

function standingColumns({ userId, playedAt, ...figures }: Standing): Omit<Schema['standings'], 'place_id' | 'ladder'> {
  return { ...figures, user_id: userId, played_at: playedAt };
}

export async function recordResult(transaction: Db, game: Game): Promise<Game['ratingChanges']> {
  const [hostScore, guestScore] = [scoreOf(game, 0), scoreOf(game, 1)];
  const { endedAt } = game;
  if (hostScore === null || guestScore === null || endedAt === null) return null;
  const scores = [hostScore, guestScore];
  const placeId = placeOf(game);
  const results = memberSeats(game).map((seat) => ({
    game_id: game.id,
    user_id: game.players[seat],
    place_id: placeId,
    kind: game.setup.kind,
    opponent_id: game.players[otherSeat(seat)],
    level: game.setup.level,
    score: scores[seat],
    ended_at: endedAt,
  }));
  await transaction.insertInto('results').values(results).execute();

  const ladder = ladderOf(game);
  if (!ladder) return null;
  const before = await lockStandings(transaction, game, ladder, endedAt);
  const update = async (seat: Seat): Promise<RatingChange> => {
    const after = standingAfter(ladder, before[seat], before[otherSeat(seat)], scores[seat], endedAt);
    const { user_id: userId, ...figures } = standingColumns(after);
    await transaction
      .updateTable('standings')
      .set(figures)
      .where('user_id', '=', userId)
      .where('place_id', '=', placeId)
      .where('ladder', '=', ladder)
      .execute();
    return { before: before[seat].rating, after: after.rating, provisional: isProvisional(after) };
  };
  const changes = [await update(0), await update(1)] as const;
  return ladder === 'tictactoe' ? null : changes;
}

/**
 * Both players' standings, by seat. The upsert locks each row on either engine, so two games that end together
 * build on each other; taking the rows in order of id rules out a deadlock.
 */
async function lockStandings(transaction: Db, game: Game, ladder: Ladder, now: number): Promise<Standing[]> {
  const fresh = game.players
    .toSorted()
    .map((userId) => ({ ...standingColumns(newStanding(ladder, userId, now)), place_id: placeOf(game), ladder }));
  const rows = await transaction
    .insertInto('standings')
    .values(fresh)
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'place_id', 'ladder']).doUpdateSet((row) => ({ wins: row.ref('standings.wins') })),
    )
    .returningAll()
    .execute();
  return rows.map(standingFromRow).sort((a, b) => game.players.indexOf(a.userId) - game.players.indexOf(b.userId));
}
