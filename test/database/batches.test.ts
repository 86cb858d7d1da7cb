// Statements of different games run side by side, and on SQLite share a commit. One's failure must not touch another.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { unposted } from '../../src/store/saved-game.js';
import { dump, freshDatabase, ON_POSTGRES, storeAt, tablesAt } from '../support/database.js';
import { accepted, afterMoves, challenge, saveGame } from '../support/games.js';

async function threeGames(fields = {}) {
  const url = await freshDatabase();
  const { games } = await storeAt(url);
  const begun = [];
  for (const x of ["'; --", '$1\\', '🙂']) {
    const game = challenge({ marks: { x, o: 'O' }, ...fields });
    await games.create(unposted(game), 0);
    begun.push(await saveGame(games, game, accepted(game), 0));
  }
  const move = (game) => saveGame(games, game, afterMoves(game, '1,1'), 0);
  return { games, begun, move, db: await tablesAt(url) };
}

test('loads and saves made at the same moment each get their own answer', async () => {
  const { games, begun, move } = await threeGames();
  const [first, second, third] = begun;
  const answers = await Promise.all([
    games.load('0'),
    Promise.all([move(first), move(first)]),
    games.load(second.id),
    games.load('0'),
    move(third),
  ]);
  const moved = (game) => ({ ...afterMoves(game, '1,1'), version: game.version + 1 });
  expect(answers).toEqual([
    null,
    expect.arrayContaining([moved(first), 'conflict']),
    expect.objectContaining({ game: second }),
    null,
    moved(third),
  ]);
  const stored = await Promise.all(begun.map(({ id }) => games.load(id)));
  expect(stored.map(({ game }) => game)).toEqual([moved(first), second, moved(third)]);
});

test('an ending that loses a race leaves nothing behind', async () => {
  const { games, begun, move, db } = await threeGames();
  await move(begun[0]);
  const before = await dump(db);
  expect(await saveGame(games, begun[0], afterMoves(begun[0], '1,1 2,1 1,2 2,2 1,3'), 0)).toBe('conflict');
  expect(await dump(db)).toEqual(before);
});

test('if the result cannot be written, the game stays open and unranked', async () => {
  const { games, begun, db } = await threeGames();
  await db.schema.dropTable('results').execute();
  await expect(saveGame(games, begun[0], afterMoves(begun[0], '1,1 2,1 1,2 2,2 1,3'), 0)).rejects.toThrow('results');
  expect((await games.load(begun[0].id)).game).toEqual(begun[0]);
  expect(await db.selectFrom('standings').selectAll().execute()).toEqual([]);
});

test.runIf(ON_POSTGRES)('a save that the server rejects fails alone', async () => {
  const { begun, move, db } = await threeGames();
  await sql`alter table games add constraint frozen check (id != ${sql.lit(begun[1].id)}) not valid`.execute(db);
  const saves = await Promise.allSettled(begun.map(move));
  expect(saves.map((save) => save.value?.moves?.length ?? save.reason.constraint)).toEqual([1, 'frozen', 1]);
});

test.runIf(ON_POSTGRES)('a locked game does not hold up others, and is saved once it is free', async () => {
  const { begun, move, db } = await threeGames();
  const [locked, ...free] = begun;
  let waiting = null;
  await db.transaction().execute(async (transaction) => {
    await transaction.selectFrom('games').select('id').where('id', '=', locked.id).forUpdate().execute();
    waiting = move(locked);
    expect(await Promise.all(free.map(move))).toMatchObject([{ moves: [0] }, { moves: [0] }]);
  });
  expect(await waiting).toMatchObject({ moves: [0] });
});
