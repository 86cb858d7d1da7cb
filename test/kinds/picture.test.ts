import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SIDE } from '../../src/diagram/picture/raster.js';
import { formatMove, PASS, type Point } from '../../src/engine/index.js';
import { drawBoard } from '../../src/kinds/gomoku/picture/index.js';
import { layoutOf, pixelAt, pixelOf } from '../../src/kinds/gomoku/picture/layout.js';
import type { Scene } from '../../src/kinds/gomoku/picture/scene.js';

const SIZES = [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19];
const pointsOf = (size: number) => [...Array(size * size).keys()];

function colourName(red: number, green: number, blue: number): string {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 16) return red < 128 ? 'black' : 'white';
  if (red > 180 && green < 70 && blue < 70) return 'red';
  if (green > red + 80 && green > blue + 40) return 'green';
  if (blue > 180 && green < 120) return red < 60 ? 'blue' : 'violet';
  if (red > green && green > blue) return red > 200 ? 'wood' : red < 80 ? 'ink' : 'line';
  return 'blend';
}

/** Draws a scene and decodes it with Skia, which shares no code with the encoder. */
async function look(scene: Scene) {
  const image = await loadImage(await drawBoard(scene));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const layout = layoutOf(scene.size);
  const pixel = (x: number, y: number) => {
    const at = 4 * (Math.floor(y) * image.width + Math.floor(x));
    return colourName(data[at], data[at + 1], data[at + 2]);
  };
  /** Where a colour lies in the square around a pixel, as text that is equal for equal shapes. */
  const shape = (colour: string, [x, y]: readonly number[], reach: number) => {
    const found = [];
    for (let down = -reach; down < reach; down++) {
      for (let across = -reach; across < reach; across++) {
        if (pixel(x + across, y + down) === colour) found.push(`${across},${down}`);
      }
    }
    return found.join(' ');
  };
  /** The colour at a point, or a share of a cell away from it. */
  const at = (point: Point, across = 0, down = 0) => {
    const [x, y] = pixelOf(layout, point);
    return pixel(x + across * layout.cell, y + down * layout.cell);
  };
  const where = (colour: string, across = 0, down = 0) =>
    pointsOf(scene.size).filter((point) => at(point, across, down) === colour);
  const writing = (colour: string, point: Point) =>
    shape(colour, pixelOf(layout, point), Math.floor(layout.cell * 0.3));
  return { image, layout, shape, at, where, writing };
}

describe('the empty board', () => {
  test.each(SIZES)('of %i has a different label on every line', async (size) => {
    const { image, layout, shape, at } = await look({ size, moves: [] });
    expect([image.width, image.height]).toEqual([720, 648]);
    expect([at(1, 0, 0.5), at(1, 0.5, 0.5)]).toEqual(['line', 'wood']);
    const lines = [...Array(size).keys()];
    const columns = lines.map((column) => shape('ink', pixelAt(layout, size, column), 14));
    for (const edge of [layout.left / 2, SIDE - layout.left / 2]) {
      const rows = lines.map((row) => shape('ink', [edge, pixelAt(layout, row, 0)[1]], 16));
      expect(new Set([...rows, ...columns]).size).toBe(2 * size);
      for (const label of [...rows, ...columns]) expect(label.split(' ').length).toBeGreaterThan(30);
      // Rows count from the bottom, so the thinnest digit, 1, is last.
      expect(rows[size - 1].length).toBe(Math.min(...rows.map((label) => label.length)));
    }
  });

  test.each([
    [9, 'c7 g7 e5 c3 g3'],
    [13, 'd10 j10 g7 d4 j4'],
    [14, 'd11 k11 d4 k4'],
    [15, 'd12 l12 h8 d4 l4'],
    [19, 'd16 j16 p16 d10 j10 p10 d4 j4 p4'],
  ])('of %i has star points on %s', async (size, stars) => {
    const { where, layout } = await look({ size, moves: [] });
    const offTheLines = 2.5 / layout.cell;
    const found = where('ink', offTheLines, offTheLines);
    expect(found.map((point) => formatMove('club', size, point)).join(' ')).toBe(stars);
  });

  test.each([8, 21, 9.5])('of %d is refused', async (size) => {
    await expect(drawBoard({ size, moves: [] })).rejects.toThrow(RangeError);
  });
});

describe.each([9, 15, 19])('on a board of %i', (size) => {
  const point = (row: number, column: number) => row * size + column;
  const [corner, farCorner, a, b, c] = [0, size * size - 1, point(2, 4), point(4, 6), point(6, 1)];

  test('colours alternate across a pass, and the last stone is marked', async () => {
    const { where } = await look({ size, moves: [corner, farCorner, a, PASS, b, c, PASS] });
    expect(where('black', 0.25, 0.25)).toEqual([corner, a, b]);
    expect(where('white', 0.25, 0.25)).toEqual([c, farCorner]);
    expect(where('red')).toEqual([c]);
  });

  test('numbers count passes, and the last stone is ringed', async () => {
    const plain = await look({ size, moves: [a, b, c] });
    const numbered = await look({ size, moves: [a, b, c], numbered: true });
    const passed = await look({ size, moves: [corner, PASS, a], numbered: true });
    expect(plain.writing('white', a)).toBe('');
    expect(numbered.writing('white', a)).not.toBe('');
    expect(numbered.writing('black', b)).not.toBe('');
    expect(passed.writing('white', a)).toBe(numbered.writing('white', c));
    expect(passed.writing('white', a)).not.toBe(numbered.writing('white', a));
    expect(numbered.where('red', 0.46)).toEqual([c]);
  });

  test('every stone of a full board has a number of its own', async () => {
    const { writing } = await look({ size, moves: pointsOf(size), numbered: true });
    const numbers = pointsOf(size).map((stone) => writing(stone % 2 ? 'black' : 'white', stone));
    expect(new Set(numbers).size).toBe(size * size);
  });

  test('bans are crossed', async () => {
    const { where } = await look({ size, moves: [], bans: [corner, b] });
    expect(where('red', 0.2, -0.2)).toEqual([corner, b]);
  });

  test.each([1, size - 1, size, size + 1])('a winning line in steps of %i is ringed', async (step) => {
    const winningLine = [-2, -1, 0, 1, 2].map((steps) => point(4, 4) + steps * step);
    const moves = winningLine.flatMap((stone) => [stone, PASS]);
    const { at, where } = await look({ size, moves, winningLine });
    for (const stone of winningLine) expect([at(stone, 0.52), at(stone, 0, -0.52)]).toEqual(['green', 'green']);
    expect(where('black', 0.25, 0.25)).toEqual(winningLine);
  });

  test('the window is outlined around its own points', async () => {
    const { where } = await look({ size, moves: [], window: { top: 1, left: 0, rows: 3, columns: 2 } });
    expect(where('blue', 0.5)).toEqual([point(1, 1), point(2, 1), point(3, 1)]);
    expect(where('blue', 0, 0.5)).toEqual([point(0, 0), point(0, 1), point(3, 0), point(3, 1)]);
  });

  test('the cursor leaves its stone in view', async () => {
    const { at, where } = await look({ size, moves: [a, b], cursor: a });
    expect(where('blue', 0.52, 0.35)).toEqual([a - 1, a]);
    expect(at(a)).toBe('black');
  });

  test('a variation goes on with the side to move, on tiles numbered from 1', async () => {
    const { at, where, writing } = await look({ size, moves: [corner], variation: [a, b, c] });
    expect(where('violet', 0.39)).toEqual([a, b, c]);
    expect(at(a, -0.28)).toBe('white');
    expect(at(b, -0.28)).not.toBe('white');
    expect(where('red')).toEqual([corner]);
    const later = await look({ size, moves: [corner, b, c], variation: [a] });
    expect(later.writing('black', a)).toBe(writing('black', a));
    expect(writing('black', c)).not.toBe(writing('black', a));
  });

  test('the suggestion shows alone and around a variation', async () => {
    expect((await look({ size, moves: [], suggestion: a })).where('green')).toEqual([a]);
    const { at } = await look({ size, moves: [], suggestion: a, variation: [a] });
    expect([at(a, 0.39), at(a, 0.55)]).toEqual(['violet', 'green']);
  });
});

test.each(SIZES)('a board of %i stays under 60 kB however crowded', async (size) => {
  const [order] = fc.sample(fc.shuffledSubarray(pointsOf(size), { minLength: size * size }), { seed: size });
  for (const stones of [60, 120, 140, 200, 280, 361]) {
    for (const numbered of [false, true]) {
      const free = order.slice(stones);
      const png = await drawBoard({
        size,
        moves: order.slice(0, stones),
        numbered,
        winningLine: [0, 1, 2, 3, 4].map((step) => step * (size + 1)),
        window: { top: 2, left: 2, rows: 5, columns: 5 },
        cursor: order[0],
        bans: free.slice(0, 8),
        variation: free.slice(8, 38),
        suggestion: free[8],
      });
      expect(png.length).toBeLessThan(60_000);
    }
  }
});

test('pictures asked for together do not mix', async () => {
  const scenes = SIZES.map((size) => ({ size, moves: [size], cursor: 3 }));
  const together = await Promise.all(scenes.map(drawBoard));
  for (const [index, scene] of scenes.entries()) expect(together[index].equals(await drawBoard(scene))).toBe(true);
});

test('importing loads no canvas, and drawing lets the process end', async () => {
  const script = `
    import(${JSON.stringify(new URL('../../src/kinds/gomoku/picture/index.ts', import.meta.url))}).then(async ({ drawBoard }) => {
      console.log(process.report.getReport().sharedObjects.some((path) => path.includes('skia')));
      console.log((await drawBoard({ size: 9, moves: [] })).toString('latin1', 1, 4));
    });`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', '--eval', script]);
  expect(stdout).toMatch(/false.*\nPNG\n$/);
});
