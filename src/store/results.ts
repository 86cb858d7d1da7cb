// The statements that write a finished game's result and standings, for the transaction that ends it.
import type { CompiledQuery, QueryResult } from 'kysely';
import { type Game, memberSeats, otherSeat, type RatingChange } from '../game/game.js';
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

function changeOf(before: Standing, after: Standing): RatingChange {
  return { before: before.rating, after: after.rating, provisional: isProvisional(after) };
}

/** The statements that lock the players' standings, and then those that follow from what they found. */
interface Ranking {
  readonly locks: CompiledQuery[];
  settle(locked: QueryResult<unknown>[]): { updates: CompiledQuery[]; ratingChanges: Game['ratingChanges'] };
}

const UNRANKED: Ranking = { locks: [], settle: () => ({ updates: [], ratingChanges: null }) };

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

  /** One row for each member, if the game counts. */
  inserting(game: Game): CompiledQuery[] {
    const { id, players, setup, endedAt } = game;
    return memberSeats(game).flatMap((seat) => {
      const score = scoreOf(game, seat);
      if (score === null || endedAt === null) return [];
      return this.insertResult({
        game_id: id,
        user_id: players[seat],
        place_id: placeOf(game),
        kind: setup.kind,
        opponent_id: players[otherSeat(seat)],
        level: setup.level,
        score,
        ended_at: endedAt,
      });
    });
  }

  ranking(game: Game): Ranking {
    const { players, endedAt } = game;
    const ladder = ladderOf(game);
    const [hostScore, guestScore] = [scoreOf(game, 0), scoreOf(game, 1)];
    if (!ladder || hostScore === null || guestScore === null || endedAt === null) return UNRANKED;
    const toRow = ({ userId, playedAt, ...figures }: Standing): StandingRow => ({
      ...figures,
      user_id: userId,
      played_at: playedAt,
      place_id: placeOf(game),
      ladder,
    });
    // Locking in order of id rules out a deadlock.
    const inOrder = players.toSorted();
    return {
      locks: inOrder.map((userId) => this.lockStanding(toRow(newStanding(ladder, userId, endedAt)))),
      settle: (locked) => {
        const [host, guest] = players.map((id) => standingFromRow(locked[inOrder.indexOf(id)].rows[0] as StandingRow));
        const hostAfter = standingAfter(ladder, host, guest, hostScore, endedAt);
        const guestAfter = standingAfter(ladder, guest, host, guestScore, endedAt);
        return {
          updates: [hostAfter, guestAfter].map((standing) => this.updateStanding(toRow(standing))),
          ratingChanges: ladder === 'tictactoe' ? null : [changeOf(host, hostAfter), changeOf(guest, guestAfter)],
        };
      },
    };
  }
}
