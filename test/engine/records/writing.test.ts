import sgf from '@sabaki/sgf';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type GameRecord, PASS } from '../../../src/engine/index.js';
import { toPsq } from '../../../src/engine/records/psq.js';
import { toSgf } from '../../../src/engine/records/sgf.js';
import { toPlayOk, toPositionString } from './writers.js';

const [H8, I9, A15, O1] = [112, 98, 0, 224];
const game: GameRecord = {
  rules: { size: 15, line: 5, ruleSet: 'renju' },
  moves: [H8, I9, A15, O1],
  names: { x: 'Ada', o: '五子棋' },
  endedAt: Date.UTC(2025, 2, 9, 23, 59),
  winner: 'x',
  by: 'resignation',
};

/** The file as Sabaki's parser reads it. */
function readSgf(changes: Partial<GameRecord>) {
  const [root, ...others] = sgf.parse(toSgf({ ...game, ...changes }));
  expect(others).toEqual([]);
  const nodes = [];
  for (let node = root.children[0]; node; node = node.children[0]) nodes.push(node.data);
  return { root: root.data, nodes };
}

describe('SGF', () => {
  test('holds the game and its details', () => {
    expect(toSgf(game)).toBe(
      '(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[Ada]PW[五子棋]DT[2025-03-09]RE[B+R]\n;B[hh];W[ig];B[aa];W[oo])\n',
    );
  });

  test.each([3, 9, 15, 19])('every point of a board of %i comes back', (size) => {
    const moves = [...Array(size * size).keys()];
    const { nodes } = readSgf({ rules: { size, line: 3, ruleSet: 'freestyle' }, moves });
    const vertices = nodes.map((node, index) => sgf.parseVertex(node[index % 2 ? 'W' : 'B'][0]));
    expect(vertices.map(([x, y]) => y * size + x)).toEqual(moves);
  });

  test('a pass is an empty move', () => {
    const { nodes } = readSgf({ moves: [H8, I9, A15, PASS, O1] });
    expect(nodes.slice(3)).toEqual([{ W: [''] }, { B: ['oo'] }]);
  });

  test.each([
    ['x', 'play', 'B+'],
    ['o', 'resignation', 'W+R'],
    ['x', 'time', 'B+T'],
    ['o', 'forfeit', 'W+F'],
    [null, 'play', '0'],
    [null, 'void', 'Void'],
  ] as const)('winner %s by %s is %s', (winner, by, result) => {
    expect(readSgf({ winner, by }).root.RE).toEqual([result]);
  });

  test('names the line when it is not five', () => {
    const { root } = readSgf({ rules: { size: 3, line: 3, ruleSet: 'freestyle' }, moves: [] });
    expect(root).toMatchObject({ SZ: ['3'], RU: ['Freestyle, 3 in a row'] });
  });

  test('a name comes back whole and leaves the moves alone', () => {
    const name = fc.string({ unit: fc.constantFrom(...'[]\\();:B😀') });
    fc.assert(
      fc.property(name, name, (x, o) => {
        const { root, nodes } = readSgf({ names: { x, o } });
        expect(root).toMatchObject({ PB: [x], PW: [o] });
        expect(nodes).toHaveLength(game.moves.length);
      }),
    );
  });

  test('a position has no players, date or result, and its set-up stones are not moves', () => {
    expect(toSgf({ rules: game.rules, moves: [H8, I9, A15, PASS, O1, 1], setupStones: 5 })).toBe(
      '(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]AB[hh][aa][oo]AW[ig]PL[W]\n;W[ba])\n',
    );
  });

  test('holds the opening, a comment and the fifth moves that were offered', () => {
    const moves = [H8, I9, A15, O1, 1, 3];
    const { root, nodes } = readSgf({ moves, opening: 'D4', comment: '[a]\r\nb\\', fifths: [1, 2, 2] });
    expect(root).toMatchObject({ ON: ['D4'], GC: ['[a]\nb\\'] });
    expect(nodes.slice(3)).toEqual([{ W: ['oo'] }, { B: ['ba'], TR: ['ba', 'ca'] }, { W: ['da'] }]);
  });

  test('a name is one line', () => {
    expect(readSgf({ names: { x: 'a\\\r\n\tb\0', o: '' } }).root.PB).toEqual(['a\\ b']);
  });
});

describe('Piskvork', () => {
  const linesOf = (changes: Partial<GameRecord>) => toPsq({ ...game, ...changes }).split('\r\n');

  test('holds the size, the stones and the players', () => {
    expect(toPsq(game)).toBe(
      'Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n1,1,0\r\n15,15,0\r\nhomo-Ada\r\nhomo-五子棋\r\n-1\r\n',
    );
  });

  test('names the colours when there are no players', () => {
    expect(linesOf({ moves: [], names: undefined }).slice(1, 3)).toEqual(['homo-Black', 'homo-White']);
  });

  test('stops at a pass rather than give later stones the wrong colour', () => {
    expect(linesOf({ moves: [H8, I9, A15, PASS, O1] })).toEqual(linesOf({ moves: [H8, I9, A15] }));
  });

  test.each(['engine.exe', '1,2,3', 'a\r\nengine.exe', '', '😀'.repeat(200)])('name %# is read as a human', (name) => {
    const lines = linesOf({ moves: [], names: { x: name, o: name } });
    expect(lines).toHaveLength(5);
    for (const line of lines.slice(1, 3)) {
      expect(line).toMatch(/^homo-.*$/);
      expect(Buffer.byteLength(line)).toBeLessThan(200);
    }
  });
});

test('PlayOK text has tags, numbered pairs and the score', () => {
  expect(toPlayOk({ ...game, moves: [H8, I9, PASS] })).toBe(
    '[Black "Ada"]\n[White "五子棋"]\n[Result "1-0"]\n[GameType "61,15"]\n\n1. h8 i9 2. -- 1-0\n',
  );
});

test('a position string is club notation with spaces', () => {
  expect(toPositionString(15, [H8, A15, PASS, O1])).toBe('h8 a15 pass o1');
});
