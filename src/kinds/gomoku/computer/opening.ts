// The computer's part in an opening rule. After Renju's first three stones, every choice comes from a search.

import { chooseMove, type Question, seedOf } from '../../../computer/levels/choose.js';
import { thinksByTheClock } from '../../../computer/levels/levels.js';
import { openPosition } from '../../../computer/search/contract.js';
import { createRandom, type Random } from '../../../computer/search/random.js';
import type { OpeningChoice } from '../../../computer/strategy.js';
import { centreOf, distance, isInZone, type OpeningTask, type Placing, type Point } from '../../../engine/index.js';
import { namedOpening } from '../named-openings.js';
import { Appraisal, OutOfTime } from './appraisal.js';
import { searchFive } from './five/search.js';
import { settingOf } from './levels.js';

/** Effort is the nodes of one search. The choice is made again with twice as many for as long as time allows. */
const LEAST_EFFORT = 1000;
/** The most effort of the levels that do not think by the clock. */
const FIXED_EFFORT = 8000;
/** The most effort when the choice is only whether to swap, so that most of the time is kept for the move. */
const SWAP_EFFORT = 32_000;
/** Once every candidate is decided, more effort takes no more time, so time alone would never stop it. */
const MOST_EFFORT = 10_000_000;
/** Ten offers that leave Black no worse than this are as good as one stone that the opponent may take over. */
const NEARLY_EVEN = 40;
/** A first stone that is free to go anywhere keeps this far from the edge. */
const MARGIN = 3;

export function chooseInOpening(question: Question, task: OpeningTask, outOfTime: () => boolean): OpeningChoice {
  const position = openPosition(question.rules, question.moves);
  const random = (): Random => createRandom(seedOf(question.seed, question.moves));
  if (task.type === 'place' && isUncritical(question, task)) {
    const appraisal = new Appraisal(position, LEAST_EFFORT, random(), () => false);
    return wantsSwap(appraisal, task) ? { type: 'swap' } : placing([anyStone(question, task, random())]);
  }

  const choose = (effort: number, mayStop: () => boolean): OpeningChoice | null =>
    chooseBy(new Appraisal(position, effort, random(), mayStop), task);
  let choice = choose(LEAST_EFFORT, () => false);
  const mostEffort = thinksByTheClock(question.level) ? (isOrdinary(task) ? SWAP_EFFORT : MOST_EFFORT) : FIXED_EFFORT;
  try {
    for (let effort = 2 * LEAST_EFFORT; effort <= mostEffort; effort *= 2) choice = choose(effort, outOfTime);
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
  return choice ?? placing([chooseMove({ settingOf, search: searchFive }, position, question, outOfTime)]);
}

function placing(moves: readonly Point[]): OpeningChoice {
  return { type: 'moves', moves };
}

/** A first stone, one of a named opening, or one after which the same player has another with which to even the game. */
function isUncritical({ moves }: Question, { total = 0, soundOpenings }: Placing): boolean {
  return moves.length === 0 || soundOpenings !== undefined || moves.length + 1 < total;
}

/** Whether the stone, if it comes to one, is simply the level's own best move. */
function isOrdinary(task: OpeningTask): boolean {
  return task.type === 'place' && !task.zone && !task.isChosenFrom && !task.offersToCome;
}

function anyStone({ rules, moves }: Question, { zone, soundOpenings }: Placing, random: Random): Point {
  const { size } = rules;
  const middle = moves[0] ?? centreOf(size);
  const reach = moves.length > 0 ? 2 : (size >> 1) - MARGIN;
  const near = Array.from({ length: size * size }, (_, point) => point).filter(
    (point) => distance(size, point, middle) <= reach && !moves.includes(point) && isInZone(size, point, zone),
  );
  const names = near.map((point) => namedOpening(rules, [...moves, point]));
  const sound = near.filter((_, index) => !soundOpenings || !names[index] || soundOpenings.includes(names[index]));
  return sound[Math.floor(random() * sound.length)];
}

/** Null for an ordinary move. */
function chooseBy(appraisal: Appraisal, task: OpeningTask): OpeningChoice | null {
  switch (task.type) {
    case 'place':
      return place(appraisal, task);
    case 'choose':
      return { type: 'choose', choice: appraisal.value() > 0 ? 'x' : 'o' };
    case 'declare': {
      // Black is left with the worst of the offers, and the opponent may take either side of that.
      const gaps = appraisal.bestFifths(task.most).map(({ value }) => Math.abs(value));
      return { type: 'declare', count: gaps.indexOf(Math.min(...gaps)) + 1 };
    }
    case 'offer': {
      const offers = appraisal.bestFifths(task.count - task.offered.length, task.offered);
      const standsWorse = offers[offers.length - 1].value < 0;
      return task.maySwap && standsWorse ? { type: 'swap' } : placing(offers.map(({ point }) => point));
    }
    case 'pick':
      return placing([appraisal.worstForBlack(task.offered)]);
  }
}

function wantsSwap(appraisal: Appraisal, { maySwap, offersToCome }: Placing): boolean {
  return maySwap === true && appraisal.moverSign * appraisal.value(offersToCome) < 0;
}

function place(appraisal: Appraisal, task: Placing): OpeningChoice | null {
  const { mayOffer } = task;
  if (mayOffer && appraisal.bestFifths(mayOffer)[mayOffer - 1].value > -NEARLY_EVEN) {
    return { type: 'declare', count: mayOffer };
  }
  if (wantsSwap(appraisal, task)) return { type: 'swap' };
  if (isOrdinary(task)) return null;
  return placing([(task.isChosenFrom ? appraisal.evenest(task) : appraisal.strongest(task)).point]);
}
