// Playing by eye, with no search, and overlooking what people overlook.
import type { SearchPosition } from '../../../computer/search/contract.js';
import type { Random } from '../../../computer/search/random.js';
import { type Move, other, type Point, type Side } from '../../../engine/index.js';
import { COLUMNS, landingOf, WIDTH } from '../rules.js';
import { linesThrough, type Slant } from './lines.js';

export interface Habits {
  /** Scales every chance of overlooking a line. */
  readonly lapse: number;
  /** How far chance outweighs a move's looks. */
  readonly whim: number;
}

/** What a line is worth, by the discs in it. */
const LINE_WORTH = [1, 3, 8, 8];
/** How easily a line of three is overlooked, by its slant and then by whose it is. */
const HARD_TO_SEE: Record<Slant, number> = { up: 0.5, across: 1, diagonal: 2 };
const EASILY_MISSED = { ownWin: 0.3, theirWin: 1, cellAbove: 3 };

/** The open columns, from the one that looks best: it adds to the mover's lines, or spoils the opponent's. */
export function byAppeal(position: SearchPosition, whim: number, random: Random): Move[] {
  const { cells, toMove } = position;
  const worth = (point: Point, side: Side): number =>
    linesThrough(cells, point, side).reduce((sum, { discs }) => sum + LINE_WORTH[discs], 0);
  return COLUMNS.filter((column) => !cells[column])
    .map((column) => {
      const point = landingOf(position, column);
      const looks = 1 + worth(point, toMove) + worth(point, other(toMove));
      return { column, appeal: Math.log(looks) + whim * random() };
    })
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ column }) => column);
}

/** Takes a win, blocks one, and keeps from under the opponent's winning cell, as far as it sees them. */
export function casualMove({ lapse, whim }: Habits, position: SearchPosition, random: Random): Move {
  const [own, theirs] = [position.toMove, other(position.toMove)];
  const seesFour = (point: Point, side: Side, missed: number): boolean =>
    linesThrough(position.cells, point, side).some(
      ({ slant, discs }) => discs === 3 && random() < Math.exp(-lapse * missed * HARD_TO_SEE[slant]),
    );
  const columns = byAppeal(position, whim, random);
  return (
    columns.find((column) => seesFour(landingOf(position, column), own, EASILY_MISSED.ownWin)) ??
    columns.find((column) => seesFour(landingOf(position, column), theirs, EASILY_MISSED.theirWin)) ??
    columns.find((column) => !seesFour(landingOf(position, column) - WIDTH, theirs, EASILY_MISSED.cellAbove)) ??
    columns[0]
  );
}
