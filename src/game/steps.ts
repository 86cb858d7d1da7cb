// What the player to act can do at a step of the opening. `apply` has already checked that it is their turn.
import { type Choice, type ColourChoice, isInZone, type Move, PASS, type Point, twinsIn } from '../engine/index.js';
import type { BegunGame, Playing } from './game.js';
import { nextTurn } from './phases.js';
import type { Applied, StepRefusal } from './refusal.js';
import { openingOf, positionOf } from './state.js';

/** What is decided with a button. */
export type Decision =
  | { type: 'choose'; choice: ColourChoice }
  | { type: 'swap' }
  | { type: 'declare'; count: number }
  | { type: 'take-back-offer' };

export function decide(game: Playing, decision: Decision): Applied {
  const choices = choicesAfter(game, decision);
  return choices ? nextTurn(game, { choices }) : 'stale';
}

function choicesAfter(game: Playing, decision: Decision): readonly Choice[] | false | undefined {
  const { choices, moves } = game;
  const step = openingOf(game);
  switch (decision.type) {
    case 'choose':
      return step.type === 'choose' && step.choices.includes(decision.choice) && [...choices, decision.choice];
    case 'swap':
      return 'maySwap' in step && step.maySwap && [...choices, { type: 'swap', after: moves.length }];
    case 'declare': {
      const { count } = decision;
      const isAllowed =
        step.type === 'declare' ? count >= 1 && count <= step.most : step.type === 'place' && step.mayOffer === count;
      return isAllowed && [...choices, { type: 'count', count }];
    }
    case 'take-back-offer':
      return step.type === 'offer' && step.mayTakeBack && choices.slice(0, -1);
  }
}

/** Why the step takes no point at all. */
export function buttonsOnly(game: Playing): StepRefusal | null {
  const { type } = openingOf(game);
  return type === 'choose' ? 'choose-colour' : type === 'declare' ? 'declare-first' : null;
}

/** Why the opening rule does not allow a move that the rules of the game do. */
export function stepRefusal(game: Playing, move: Move): StepRefusal | null {
  const step = openingOf(game);
  if (step.type === 'settled') return null;
  if (move === PASS) return step.type === 'place' && step.mayPass ? null : 'opening-pass';
  if (step.type === 'place') return isInZone(game.setup.rules.size, move, step.zone) ? null : 'outside-zone';
  if (step.type === 'pick') return step.offered.includes(move) ? null : 'not-offered';
  const twin = offeredTwin(game, move);
  return twin === null ? null : twin === move ? 'already-offered' : 'symmetric-offer';
}

/** The fifth moves that stand offered, until one is picked. */
export function offeredIn(game: BegunGame): readonly Point[] {
  const step = openingOf(game);
  return 'offered' in step ? step.offered : [];
}

export function offeredTwin(game: Playing, point: Point): Point | null {
  const twins = twinsIn(positionOf(game).cells, game.setup.rules.size)(point);
  return offeredIn(game).find((offer) => twins.includes(offer)) ?? null;
}
