// What a stone would make along all four lines together.
import { Shape, Threat } from './codes.js';

function countOf(shapes: readonly number[], lowest: number, highest: number): number {
  return shapes.filter((shape) => shape >= lowest && shape <= highest).length;
}

/** Two threes are not called banned here, as either may be false; see `mayBeBanned`. */
export function threatOf(shapes: readonly number[], hasBans: boolean): number {
  const fours = countOf(shapes, Shape.CLOSED_FOUR, Shape.OPEN_FOUR);
  const threes = countOf(shapes, Shape.OPEN_THREE, Shape.WIDE_THREE);
  const closedThrees = countOf(shapes, Shape.CLOSED_THREE, Shape.WIDE_CLOSED_THREE);
  if (shapes.includes(Shape.FIVE)) return Threat.FIVE;
  if (hasBans && (fours > 1 || shapes.includes(Shape.BAN))) return Threat.BANNED;
  if (fours > 1 || shapes.includes(Shape.OPEN_FOUR)) return Threat.OPEN_FOUR;
  if (fours > 0 && threes > 0) return Threat.FOUR_THREE;
  if (fours > 0) return closedThrees > 0 ? Threat.FOUR_CLOSED_THREE : Threat.FOUR;
  return threes > 1 ? Threat.DOUBLE_THREE : Threat.NONE;
}

/** For Black in Renju. */
export function mayBeBanned(shapes: readonly number[]): boolean {
  const threat = threatOf(shapes, true);
  return (
    threat === Threat.BANNED || (threat !== Threat.FIVE && countOf(shapes, Shape.OPEN_THREE, Shape.WIDE_THREE) > 1)
  );
}
