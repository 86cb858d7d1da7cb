import { weighByDistance } from '../../../computer/likely.js';
import { bestWindow, columnArea, type Keypad, type Keys, likelyPoints, pointsIn } from '../../../diagram/index.js';
import { DIRECTIONS, type Point, stepFrom } from '../../../engine/index.js';
import { LARGEST_BUTTON_BOARD } from '../../../game/kinds.js';

/** What the last click asked to see. It is not stored. */
export interface View {
  readonly pickedColumn?: number;
  readonly tappedSlot?: number | null;
}

/** A shown point comes first, and then the stones that make its shape, since a phone may have the picture out of view. */
const SHOWN_WEIGHT = 10_000;
const IN_LINE_WEIGHT = 100;
const REACH = [-4, -3, -2, -1, 1, 2, 3, 4];

/**
 * The points on offer follow from where the stones lie, never from their colours or the solution, so they give nothing
 * away. Only `shown` points, which are no secret, draw the window to them.
 */
export function keysOf({ position, bans }: Keypad, shown: readonly Point[], view: View): Keys {
  const { size } = position.rules;
  const { pickedColumn = null, tappedSlot = null } = view;
  const plain = { likely: [], pickedColumn, aim: null };
  if (size <= LARGEST_BUTTON_BOARD) return { ...plain, area: { top: 0, left: 0, rows: size, columns: size } };
  if (pickedColumn !== null) return { ...plain, area: columnArea(size, pickedColumn) };
  const weights = weighByDistance(position);
  for (const point of bans) weights[point] = 0;
  for (const point of shown) {
    weights[point] = SHOWN_WEIGHT;
    const inLine = DIRECTIONS.flatMap((direction) => REACH.map((steps) => stepFrom(size, point, direction, steps)));
    for (const near of inLine) if (position.cells[near]) weights[near] = IN_LINE_WEIGHT;
  }
  const safe = bestWindow(position, weights, tappedSlot);
  // Nothing is rated once points are shown, so reaching them matters more than a harmless second tap.
  const area = shown.every((point) => pointsIn(safe, size).includes(point))
    ? safe
    : bestWindow(position, weights, null);
  return { ...plain, area, likely: likelyPoints(position, weights, area) };
}
