// Two stores on one database stand for two processes.
import { expect, test } from 'vitest';
import { loadLeaderboard } from '../../src/features/ratings/leaderboard.js';
import { afterOutage } from '../../src/game/clock.js';
import { UNPOSTED } from '../../src/live/message.js';
import { loadOutages, resumeHeartbeat } from '../../src/outages/heartbeats.js';
import { newStanding, standingAfter } from '../../src/scoring/standing.js';
import { unposted } from '../../src/store/saved-game.js';
import { dump, freshDatabase, storeAt, tablesAt } from '../support/database.js';
import { accepted, afterMoves, challenge, GUILD, saveGame } from '../support/games.js';

const BLACK_WINS = 'h8 h9 i8 i9 j8 j9 k8 k9 l8';

async function twoStores() {
  const url = await freshDatabase();
  const [one, two] = await Promise.all([storeAt(url), storeAt(url)]);
  const create = (game, store = one, dueAt = 1000) => store.games.create(unposted(game), dueAt);
  const begin = async (fields) => {
    const game = challenge(fields);
    await create(game);
    return saveGame(one.games, game, accepted(game), 1000);
  };
  return { one, two, create, begin, db: await tablesAt(url) };
}

test('a game comes back as it was saved, and only one of two writes on a version lands', async () => {
  const { one, two, begin } = await twoStores();
  const game = await begin({ marks: { x: "'", o: '🙂' }, now: Date.UTC(2040, 0) });
  const { game: loaded, board } = await two.games.load(game.id);
  expect([loaded, board.delivery, board.shardKey]).toEqual([game, UNPOSTED, 214576721191]);
  const saves = await Promise.all([
    saveGame(one.games, game, afterMoves(game, '1,1'), 0),
    saveGame(two.games, game, afterMoves(game, '2,2'), 0),
  ]);
  expect(saves.filter((save) => save === 'conflict')).toHaveLength(1);
  expect((await one.games.load(game.id)).game).toEqual(saves.find((save) => save !== 'conflict'));
});

test('one seat per member per channel, one game per interaction, one open rematch', async () => {
  const { one, two, create, db } = await twoStores();
  const race = async (first, second) => (await Promise.all([create(first, one), create(second, two)])).sort();
  const twin = challenge();
  expect(await race(twin, twin)).toEqual(['conflict', 'created']);
  expect(await race(challenge({ channelId: '5' }), challenge({ channelId: '5' }))).toEqual(['created', 'seat-taken']);
  expect(await race(challenge({ rematchOf: '1' }), challenge({ rematchOf: '1', players: ['22', '11'] }))).toEqual([
    'conflict',
    'created',
  ]);
  const { games, seats } = await dump(db);
  expect([games.length, seats.length]).toEqual([3, 3]);
});

test('one player finishing several games at once on two processes gets each result and rating exactly once', async () => {
  const { one, two, begin, db } = await twoStores();
  const games = [];
  for (const guest of ['01', '22', '33', '44']) games.push(await begin({ kind: 'gomoku', players: ['11', guest] }));
  const saves = await Promise.all(
    games.flatMap((game) => [one, two].map((store) => saveGame(store.games, game, afterMoves(game, BLACK_WINS), 0))),
  );
  expect(saves.filter((save) => save === 'conflict')).toHaveLength(4);

  const fresh = newStanding('freestyle', '11', 0);
  const expected = games.reduce((standing) => standingAfter('freestyle', standing, fresh, 1, 0), fresh);
  const { own } = await loadLeaderboard(one.db, GUILD, 'freestyle', 0, '11');
  expect(own).toMatchObject({ wins: 4, place: 1, rating: expect.closeTo(expected.rating, 6) });
  const { results, seats } = await dump(db);
  expect([results.length, seats]).toEqual([8, []]);
});

test('if the rating cannot be written, neither is the result', async () => {
  const { one, begin, db } = await twoStores();
  const game = await begin({ kind: 'gomoku' });
  await db.schema.dropTable('standings').execute();
  await expect(saveGame(one.games, game, afterMoves(game, BLACK_WINS), 0)).rejects.toThrow('standings');
  expect((await one.games.load(game.id)).game).toEqual(game);
  expect(await db.selectFrom('results').selectAll().execute()).toEqual([]);
});

test('an outage is given back once, even when the shard count has changed', async () => {
  const { one, two, begin } = await twoStores();
  const { clock } = await begin({ guildId: null });
  const extension = async () => (await loadOutages(one.db, 0)).reduce(afterOutage, clock).deadline - clock.deadline;
  for (const now of [1000, 4000]) await resumeHeartbeat(one.db, { count: 1, id: 0, process: 'a', now }, null);
  expect(await extension()).toBe(0);
  await Promise.all(
    [one, two].map((store) => resumeHeartbeat(store.db, { count: 1, id: 0, process: 'a', now: 64_000 }, 64_000)),
  );
  expect(await extension()).toBe(60_000);
  await resumeHeartbeat(one.db, { count: 2, id: 0, process: 'a', now: 74_000 }, 74_000);
  await resumeHeartbeat(one.db, { count: 1, id: 0, process: 'a', now: 84_000 }, 84_000);
  expect(await extension()).toBe(80_000);
});
