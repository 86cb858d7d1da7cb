import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { banAt } from '../../src/index.js';

function board(size, black, white) {
  const cells = Array(size * size).fill(null);
  for (const [side, stones] of Object.entries({ x: black, o: white })) {
    for (const [row, column] of stones) cells[(row - 1) * size + column - 1] = side;
  }
  return { rules: { size, line: 5, ruleSet: 'renju' }, cells, toMove: 'x' };
}

/** The diagram is the top left corner of a 15×15 board, and `?` is the point in question. */
function banIn(diagram, toMove = 'x') {
  const rows = diagram
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const find = (wanted) =>
    rows.flatMap((row, r) => row.flatMap((mark, c) => (mark === wanted ? [[r + 1, c + 1]] : [])));
  const [[row, column]] = find('?');
  return banAt({ ...board(15, find('X'), find('O')), toMove }, (row - 1) * 15 + column - 1);
}

const DOUBLE_THREE = `
  . . . . . .
  . . . . . .
  . . ? X X .
  . . X . . .
  . . X . . .`;

test.each([
  ['two open threes', 'double-three', DOUBLE_THREE],
  [
    'two split threes',
    'double-three',
    `
    . . . . . .
    . ? . X X .
    . X . . . .
    . . . . . .
    . X . . . .`,
  ],
  [
    'a three that White has closed',
    null,
    `
    . . . . . .
    . . . . . .
    . . ? X X O
    . . X . . .
    . . X . . .`,
  ],
  [
    'a three against the edge',
    null,
    `
    . . ? X X .
    . . X . . .
    . . X . . .`,
  ],
  [
    'a three that could only become an overline',
    null,
    `
    . . . . . . . . .
    . . . . . . . . .
    X . . ? X X . . X
    . . . X . . . . .
    . . . X . . . . .`,
  ],
  [
    'a three whose only straight four is on a banned point',
    null,
    `
    . . . X . . .
    . . . X . . .
    . ? X . X . .
    . X . X . . .
    . X . X . . .
    . . . X . . .`,
  ],
  [
    'a four with a three',
    null,
    `
    . . . . . .
    . . . . . .
    . . ? X X X
    . . X . . .
    . . X . . .`,
  ],
  [
    'two fours that cross',
    'double-four',
    `
    ? X X X .
    X . . . .
    X . . . .
    X . . . .`,
  ],
  ['two fours on one line, round a three', 'double-four', 'X . X ? X . X'],
  ['two fours on one line, round a pair', 'double-four', 'X X . ? X . X X'],
  ['two fours on one line, round a single stone', 'double-four', 'X X X . ? . X X X'],
  ['a straight four', null, '. X X ? X .'],
  ['six in a row', 'overline', 'X X X ? X X'],
  [
    'a five together with an overline',
    null,
    `
    X X X ? X X
    . . . X . .
    . . . X . .
    . . . X . .
    . . . X . .`,
  ],
])('%s: %s', (_, ban, diagram) => {
  expect(banIn(diagram)).toBe(ban);
});

test('White has no bans', () => {
  expect(banIn(DOUBLE_THREE, 'o')).toBeNull();
});

// The sample's hard cases were labelled by four other programs. RENJU_POSITIONS names a larger file of the same form.
const files = [new URL('../fixtures/renju-bans.jsonl', import.meta.url), process.env.RENJU_POSITIONS].filter(Boolean);

test.each(files.map((file) => [String(file).split('/').at(-1), file]))(
  'every point of %s is judged as labelled',
  (_, file) => {
    const positions = readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(positions.length).toBeGreaterThan(50);
    for (const { size, black, white, forbidden } of positions) {
      const position = board(size, black, white);
      const found = position.cells.map((_, point) => [
        Math.floor(point / size) + 1,
        (point % size) + 1,
        banAt(position, point),
      ]);
      expect(found.filter(([, , ban]) => ban).sort()).toEqual(forbidden.toSorted());
    }
  },
);
