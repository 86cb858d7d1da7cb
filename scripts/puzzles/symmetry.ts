import type { Position } from '../../src/engine/index.js';

/** The same for two positions whose stones differ only by turning, mirroring or sliding the board. */
export function shapeKey({ rules: { size }, cells }: Position): string {
  const stones = cells.flatMap((side, point) => (side ? [{ side, y: Math.floor(point / size), x: point % size }] : []));
  const keys = Array.from({ length: 8 }, (_, symmetry) => {
    const turned = stones.map(({ side, x, y }) => {
      const [across, down] = symmetry & 4 ? [y, x] : [x, y];
      return { side, x: symmetry & 1 ? size - 1 - across : across, y: symmetry & 2 ? size - 1 - down : down };
    });
    // On a small board the edges are part of the puzzle.
    const [left, top] = (['x', 'y'] as const).map((axis) => (size > 5 ? Math.min(...turned.map((s) => s[axis])) : 0));
    return turned
      .map(({ side, x, y }) => `${side}${x - left},${y - top}`)
      .sort()
      .join('');
  });
  return `${size} ${keys.sort()[0]}`;
}
