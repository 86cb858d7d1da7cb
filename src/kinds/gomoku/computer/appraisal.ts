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
/** Several offers take away most of a lead for Black. At a glance, this much of it is taken to remain. */
const LEAD_LEFT_BY_OFFERS = 0.15;

export class OutOfTime extends Error {}

interface Valued {
  readonly point: Point;
  readonly value: number;
}

type Valuer = (position: Position) => number;

function pointsOf(sorted: readonly Valued[], count: number): Point[] {
  return sorted.slice(0, count).map(({ point }) => point);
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

  /** With `mostOffersToCome`, a stone is as even as the best number of offers would make the game. */
  evenest({ zone, mostOffersToCome }: Placing, variety = VARIETY): Valued {
    const cost = (value: number): number => Math.abs(value) + variety * this.random();
    const candidates = this.candidates(REACH.even, zone);
    if (!mostOffersToCome) return this.rank(candidates, cost, 1)[0];
    const leaders = this.sorted(
      candidates,
      (value) => cost(value > 0 ? value * LEAD_LEFT_BY_OFFERS : value),
      this.valuer(GLANCE),
    );
    const evenestOffer = (position: Position): number => {
      let evenest = Infinity;
      for (const value of this.fifthValues(position, this.effort, mostOffersToCome)) {
        if (Math.abs(value) < Math.abs(evenest)) evenest = value;
        if (value < 0) break;
      }
      return evenest;
    };
    return this.sorted(pointsOf(leaders, 1 + RUNNERS_UP), cost, evenestOffer)[0];
  }

  strongest({ zone, offersToCome }: Placing): Valued {
    const cost = (value: number): number => -this.moverSign * value;
    return this.rank(this.candidates(REACH.strong, zone), cost, 1, offersToCome)[0];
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
    const wanted = count + RUNNERS_UP;
    const leaders =
      points.length > wanted ? pointsOf(this.sorted(points, costOf, this.valuer(GLANCE, offers)), wanted) : points;
    return this.sorted(leaders, costOf, this.valuer(1, offers)).slice(0, count);
  }

  private sorted(points: readonly Point[], costOf: (value: number) => number, valuer: Valuer): Valued[] {
    return points
      .map((point) => {
        const value = valuer(afterMove(this.position, point));
        return { point, value, cost: costOf(value) };
      })
      .sort((a, b) => a.cost - b.cost);
  }

  private valuer(share: number, offers?: number): Valuer {
    return (position) => this.valueOf(position, this.effort * share, offers);
  }

  private valueOf(position: Position, nodes: number, offers = 1): number {
    const { toMove } = position;
    if (offers === 1) return (toMove === 'x' ? 1 : -1) * this.look(position, nodes).score;
    if (toMove === 'o') return this.valueOf(afterMove(position, this.look(position, nodes).move), nodes, offers);
    return [...this.fifthValues(position, nodes, offers)][offers - 1];
  }

  /** The values of Black's best `count` moves in turn, with no two symmetric. */
  private *fifthValues(position: Position, nodes: number, count: number): Generator<number> {
    const twinsOf = twinsIn(position.cells, position.rules.size);
    const barred: Point[] = [];
    for (let better = 0; better < count; better++) {
      const { move, score } = this.look(position, nodes, barred);
      yield score;
      barred.push(...twinsOf(move));
    }
  }

  private look(position: Position, nodes: number, barred?: readonly Point[]): Finding {
    const finding = searchFive(position, { nodes, barred, outOfTime: this.outOfTime });
    if (this.outOfTime()) throw new OutOfTime();
    return finding;
  }
}
