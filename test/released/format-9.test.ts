// Format 9 gives a point for each different member beaten at tic-tac-toe, which it counts from the older results.
import { expect, test } from 'vitest';
import { loadLeaderboard } from '../../src/features/ratings/leaderboard.js';
import { openReleased, releasedDatabase, storeAt, tablesAt, transferred } from '../support/database.js';

test('the winner of a stored game keeps their place and their record', async () => {
  const { db, written } = await openReleased(1);
  const stored = written.standings.filter(({ ladder }) => ladder === 'tictactoe');
  const winner = stored.find(({ wins }) => wins > 0);
  const { rows } = await loadLeaderboard(db, winner.place_id, 'tictactoe', 0, winner.user_id);
  expect(rows).toMatchObject([{ user_id: winner.user_id, place: 1, points: 1, wins: winner.wins }]);
});

test.each([
  [0, []],
  [1, ['3']],
  [3, ['2', '3']],
  [4, ['1', '2', '3']],
  [5, ['1', '2', '3', 'early']],
])('with %i wins since the last reset, those against %j count', async (wins, beaten) => {
  const source = releasedDatabase(8);
  const old = await tablesAt(source);
  const model = await old.selectFrom('games').selectAll().executeTakeFirst();
  const state = (size, moves) => JSON.stringify({ setup: { rules: { size } }, moves: Array(moves).fill(0) });
  const games = [
    ...['1', '2', '2', '3'].map((opponent) => [opponent, state(3, 5)]),
    ['early', state(3, 4)],
    ['large', state(4, 7)],
    ['damaged', '{'],
    ['computer', state(3, 5), 'easy'],
  ];
  const member = { user_id: 'winner', place_id: 'server' };
  for (const [index, [opponent_id, json, level = null]] of games.entries()) {
    const game = { ...model, id: `game-${index}`, state: json };
    await old.insertInto('games').values(game).execute();
    const result = { ...member, game_id: game.id, kind: 'tictactoe', opponent_id, level, score: 1, ended_at: index };
    await old.insertInto('results').values(result).execute();
  }
  const figures = { rating: 2 * wins + 7, deviation: 0, volatility: 0, wins, losses: 0, draws: 7, played_at: 0 };
  await old
    .insertInto('standings')
    .values({ ...member, ...figures, ladder: 'tictactoe' })
    .execute();

  const { db } = await storeAt(await transferred(source));
  const counted = db.selectFrom('results').select('opponent_id').distinct().where('won_on', '=', 'tictactoe');
  const rows = await counted.where('user_id', '=', 'winner').orderBy('opponent_id').execute();
  expect(rows.map(({ opponent_id }) => opponent_id)).toEqual(beaten);
  const standing = await db.selectFrom('standings').selectAll().where('user_id', '=', 'winner').executeTakeFirst();
  expect(standing).toMatchObject({ ...figures, points: beaten.length });
});
