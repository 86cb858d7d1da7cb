// Writes a finished game's result and standings, inside the transaction that ends it.
import { type Game, memberSeats, otherSeat, type RatingChange, type Seat } from '../game/game.js';
import { isProvisional, ladderOf, newStanding, type Standing, scoreOf, standingAfter } from '../game/standing.js';
import { precompile } from './precompile.js';
import { placeOf } from './rows.js';
import type { Db, Schema } from './schema.js';

type StandingRow = Schema['standings'];

export function standingFromRow(row: StandingRow): Standing {
  const { user_id: userId, played_at: playedAt, rating, deviation, volatility, wins, losses, draws } = row;
  return { userId, playedAt, rating, deviation, volatility, wins, losses, draws };
}

function figuresOf({
  rating,
  deviation,
  volatility,
  wins,
  losses,
  draws,
  played_at,
}: StandingRow): Omit<StandingRow, 'user_id' | 'place_id' | 'ladder'> {
  return { rating, deviation, volatility, wins, losses, draws, played_at };
}

export class Results {
  private readonly insertResult;
  private readonly lockStanding;
  private readonly updateStanding;

  constructor(db: Db) {
    this.insertResult = precompile(
      ({ game_id, user_id, place_id, kind, opponent_id, level, score, ended_at }: Schema['results']) =>
        db.insertInto('results').values({ game_id, user_id, place_id, kind, opponent_id, level, score, ended_at }),
    );
    // An upsert locks its row on either engine, so two games that end together build on each other.
    this.lockStanding = precompile((row: StandingRow) =>
      db
        .insertInto('standings')
        .values({ user_id: row.user_id, place_id: row.place_id, ladder: row.ladder, ...figuresOf(row) })
        .onConflict((conflict) =>
          conflict
            .columns(['user_id', 'place_id', 'ladder'])
            .doUpdateSet((old) => ({ wins: old.ref('standings.wins') })),
        )
        .returningAll(),
    );
    this.updateStanding = precompile((row: StandingRow) =>
      db
        .updateTable('standings')
        .set(figuresOf(row))
        .where('user_id', '=', row.user_id)
        .where('place_id', '=', row.place_id)
        .where('ladder', '=', row.ladder),
    );
  }

  async record(transaction: Db, game: Game): Promise<Game['ratingChanges']> {
    const { id, players, setup, endedAt } = game;
    const [hostScore, guestScore] = [scoreOf(game, 0), scoreOf(game, 1)];
    if (hostScore === null || guestScore === null || endedAt === null) return null;
    const scores = [hostScore, guestScore];
    const placeId = placeOf(game);
    for (const seat of memberSeats(game)) {
      const result = {
        game_id: id,
        user_id: players[seat],
        place_id: placeId,
        kind: setup.kind,
        opponent_id: players[otherSeat(seat)],
        level: setup.level,
        score: scores[seat],
        ended_at: endedAt,
      };
      await transaction.executeQuery(this.insertResult(result));
    }

    const ladder = ladderOf(game);
    if (!ladder) return null;
    const toRow = ({ userId, playedAt, ...figures }: Standing): StandingRow => ({
      ...figures,
      user_id: userId,
      played_at: playedAt,
      place_id: placeId,
      ladder,
    });
    const before: Standing[] = [];
    // Locking in order of id rules out a deadlock.
    for (const userId of players.toSorted()) {
      const { rows } = await transaction.executeQuery(this.lockStanding(toRow(newStanding(ladder, userId, endedAt))));
      before[players.indexOf(userId)] = standingFromRow(rows[0]);
    }
    const update = async (seat: Seat): Promise<RatingChange> => {
      const after = standingAfter(ladder, before[seat], before[otherSeat(seat)], scores[seat], endedAt);
      await transaction.executeQuery(this.updateStanding(toRow(after)));
      return { before: before[seat].rating, after: after.rating, provisional: isProvisional(after) };
    };
    const changes = [await update(0), await update(1)] as const;
    return ladder === 'tictactoe' ? null : changes;
  }
}
