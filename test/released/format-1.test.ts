import { expect, test } from 'vitest';
import { matchLevel } from '../../src/features/ratings/index.js';
import { loadLeaderboard } from '../../src/features/ratings/leaderboard.js';
import { loadReview } from '../../src/features/review/storage.js';
import { loadSettings } from '../../src/features/settings/index.js';
import { seatOfSide } from '../../src/game/state.js';
import { pastGameIds } from '../../src/scoring/records.js';
import { openReleased } from '../support/database.js';
import { applied, saveGame } from '../support/games.js';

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
  await saveGame(games, opening, chosen);
  expect(seatOfSide((await games.load(opening.id)).game, 'x')).toBe(1);
});

test('Black stays in the seat that the release gave it', async () => {
  const { written, loaded } = await openReleased(1);
  const seats = loaded.map(
    (game, index) => game.moves && [seatOfSide(game, 'x'), JSON.parse(written.games[index].state).xSeat],
  );
  expect(seats.filter(Boolean)).toHaveLength(5);
  for (const [now, then] of seats.filter(Boolean)) expect(now).toBe(then);
});
