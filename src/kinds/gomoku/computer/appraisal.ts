// Ranks the stones that could go next in an opening, at one level of effort. Every value is a score for Black.

import { afterMove, type Finding } from '../../../computer/search/contract.js';
import type { Random } from '../../../computer/search/random.js';
import {
  distance,
  isInZone,
  type Placing,
  type Point,
  type Position,
  stonesIn,
  twinsIn,
  type Zone,
} from '../../../engine/index.js';
import { searchFive } from './five/search.js';

/** Candidates lie within this many lines of a stone. An even position often needs a distant one. */
const REACH = { strong: 3, even: 4 };
/** Every candidate gets this share of the effort, and only the leaders all of it. */
const GLANCE = 1 / 12;
/** How many more than are wanted count as leaders. */
const RUNNERS_UP = 5;
/** Stones that are this close to being the evenest may be played too, so that the openings vary. */
const VARIETY = 70;

export class OutOfTime extends Error {}

interface Valued {
  readonly point: Point;
  readonly value: number;
}

export class Appraisal {
  /** 1 if Black is to move, and -1 if White is. */
  readonly moverSign: number;

  /** `effort` is the nodes of one search. Every method throws `OutOfTime` once `outOfTime` says so. */
  constructor(
    private readonly position: Position,
    private readonly effort: number,
    private readonly random: Random,
    private readonly outOfTime: () => boolean,
  ) {
    this.moverSign = position.toMove === 'x' ? 1 : -1;
  }

  /** With `offers`, Black will have to offer that many fifth moves. */
  value(offers?: number): number {
    return this.valueOf(this.position, this.effort, offers);
  }

  /** Best first, with no two symmetric. */
  bestFifths(count: number, offered: readonly Point[] = []): Valued[] {
    return this.rank(this.candidates(REACH.strong, undefined, offered), (value) => -value, count);
  }

  worstForBlack(points: readonly Point[]): Point {
    return this.rank(points, (value) => value, 1)[0].point;
  }

  evenest({ zone, offersToCome }: Placing): Point {
    const cost = (value: number): number => Math.abs(value) + VARIETY * this.random();
    return this.rank(this.candidates(REACH.even, zone), cost, 1, offersToCome)[0].point;
  }

  strongest({ zone, offersToCome }: Placing): Point {
    const cost = (value: number): number => -this.moverSign * value;
    return this.rank(this.candidates(REACH.strong, zone), cost, 1, offersToCome)[0].point;
  }

  /** One of each set of symmetric points, and none that is symmetric to one in `taken`. */
  private candidates(reach: number, zone?: Zone, taken: readonly Point[] = []): Point[] {
    const { cells, rules } = this.position;
    const twinsOf = twinsIn(cells, rules.size);
    const stones = stonesIn(cells);
    const isNear = (point: Point): boolean => stones.some((stone) => distance(rules.size, stone.point, point) <= reach);
    const seen = new Set(taken.flatMap(twinsOf));
    return [...cells.keys()]
      .filter((point) => !cells[point] && isNear(point) && isInZone(rules.size, point, zone))
      .map((point) => ({ point, order: this.random() }))
      .sort((a, b) => a.order - b.order)
      .flatMap(({ point }) => {
        if (seen.has(point)) return [];
        for (const twin of twinsOf(point)) seen.add(twin);
        return point;
      });
  }

  /** The `count` of least cost. */
  private rank(points: readonly Point[], costOf: (value: number) => number, count: number, offers?: number): Valued[] {
    const sorted = (some: readonly Point[], nodes: number): Valued[] =>
      some
        .map((point) => {
          const value = this.valueOf(afterMove(this.position, point), nodes, offers);
          return { point, value, cost: costOf(value) };
        })
        .sort((a, b) => a.cost - b.cost);
    const wanted = count + RUNNERS_UP;
    const leaders = points.length > wanted ? sorted(points, this.effort * GLANCE).map(({ point }) => point) : points;
    return sorted(leaders.slice(0, wanted), this.effort).slice(0, count);
  }

  private valueOf(position: Position, nodes: number, offers = 1): number {
    const { cells, rules, toMove } = position;
    if (offers === 1) return (toMove === 'x' ? 1 : -1) * this.look(position, nodes).score;
    if (toMove === 'o') return this.valueOf(afterMove(position, this.look(position, nodes).move), nodes, offers);
    const twinsOf = twinsIn(cells, rules.size);
    const barred: Point[] = [];
    for (let better = 1; better < offers; better++) barred.push(...twinsOf(this.look(position, nodes, barred).move));
    return this.look(position, nodes, barred).score;
  }

  private look(position: Position, nodes: number, barred?: readonly Point[]): Finding {
    const finding = searchFive(position, { nodes, barred, outOfTime: this.outOfTime });
    if (this.outOfTime()) throw new OutOfTime();
    return finding;
  }
}
