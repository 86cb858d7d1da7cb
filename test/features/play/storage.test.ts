// Two stores on one database stand for two processes.
import { expect, test } from 'vitest';
import { UNPOSTED } from '../../../src/features/play/saved-game.js';
import { loadOutages, resumeHeartbeat } from '../../../src/features/play/storage/outages.js';
import { claim as claimOne, findDue } from '../../../src/features/play/storage/schedule.js';
import { loadLeaderboard } from '../../../src/features/ratings/leaderboard.js';
import { newStanding, standingAfter } from '../../../src/features/ratings/standing.js';
import { afterOutage } from '../../../src/game/clock.js';
import { dump, freshDatabase, storeAt, tablesAt } from '../../support/database.js';
import { accepted, afterMoves, challenge, GUILD } from '../../support/games.js';

const BLACK_WINS = 'h8 h9 i8 i9 j8 j9 k8 k9 l8';

async function twoStores() {
  const url = await freshDatabase();
  const [one, two] = await Promise.all([storeAt(url), storeAt(url)]);
  const create = (game, store = one, dueAt = 1000) => store.games.create({ game, delivery: UNPOSTED }, dueAt, 0);
  const begin = async (fields) => {
    const game = challenge(fields);
    await create(game);
    return one.games.save(game, accepted(game), 1000);
  };
  return { one, two, create, begin, db: await tablesAt(url) };
}

test('a game comes back as it was saved, and only one of two writes on a version lands', async () => {
  const { one, two, begin } = await twoStores();
  const game = await begin({ marks: { x: "'", o: '🙂' }, now: Date.UTC(2040, 0) });
  expect(await two.games.load(game.id)).toEqual({ game, delivery: UNPOSTED, shardKey: 214576721191 });
  const saves = await Promise.all([
    one.games.save(game, afterMoves(game, '1,1'), 0),
    two.games.save(game, afterMoves(game, '2,2'), 0),
  ]);
  expect(saves.filter((save) => save === 'conflict')).toHaveLength(1);
  expect((await one.games.load(game.id)).game).toEqual(saves.find((save) => save !== 'conflict'));
});

test('a board that another process has just moved is not forgotten, and is drawn again', async () => {
  const { one, two, begin, db } = await twoStores();
  const game = await begin();
  const on = (messageId) => ({ game, delivery: { ...UNPOSTED, messageId, shownVersion: game.version } });
  const stored = async () => {
    const { board, due_at, version } = await db.selectFrom('games').selectAll().executeTakeFirst();
    return [JSON.parse(board).messageId, JSON.parse(board).shownVersion < version, due_at !== null];
  };
  await one.games.saveDelivery(on('500'), null, null);
  await two.games.saveDelivery(on('600'), '500', null);
  expect(await stored()).toEqual(['600', false, false]);
  await one.games.saveDelivery(on('500'), '500', null);
  expect(await stored()).toEqual(['600', true, true]);
  expect(await one.games.saveDelivery(on('550'), '500', null)).toMatchObject({ messageId: '550' });
  expect(await one.games.saveDelivery(on('700'), '500', null)).toMatchObject({ messageId: '600' });
});

test('a late edit of an older version is painted over, whichever process records first', async () => {
  const { one, two, begin, db } = await twoStores();
  const older = await begin();
  const shown = (game) => ({ game, delivery: { ...UNPOSTED, messageId: '500', shownVersion: game.version } });
  await one.games.saveDelivery(shown(older), null, null);
  const newer = await one.games.save(older, afterMoves(older, '1,1'), 0);
  await two.games.saveDelivery(shown(older), '500', null);
  await one.games.saveDelivery(shown(newer), '500', null);
  const { board, due_at, version } = await db.selectFrom('games').selectAll().executeTakeFirst();
  expect([JSON.parse(board).shownVersion < version, due_at !== null]).toEqual([true, true]);
});

test('one seat per member per channel, one game per interaction, one open rematch', async () => {
  const { one, two, create, db } = await twoStores();
  const race = async (first, second) => (await Promise.all([create(first, one), create(second, two)])).sort();
  const twin = challenge();
  expect(await race(twin, twin)).toEqual(['created', 'exists']);
  expect(await race(challenge({ channelId: '5' }), challenge({ channelId: '5' }))).toEqual(['created', 'seat-taken']);
  expect(
    await race(
      challenge({ source: { type: 'rematch', of: '1' } }),
      challenge({ source: { type: 'rematch', of: '1' }, players: ['22', '11'] }),
    ),
  ).toEqual(['created', 'exists']);
  const { games, seats } = await dump(db);
  expect([games.length, seats.length]).toEqual([3, 3]);
});

test('one player finishing several games at once on two processes gets each result and rating exactly once', async () => {
  const { one, two, begin, db } = await twoStores();
  const games = [];
  for (const guest of ['01', '22', '33', '44']) games.push(await begin({ kind: 'gomoku', players: ['11', guest] }));
  const saves = await Promise.all(
    games.flatMap((game) => [one, two].map((store) => store.games.save(game, afterMoves(game, BLACK_WINS), 0))),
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
  await expect(one.games.save(game, afterMoves(game, BLACK_WINS), 0)).rejects.toThrow('standings');
  expect((await one.games.load(game.id)).game).toEqual(game);
  expect(await db.selectFrom('results').selectAll().execute()).toEqual([]);
});

test("a due game is claimed by one process, only on that process's shards, and returns after its lease", async () => {
  const { one, two, create } = await twoStores();
  const [even, odd] = [2n, 3n].map((key) => challenge({ guildId: String(((2n ** 38n + key) << 22n) + 1n) }));
  const direct = challenge({ guildId: null });
  for (const game of [even, odd, direct]) await create(game);
  async function claim(store, now, shard) {
    const due = await findDue(store.db, { count: 2, ids: [shard] }, now, [], 10);
    const won = await Promise.all(due.map(({ id }) => claimOne(store, id, now, now + 5000)));
    return due.filter((_, index) => won[index]).map(({ id }) => id);
  }
  expect(await claim(one, 999, 0)).toEqual([]);
  expect((await Promise.all([claim(one, 1000, 0), claim(two, 1000, 0)])).flat().sort()).toEqual([even.id, direct.id]);
  expect(await claim(two, 1000, 1)).toEqual([odd.id]);
  expect(await claim(one, 6000, 1)).toEqual([odd.id]);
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
