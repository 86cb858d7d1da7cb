// The statements that write a finished game's result and standings, for the transaction that ends it.
import { type CompiledQuery, type QueryResult, sql } from 'kysely';
import { type Db, ERASED_ID, placeOf, precompile, type Schema } from '../database/index.js';
import type { Over, RatingChange } from '../game/game.js';
import { levelOf, otherSeat, userIdOf } from '../game/players.js';
import { scoreOf, seatedMembers } from '../game/state.js';
import type { Ladder } from '../kinds/index.js';
import { countsPoints, isProvisional, type LadderStanding, ladderOf, newStanding, standingAfter } from './standing.js';

type StandingRow = Schema['standings'];

/** Each is named, since `precompile` cannot spread its arguments. */
function figuresOf({ points, rating, deviation, volatility, wins, losses, draws, played_at }: LadderStanding) {
  return { points, rating, deviation, volatility, wins, losses, draws, played_at };
}

function changeOf(before: LadderStanding, after: LadderStanding): RatingChange {
  return { before: before.rating, after: after.rating, provisional: isProvisional(after) };
}

/** `locks` lock and return the players' standings. `complete` takes those rows, and gives the statements that follow. */
interface Scoring {
  readonly locks: CompiledQuery[];
  complete(locked: QueryResult<unknown>[]): { writes: CompiledQuery[]; ratingChanges: Over['ratingChanges'] };
}

export class Results {
  private readonly insertResult;
  private readonly lockStanding;
  private readonly updateStanding;
  private readonly countPoints;

  constructor(db: Db) {
    this.insertResult = precompile(
      ({
        game_id,
        user_id,
        place_id,
        kind,
        opponent_id,
        level,
        assistance,
        score,
        won_on,
        ended_at,
      }: Omit<Schema['results'], 'analysed_at'>) =>
        db
          .insertInto('results')
          .values({ game_id, user_id, place_id, kind, opponent_id, level, assistance, score, won_on, ended_at }),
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
        .where(({ and }) => and({ user_id: row.user_id, place_id: row.place_id, ladder: row.ladder })),
    );
    // A point for each different member beaten, so that a willing loser cannot give more. Erased members all count as
    // one, or that loser could come back as new. That can lower the count, but no point is taken back.
    this.countPoints = precompile(
      ({ user_id, place_id, ladder }: Pick<StandingRow, 'user_id' | 'place_id' | 'ladder'>) => {
        const beaten = db
          .selectFrom('results')
          .select(sql<number>`count(distinct opponent_id)`.as('count'))
          .where(({ and }) => and({ user_id, place_id, won_on: ladder }));
        return db
          .updateTable('standings')
          .set('points', beaten)
          .where(({ and }) => and({ user_id, place_id, ladder }))
          .where('points', '<', beaten);
      },
    );
  }

  scoring(game: Over): Scoring {
    const { endedAt } = game;
    const ladder = ladderOf(game);
    const results = this.inserting(game, ladder);
    const [hostScore, guestScore] = [scoreOf(game, 0), scoreOf(game, 1)];
    if (!ladder || hostScore === null || guestScore === null) {
      return { locks: [], complete: () => ({ writes: results, ratingChanges: null }) };
    }
    const key = { place_id: placeOf(game.destination), ladder };
    const userIds = seatedMembers(game).map(({ userId }) => userId);
    // Locking in order of id rules out a deadlock.
    const inOrder = userIds.toSorted();
    return {
      locks: inOrder.map((userId) => this.lockStanding({ ...newStanding(ladder, userId, endedAt), ...key })),
      complete: (locked) => {
        const [host, guest] = userIds.map((id) => locked[inOrder.indexOf(id)].rows[0] as StandingRow);
        const hostAfter = standingAfter(ladder, host, guest, hostScore, endedAt);
        const guestAfter = standingAfter(ladder, guest, host, guestScore, endedAt);
        const writes = [
          ...results,
          ...[hostAfter, guestAfter].map((after) => this.updateStanding({ ...after, ...key })),
        ];
        if (!countsPoints(ladder))
          return { writes, ratingChanges: [changeOf(host, hostAfter), changeOf(guest, guestAfter)] };
        const winners = userIds.filter((_, seat) => [hostScore, guestScore][seat] === 1);
        return {
          writes: [...writes, ...winners.map((user_id) => this.countPoints({ user_id, ...key }))],
          ratingChanges: null,
        };
      },
    };
  }

  /** One row for each member, if the game counts. */
  private inserting(game: Over, ladder: Ladder | null): CompiledQuery[] {
    return seatedMembers(game).flatMap(({ seat, userId }) => {
      const score = scoreOf(game, seat);
      if (score === null) return [];
      const opponent = game.players[otherSeat(seat)];
      return this.insertResult({
        game_id: game.id,
        user_id: userId,
        place_id: placeOf(game.destination),
        kind: game.setup.kind,
        opponent_id: userIdOf(opponent) ?? ERASED_ID,
        level: levelOf(opponent),
        assistance: game.assistance,
        score,
        won_on: score === 1 && ladder && countsPoints(ladder) ? ladder : null,
        ended_at: game.endedAt,
      });
    });
  }
}
