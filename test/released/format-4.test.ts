import { expect, test } from 'vitest';
import { fixedMoves, openingOf, seatOfSide, seatToAct } from '../../src/game/state.js';
import { dump, openReleased, releasedDatabase, storeAt, tablesAt } from '../support/database.js';
import { applied, saveGame } from '../support/games.js';

test('the Swap2 games of format 4 go on where they were', async () => {
  const { games, loaded } = await openReleased(4);
  const [finished, choosing, settled] = loaded;
  expect(finished.outcome).toEqual({ type: 'win', winner: 0, reason: 'resignation' });
  expect([seatOfSide(settled, 'x'), seatToAct(settled), fixedMoves(settled)]).toEqual([1, 1, 3]);
  expect([settled.clock.allowance, settled.clock.reserve]).toEqual([30_000, undefined]);
  expect(openingOf(choosing)).toEqual({ type: 'choose', by: 'opener', choices: ['x', 'o'] });
  await saveGame(games, choosing, applied(choosing, { type: 'choose', choice: 'o', by: choosing.players[0].id }));
  const { game } = await games.load(choosing.id);
  expect([seatOfSide(game, 'x'), seatToAct(game), fixedMoves(game)]).toEqual([1, 0, 5]);
});

test.each([
  [3, 0, 0],
  [3, 0, 1],
  [3, 1, 0],
  [3, 1, 1],
  [5, 0, 0],
  [5, 0, 1],
  [5, 1, 0],
  [5, 1, 1],
])('a Swap2 of %i stones that seat %i opened keeps Black in seat %i', async (openingLength, opener, xSeat) => {
  const url = releasedDatabase(4);
  const db = await tablesAt(url);
  const [, row] = (await dump(db)).games;
  const state = JSON.stringify({ ...JSON.parse(row.state), swap2: null, openingLength, opener, xSeat });
  await db.updateTable('games').set({ state }).where('id', '=', row.id).execute();
  const { game } = await (await storeAt(url)).games.load(row.id);
  expect([seatOfSide(game, 'x'), fixedMoves(game)]).toEqual([xSeat, openingLength]);
});
