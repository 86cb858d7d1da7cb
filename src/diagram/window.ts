// Which points get a button, and which an entry in the select, on a board too large for a button on each.
import { weighByDistance, weighByTactics } from '../computer/grid/likely.js';
import { BUTTONS_A_ROW } from '../discord/components.js';
import { DIRECTIONS, isInZone, type Point, stepFrom } from '../engine/index.js';
import { type Area, bansToMind, type Diagram, type Keypad } from './diagram.js';

const SIDE = BUTTONS_A_ROW;
/** A select holds 25 entries, and one of them leads to the other points. */
const LIKELY_POINTS = 24;

/** The window includes a shown point, and if it can the stones in line with it, since a phone may not show the picture. */
const SHOWN_WEIGHT = 10_000;
const IN_LINE_WEIGHT = 100;
const REACH = [-4, -3, -2, -1, 1, 2, 3, 4];

export interface KeyWindow {
  /** The points that have buttons. */
  readonly area: Area;
  readonly likely: readonly Point[];
  /** What the picture outlines. */
  readonly frame?: Area;
}

export function windowOf(diagram: Diagram, keypad: Omit<Keypad, 'ids'>): KeyWindow {
  const { position } = diagram;
  const { zone, offers = [] } = diagram.overlay;
  const { isFrozen, pickedColumn = null, tappedKey = null, shown = [] } = keypad;
  const { size } = position.rules;
  if (size <= SIDE) return { area: { top: 0, left: 0, rows: size, columns: size }, likely: [] };
  const framed = (area: Area): Omit<KeyWindow, 'likely'> => ({ area, frame: isFrozen ? undefined : area });
  if (pickedColumn !== null) return { ...framed({ top: 0, left: pickedColumn, rows: size, columns: 1 }), likely: [] };

  const weights = weigh(diagram, keypad);
  // An offered point counts as taken, since a second tap on it plays nothing either.
  const taken = position.cells.map((cell, point) => cell !== null || offers.includes(point));
  const safe = heaviestSquare(size, weights, taken, tappedKey);
  // Including the shown points matters more than guarding against a second tap, since such a board is not rated.
  const isInReach = shown.every((point) => pointsIn(safe, size).includes(point));
  // For a small zone the window stays on the centre. It gets no frame, which would be mistaken for the zone's edge.
  const window =
    zone && !zone.isOutside && zone.side <= SIDE
      ? { area: { top: (size - SIDE) >> 1, left: (size - SIDE) >> 1, rows: SIDE, columns: SIDE } }
      : framed(isInReach ? safe : heaviestSquare(size, weights, taken, null));
  return { ...window, likely: likelyPoints(weights, taken, pointsIn(window.area, size)) };
}

function weigh(diagram: Diagram, { byTactics, shown = [] }: Omit<Keypad, 'ids'>): number[] {
  const { position } = diagram;
  const { zone, offers = [] } = diagram.overlay;
  const { size } = position.rules;
  const weights = byTactics ? weighByTactics(position) : weighByDistance(position);
  for (const point of [...bansToMind(diagram), ...offers]) weights[point] = 0;
  if (zone) for (const point of weights.keys()) if (!isInZone(size, point, zone)) weights[point] = 0;
  for (const point of shown) {
    weights[point] = SHOWN_WEIGHT;
    const inLine = DIRECTIONS.flatMap((direction) => REACH.map((steps) => stepFrom(size, point, direction, steps)));
    for (const near of inLine) if (position.cells[near]) weights[near] = IN_LINE_WEIGHT;
  }
  return weights;
}

export function pointsIn({ top, left, rows, columns }: Area, size: number): Point[] {
  return Array.from(
    { length: rows * columns },
    (_, index) => (top + Math.floor(index / columns)) * size + left + (index % columns),
  );
}

/** The tapped key is kept on a taken point, so that the second half of a double tap plays nothing. */
function heaviestSquare(
  size: number,
  weights: readonly number[],
  taken: readonly boolean[],
  tappedKey: number | null,
): Area {
  const [keyRow, keyColumn] = [Math.floor((tappedKey ?? 0) / SIDE), (tappedKey ?? 0) % SIDE];
  let best = { top: 0, left: 0, weight: -1, isSafe: false };
  for (let top = 0; top + SIDE <= size; top++) {
    for (let left = 0; left + SIDE <= size; left++) {
      const isSafe = tappedKey === null || taken[(top + keyRow) * size + left + keyColumn];
      if (best.isSafe && !isSafe) continue;
      let weight = 0;
      for (let row = top; row < top + SIDE; row++) {
        for (let column = left; column < left + SIDE; column++) weight += weights[row * size + column];
      }
      if (weight > best.weight || isSafe !== best.isSafe) best = { top, left, weight, isSafe };
    }
  }
  return { top: best.top, left: best.left, rows: SIDE, columns: SIDE };
}

/** The heaviest points outside the window. They come in board order, so that the list ranks nothing. */
function likelyPoints(weights: readonly number[], taken: readonly boolean[], window: readonly Point[]): Point[] {
  const inside = new Set(window);
  return [...weights.keys()]
    .filter((point) => !taken[point] && !inside.has(point))
    .sort((a, b) => weights[b] - weights[a])
    .slice(0, LIKELY_POINTS)
    .sort((a, b) => a - b);
}
