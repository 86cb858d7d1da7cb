import { expect, test } from 'vitest';
import { fromRow, toRow } from '../../src/features/play/storage/rows.js';
import { matchLevel, pastGameIds } from '../../src/features/ratings/index.js';
import { loadLeaderboard } from '../../src/features/ratings/leaderboard.js';
import { loadReview } from '../../src/features/review/storage.js';
import { loadSettings } from '../../src/features/settings/index.js';
import { seatOfSide } from '../../src/game/state.js';
import { openReleased, releasedDatabase, tablesAt } from '../support/database.js';
import { applied } from '../support/games.js';

test('the settings, ratings, history and openings of format 1 go on', async () => {
  const { db, games, loaded } = await openReleased(1);
  const [won, rated, opening] = loaded;
  expect(await loadSettings(db, won.destination.guildId)).toMatchObject({ marks: { x: '*', o: '#' } });
  // The release's review may blame a forced move, so it is made again when it is opened.
  expect(await loadReview(db, 'games', won.id)).toBeNull();
  expect(await matchLevel(db, won.players[0].id, 'gomoku')).toBe('easy-2');
  expect((await loadLeaderboard(db, rated.destination.guildId, 'renju', 0, '')).rows).toHaveLength(2);
  expect(await games.loadFinished(await pastGameIds(db, won.players[0].id, 0, 10))).toHaveLength(2);
  const chosen = applied(opening, { type: 'choose', choice: 'x', by: opening.players[1].id });
  await games.save(opening, chosen, 0);
  expect(seatOfSide((await games.load(opening.id)).game, 'x')).toBe(1);
});

test('a game that is read and written again gives the row that the release wrote', async () => {
  const rows = await (await tablesAt(releasedDatabase())).selectFrom('games').selectAll().execute();
  // A finished game does not keep the time at which its last turn began, and these follow from the rest.
  const derived = { swap2: undefined, openingLength: undefined, xSeat: undefined, usedAt: undefined };
  const unpacked = ({ state, board, review, fault, ...row }) => ({
    ...row,
    state: { ...JSON.parse(state), ...derived, ...(row.ended_at && { turnBeganAt: 0 }) },
    board: JSON.parse(board),
  });
  expect(rows).toHaveLength(6);
  const begun = rows.filter((row) => fromRow(row).game.moves);
  expect(begun.map((row) => seatOfSide(fromRow(row).game, 'x'))).toEqual(
    begun.map(({ state }) => JSON.parse(state).xSeat),
  );
  expect(rows.map((row) => unpacked(toRow(fromRow(row), row.due_at)))).toEqual(rows.map(unpacked));
});
