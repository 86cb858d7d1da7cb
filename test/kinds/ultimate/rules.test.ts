import { expect, test } from 'vitest';
import { createPosition, legalPoints, PASS, refusalOf } from '../../../src/engine/index.js';
import { UltimateBoard } from '../../../src/kinds/ultimate/computer/board.js';
import { PlayOrder } from '../../../src/kinds/ultimate/computer/order.js';
import { RULES } from '../../../src/kinds/ultimate/rules.js';
import { perft } from '../perft.js';
import { GAMES, positionIn } from './support.js';

const PUBLISHED = [81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544];

test('the counts of move sequences are the published ones', () => {
  expect(perft(createPosition(RULES), 4)).toEqual(PUBLISHED.slice(0, 4));
});

test('the search’s own board gives those counts too, to seven moves', () => {
  const board = new UltimateBoard(createPosition(RULES));
  const [order, counts] = [new PlayOrder(board, []), PUBLISHED.map(() => 0)];
  function walk(boards, ply) {
    const count = order.list(ply % 2, boards, ply, -1);
    counts[ply] += count;
    for (let place = 0; place < count && ply + 1 < counts.length; place++) {
      const play = order.take(ply, place, count);
      board.make(play, ply % 2);
      walk(board.boardsAfter(play), ply + 1);
      board.unmake(play, ply % 2);
    }
  }
  walk(board.open, 0);
  expect(counts).toEqual(PUBLISHED);
});

test('every refereed game has the same legal moves and the same result', () => {
  expect(new Set(GAMES.map(({ result }) => result))).toEqual(new Set(['x', 'o', 'draw']));
  for (const game of GAMES) {
    const { result } = positionIn(game);
    const legal = game.moves.map((_, played) => legalPoints(positionIn(game, played)).length);
    expect([legal, result.winner ?? result.status]).toEqual([game.legal, game.result]);
  }
});

test('a refusal tells the wrong board from a closed one and from a taken cell', () => {
  const sent = createPosition(RULES, [40]);
  expect([0, 40, 30, 81, PASS].map((move) => refusalOf(sent, move))).toEqual([
    'wrong-board',
    'taken',
    null,
    'out-of-range',
    'no-passing',
  ]);
  // O wins the centre board with 4,4 4,5 4,6, and X sends O back to it.
  const free = createPosition(RULES, [40, 30, 10, 31, 13, 32, 16]);
  expect([50, 40, 10, 0].map((move) => refusalOf(free, move))).toEqual(['closed-board', 'closed-board', 'taken', null]);
});
