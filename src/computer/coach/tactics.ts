// What a move does, in the terms that players use. Each name is checked against the rules, Renju's bans included.
import {
  banAt,
  DIRECTIONS,
  type Direction,
  distance,
  type Move,
  other,
  PASS,
  type Point,
  type Position,
  play,
  refusalOf,
  stepFrom,
} from '../../engine/index.js';
import { shapeAlong } from '../../kinds/gomoku/computer/along.js';
import { Shape } from '../../kinds/gomoku/computer/five/shapes.js';
import { winsAtOnce } from '../levels/casual.js';

/** These win, unless the opponent is quicker. A `fork` threatens two wins at once, where the line is not five. */
const DECISIVE = ['five', 'open-four', 'double-four', 'ban-trap', 'four-three', 'double-three', 'fork'] as const;
/** A `threat` is one move from a win, where the line is not five. */
export type Tactic = (typeof DECISIVE)[number] | 'four' | 'open-three' | 'threat';

export function isDecisive(tactic: Tactic | null): tactic is Tactic {
  return DECISIVE.some((decisive) => decisive === tactic);
}

/** What the side to move makes by playing there. */
export function tacticOf(position: Position, move: Move): Tactic | null {
  if (move === PASS || refusalOf(position, move)) return null;
  return position.rules.line === 5 ? fiveTactic(position, move) : gridTactic(position, move);
}

/** The same for each point of the board. */
export function tacticsIn(position: Position): (Tactic | null)[] {
  return position.cells.map((_, point) => tacticOf(position, point));
}

function fiveTactic(position: Position, point: Point): Tactic | null {
  const shapes = DIRECTIONS.map((direction) => shapeAlong(position, point, position.toMove, direction));
  if (shapes.includes(Shape.FIVE)) return 'five';
  if (Math.max(...shapes) < Shape.OPEN_THREE || banAt(position, point)) return null;
  const after = withStone(position, point);
  const fivesOn = (direction: Direction): Point[] => pointsMaking(after, point, direction, Shape.FIVE);
  const fours = DIRECTIONS.flatMap((direction, index) =>
    shapes[index] >= Shape.CLOSED_FOUR ? [fivesOn(direction)] : [],
  );
  const threes = DIRECTIONS.filter((direction, index) => {
    const isThree = shapes[index] === Shape.OPEN_THREE || shapes[index] === Shape.WIDE_THREE;
    return isThree && pointsMaking(after, point, direction, Shape.OPEN_FOUR).some((next) => !banAt(after, next));
  }).length;
  const fives = fours.flat();
  if (fives.length > 1) return fours.length === 1 && isOpenFour(after, fives) ? 'open-four' : 'double-four';
  if (fives.length === 0) return threes > 1 ? 'double-three' : threes > 0 ? 'open-three' : null;
  if (banAt({ ...after, toMove: other(after.toMove) }, fives[0])) return 'ban-trap';
  return threes > 0 ? 'four-three' : 'four';
}

/** Two points that make five in one line are the ends of four in a row, or else they belong to two fours. */
function isOpenFour({ rules: { size } }: Position, [a, b]: Point[]): boolean {
  return distance(size, a, b) === 5;
}

function pointsMaking(position: Position, through: Point, direction: Direction, shape: number): Point[] {
  return [-4, -3, -2, -1, 1, 2, 3, 4]
    .map((steps) => stepFrom(position.rules.size, through, direction, steps))
    .filter(
      (point) => position.cells[point] === null && shapeAlong(position, point, position.toMove, direction) === shape,
    );
}

/** `five` stands for the winning line, whatever its length. */
function gridTactic(position: Position, point: Point): Tactic | null {
  if (winsAtOnce(position, point)) return 'five';
  const after = withStone(position, point);
  const wins = [...after.cells.keys()].filter((next) => winsAtOnce(after, next) && !winsAtOnce(position, next)).length;
  return wins > 1 ? 'fork' : wins > 0 ? 'threat' : null;
}

/** The same side is still to move. */
function withStone(position: Position, point: Point): Position {
  return { ...position, cells: position.cells.with(point, position.toMove) };
}

/** What a player has on the board, by the best that they could make of it next. */
const STANDING: readonly (readonly [next: Tactic, standing: Tactic])[] = [
  ['five', 'four'],
  ['open-four', 'open-three'],
  ...(['double-four', 'ban-trap', 'four-three', 'double-three', 'fork'] as const).map(
    (tactic) => [tactic, tactic] as const,
  ),
];

/** The opponent's most pressing danger before a move, and whether the move leaves none of its kind. */
export function dangerMet(position: Position, move: Move): { danger: Tactic; isBlocked: boolean } | null {
  const played = play(position, move);
  if (!played.ok || played.position.result.status !== 'playing') return null;
  const before = tacticsIn({ ...position, toMove: other(position.toMove) });
  const [next, standing] = STANDING.find(([tactic]) => before.includes(tactic)) ?? [];
  if (!next || !standing) return null;
  const danger = standing === 'four' && position.rules.line !== 5 ? 'threat' : standing;
  return { danger, isBlocked: !tacticsIn(played.position).includes(next) };
}

/** What a move makes, which of the opponent's shapes it blocks, and which it leaves standing. */
export function effectOf(position: Position, move: Move): Record<'makes' | 'blocks' | 'leaves', Tactic | null> {
  const met = dangerMet(position, move);
  return {
    makes: tacticOf(position, move),
    blocks: met?.isBlocked ? met.danger : null,
    leaves: met && !met.isBlocked ? met.danger : null,
  };
}
