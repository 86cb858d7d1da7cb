import { describe, expect, it } from 'vitest';
import { search } from '../../bench/computer/searcher.js';
import { randomOpening } from '../../bench/computer/selfplay.js';
import { afterMove, DECIDED, type SearchPosition, winsAtOnce } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { banAt, type Cell, createPosition, legalPoints } from '../../src/engine/index.js';
import { candidatesFor, cellOf, loadBoard, ranked } from '../../src/kinds/gomoku/computer/five/board.js';
import { Danger, Threat } from '../../src/kinds/gomoku/computer/five/codes.js';
import { kernel } from '../../src/kinds/gomoku/computer/five/kernel.js';
import { GOMOKU_RULES } from '../../src/kinds/gomoku/rules.js';
import { afterLooks, club, gomoku, moveOf, randomGame } from './support.js';

const emptyPoints = ({ cells }: SearchPosition): number[] => [...cells.keys()].filter((point) => cells[point] === null);

describe.each(GOMOKU_RULES)('the %s board', (ruleSet) => {
  const random = createRandom(3);
  const games = [9, 9, 9, 11, 21].map((size) => randomGame(gomoku(ruleSet, size), random));

  function snapshot(position: SearchPosition): unknown {
    const cells = emptyPoints(position).map(cellOf);
    kernel.forgetEstimates();
    const sides = [0, 1].map((side) => [
      kernel.evaluate(side),
      ranked(cells, side),
      kernel.hash(side),
      cells.map((cell) => kernel.crossAt(cell, side)),
    ]);
    return JSON.stringify([kernel.lock(), sides]);
  }

  it('is the same move by move, forwards and backwards, as when loaded afresh', () => {
    for (const game of games) {
      const fresh = game.map((position) => {
        loadBoard(position);
        return snapshot(position);
      });
      const played = game[game.length - 1].moves;
      loadBoard(game[0]);
      played.forEach((move, index) => {
        if (move >= 0) kernel.place(cellOf(move), index % 2);
        expect(snapshot(game[index + 1])).toBe(fresh[index + 1]);
      });
      for (let index = played.length - 1; index >= 0; index--) {
        if (played[index] >= 0) kernel.remove(cellOf(played[index]), index % 2);
        expect(snapshot(game[index])).toBe(fresh[index]);
      }
    }
  });

  it('sees a five exactly where the rules engine does', () => {
    for (const position of games.flatMap((game) => game.slice(-12))) {
      loadBoard(position);
      const side = position.moves.length % 2;
      const fives = emptyPoints(position).filter((point) => kernel.threatAt(cellOf(point), side) === Threat.FIVE);
      expect(fives).toEqual(emptyPoints(position).filter((point) => winsAtOnce(position, point)));
    }
  });

  it('lists as defences to a three all the moves that stop it or make a four', () => {
    let checked = 0;
    for (const position of games.flat()) {
      loadBoard(position);
      const side = position.moves.length % 2;
      if (kernel.dangerTo(side) !== Danger.THREE || kernel.count(0, Threat.FIVE) + kernel.count(1, Threat.FIVE) > 0)
        continue;
      const listed = candidatesFor(side).sort((a, b) => a - b);
      const defences = emptyPoints(position)
        .map(cellOf)
        .filter((cell) => {
          kernel.place(cell, side);
          const defends = kernel.count(side, Threat.FIVE) > 0 || !kernel.canMakeOpenFour(1 - side);
          kernel.remove(cell, side);
          return defends;
        });
      expect(listed).toEqual(defences);
      checked++;
    }
    expect(checked).toBeGreaterThan(10);
  });
});

describe('Renju', () => {
  it('bans the same points as the rules engine on crowded boards', () => {
    const random = createRandom(4);
    let bans = 0;
    for (let trial = 0; trial < 1500; trial++) {
      const black = 0.15 + 0.25 * random();
      const cells = Array.from({ length: 121 }, (): Cell => (random() < black ? 'x' : random() < 0.08 ? 'o' : null));
      const position: SearchPosition = { rules: gomoku('renju', 11), cells, moves: [], toMove: 'x' };
      loadBoard(position);
      const banned = emptyPoints(position).filter((point) => banAt(position, point));
      expect(emptyPoints(position).filter((point) => kernel.isBanned(cellOf(point), 0))).toEqual(banned);
      bans += banned.length;
    }
    expect(bans).toBeGreaterThan(5000);
  });

  it('lets White win with a four that Black may not block', () => {
    const position = createPosition(gomoku('renju'), club('h8 f4 j7 g5 k7 h6 i5 a1 i6 a3 e3'));
    expect(moveOf('hard', position)).toBe(club('j8')[0]);
  });
});

describe('the search', () => {
  it('stops at its limits with a legal move', () => {
    const position = createPosition(gomoku(), club('h8 i9 j6 g10'));
    expect(search(position, { nodes: 3000 }).nodes).toBeLessThan(3300);
    expect(search(position, { depth: 3 }).depth).toBe(3);
    expect(legalPoints(position)).toContain(search(position, { outOfTime: afterLooks(0) }).move);
  });

  it('turns a win that it has seen into five in a row', () => {
    let position = createPosition(gomoku(), club('h8 a1 i9 a15 j8 o1'));
    expect(search(position, { nodes: 50_000 }).score).toBeGreaterThan(DECIDED);
    while (position.result.status === 'playing')
      position = afterMove(position, search(position, { nodes: 50_000 }).move);
    expect(position.result).toMatchObject({ winner: 'x' });
  });

  // A change to the search or to the weights changes these on purpose; a refactor must not.
  it('keeps its fingerprint', () => {
    const fingerprints = GOMOKU_RULES.map((ruleSet) => {
      const random = createRandom(5);
      const found = Array.from({ length: 4 }, () => search(randomOpening(gomoku(ruleSet), random), { depth: 9 }));
      return `${ruleSet}: ${found.map(({ move, score, nodes }) => `${move} ${score} ${nodes}`).join(', ')}`;
    });
    expect(fingerprints).toMatchInlineSnapshot(`
      [
        "freestyle: 142 -1103 2768, 188 967 1773, 129 -1048 1746, 94 148 2729",
        "standard: 142 -991 2117, 188 967 1870, 97 -1094 1894, 94 208 2155",
        "renju: 142 -473 1993, 188 593 2038, 129 -675 2147, 97 319 3524",
      ]
    `);
  });
});
