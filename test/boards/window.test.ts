// What a large board puts under the thumb. How often that is the wanted point is `npm run bench:reach`'s to say.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardMessage, gameScreen } from '../../src/boards/screens/board.js';
import { keyIndexOf } from '../../src/diagram/index.js';
import { windowOf } from '../../src/diagram/window.js';
import { apply } from '../../src/game/apply.js';
import { NEW_VIEW, unposted } from '../../src/store/saved-game.js';
import { accepted, afterMoves, challenge } from '../support/games.js';
import { buttonsOf, labelsOf, selectsOf } from '../support/reading.js';
import { openTable } from '../support/table.js';

const gameOf = (options) => accepted(challenge({ kind: 'gomoku', options }));
const draw = (game) => boardMessage(unposted(game), { mayAttach: false, plain: false });
const offered = (board) => [...labelsOf(board), ...selectsOf(board)[0].options.map(({ label }) => label)];

test('the select lists 24 free points outside the window, in board order, after the way to every column', async () => {
  const points = fc.uniqueArray(fc.nat(224), { maxLength: 40 });
  const holds = fc.asyncProperty(points, fc.boolean(), async (moves, rated) => {
    let game = gameOf({ rated });
    for (const [index, move] of moves.entries())
      game = apply(game, { type: 'move', move, by: game.players[index % 2].id }, 0);
    const board = await draw(game);
    const [elsewhere, ...points] = selectsOf(board)[0].options;
    const listed = points.map(({ value }) => Number(value));
    const keys = buttonsOf(board)
      .slice(0, 25)
      .map(({ custom_id: id }) => Number(id.split(':').at(-1)));
    expect([listed.length, elsewhere.label]).toEqual([24, 'Elsewhere: pick a column']);
    expect(listed).toEqual(listed.toSorted((a, b) => a - b));
    expect(listed.filter((point) => keys.includes(point) || moves.includes(point))).toEqual([]);
  });
  await fc.assert(holds, { seed: 1, numRuns: 60 });
});

test('only a friendly game brings up a point for its threat', async () => {
  const farFromAnOldFour = 'a1 o1 b1 o3 c1 o5 d1 o7 h8 l12 e12 h13 k9 e8 h10 c13 m9';
  const offers = async (rated) => offered(await draw(afterMoves(gameOf({ rated }), farFromAnOldFour)));
  expect(await offers(false)).toContain('e1');
  expect(await offers(true)).not.toContain('e1');
});

test('in a rated game the points on offer do not depend on whose stones are whose', () => {
  const keysIn = (rated, colour) => {
    const game = afterMoves(gameOf({ rated }), 'h8 h9 i9 g7 j10 g8 f6 g6');
    const { position, keypad, ...screen } = gameScreen(game, NEW_VIEW);
    return windowOf({ ...screen, position: { ...position, cells: position.cells.map(colour) } }, keypad);
  };
  const [asPlayed, scrambled] = [(cell) => cell, (cell, point) => cell && (point % 3 === 0 ? 'x' : 'o')];
  expect(keysIn(true, scrambled)).toEqual(keysIn(true, asPlayed));
  expect(keysIn(false, scrambled)).not.toEqual(keysIn(false, asPlayed));
});

test('a listed point is played in one round trip, and the turn and the deadline are just above the picture', async () => {
  const { discord, bob, begin, type, choose, board, text } = await openTable();
  await begin('gomoku');
  await type('h8');
  const before = discord.requestCount;
  await choose(bob, 'k8');
  expect([discord.requestCount - before, text()]).toEqual([1, expect.stringContaining('Last move: ⚪ k8')]);
  const [words, picture] = board().components;
  expect([words.content, picture.items.length]).toEqual([expect.stringMatching(/to move.*\n-# Time runs out.*$/), 1]);
});

test.each([9, 15, 19])('a tap on a column of %i is known by the key that will be under the finger', async (size) => {
  const saved = unposted(gameOf({ size }));
  const [window, column] = await Promise.all(
    [null, 0].map((pickedColumn) =>
      boardMessage({ ...saved, view: { ...NEW_VIEW, pickedColumn } }, { mayAttach: false, plain: false }),
    ),
  );
  const rowsFromFoot = ({ components }, id) =>
    components.length - components.findIndex((row) => row.components?.some(({ custom_id }) => custom_id === id));
  for (const { custom_id: id } of buttonsOf(column).slice(0, size)) {
    const under = buttonsOf(window)[keyIndexOf(column.components, id)];
    expect(rowsFromFoot(window, under.custom_id)).toBe(rowsFromFoot(column, id));
  }
});
