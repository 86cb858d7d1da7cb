// Gomoku's and Renju's opening rules. Each gives the next step from the moves and choices so far, and nothing else tests its name.
import { type Course, courseOf, type Opening, type OpeningTask, type Placing, type Point } from '../../engine/index.js';
import { SOUND_OPENINGS } from './named-openings.js';

const NOT_RENJU: Opening['needs'] = { ruleSets: ['freestyle', 'standard'], refusal: 'opening-not-renju' };

type RenjuStage = Course & {
  readonly stones: number;
  /** There is one chance after each stone, so this is false once it has been taken. */
  readonly maySwap: boolean;
};

/** The Renju rules differ only in their tasks, which end with null. Whose each task is follows from the swaps. */
function renju(opensWith: number, taskAt: (stage: RenjuStage) => OpeningTask | null): Opening {
  return {
    isBalanced: true,
    needs: { ruleSets: ['renju'], refusal: 'opening-needs-renju' },
    countsFrom: 4,
    opensWith,
    next({ length: stones }, choices) {
      const course = courseOf(choices);
      const [x, o] =
        course.swaps.length % 2 === 0 ? (['opener', 'responder'] as const) : (['responder', 'opener'] as const);
      const task = taskAt({ ...course, stones, maySwap: !course.swaps.includes(stones) });
      if (!task) return { type: 'settled', x, stones: 5 };
      const isBlacks = stones < opensWith || (stones % 2 === 0 && task.type !== 'declare' && task.type !== 'pick');
      return { ...task, by: isBlacks ? x : o, x };
    },
  };
}

/** Move 1 is on the centre, move 2 in the 3×3, and so on. */
function inWideningZone(stones: number): Placing {
  return { type: 'place', zone: { side: 2 * stones + 1 } };
}

function firstThree(stones: number, soundOpenings: readonly string[]): Placing {
  return { ...inWideningZone(stones), total: 3, isChosenFrom: stones === 2, soundOpenings };
}

function fifths(
  count: number,
  offered: readonly Point[],
  atFirst: { maySwap?: true; mayTakeBack?: true },
): OpeningTask {
  if (offered.length === count) return { type: 'pick', offered };
  return { type: 'offer', count, offered, ...(offered.length > 0 ? { mayTakeBack: true } : atFirst) };
}

export const GOMOKU_OPENINGS = {
  swap2: {
    isBalanced: true,
    needs: NOT_RENJU,
    opensWith: 3,
    next({ length: stones }, [first, second]) {
      if (stones < 3) return { type: 'place', by: 'opener', total: 3, isChosenFrom: stones === 2 };
      if (!first) return { type: 'choose', by: 'responder', choices: ['x', 'o', 'add'] };
      if (first !== 'add') return { type: 'settled', x: first === 'x' ? 'responder' : 'opener', stones: 3 };
      if (stones < 5) return { type: 'place', by: 'responder', total: 5, isChosenFrom: stones === 4 };
      if (!second) return { type: 'choose', by: 'opener', choices: ['x', 'o'] };
      return { type: 'settled', x: second === 'x' ? 'opener' : 'responder', stones: 5 };
    },
  },
  pro: {
    // It has no swap, so whoever could choose to open would always have Black.
    isBalanced: false,
    needs: NOT_RENJU,
    opensWith: 1,
    next({ length: stones }) {
      if (stones === 0) return { type: 'place', by: 'opener', x: 'opener', zone: { side: 1 } };
      if (stones === 1) return { type: 'place', by: 'responder', x: 'opener' };
      if (stones === 2) return { type: 'place', by: 'opener', x: 'opener', zone: { side: 5, isOutside: true } };
      return { type: 'settled', x: 'opener', stones: 3 };
    },
  },
  taraguchi10: renju(1, ({ stones, maySwap, count, offered }) => {
    if (stones > 5) return null;
    if (stones === 5) return { type: 'place', maySwap: maySwap && !count };
    if (count) return fifths(count, offered, { mayTakeBack: true });
    const mayOffer = stones === 4 && maySwap ? 10 : undefined;
    const advice =
      stones < 3 ? { soundOpenings: SOUND_OPENINGS.taraguchi10 } : stones === 3 && { mostOffersToCome: 10 };
    return { ...inWideningZone(stones), ...advice, isChosenFrom: true, maySwap: maySwap && stones > 0, mayOffer };
  }),
  soosyrv8: renju(3, ({ stones, maySwap, count, offered }) => {
    if (stones < 3) return firstThree(stones, SOUND_OPENINGS.soosyrv8);
    if (stones === 3) return { type: 'place', isChosenFrom: true, mostOffersToCome: 8, maySwap };
    if (stones > 4) return stones === 5 ? { type: 'place' } : null;
    if (!count) return { type: 'declare', most: 8 };
    // White has nothing to pick from a single offer.
    return count === 1 ? { type: 'place', maySwap } : fifths(count, offered, maySwap ? { maySwap } : {});
  }),
  rif: renju(3, ({ stones, maySwap, offered }) => {
    if (stones < 3) return firstThree(stones, SOUND_OPENINGS.rif);
    if (stones === 3) return { type: 'place', offersToCome: 2, maySwap, mayPass: true };
    return stones === 4 ? fifths(2, offered, {}) : null;
  }),
} satisfies Record<string, Opening>;
