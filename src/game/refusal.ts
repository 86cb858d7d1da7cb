import type { Ban, MoveRefusal } from '../engine/index.js';
import type { Game } from './game.js';

export type StepRefusal =
  | 'choose-colour'
  | 'declare-first'
  | 'opening-pass'
  | 'outside-zone'
  | 'not-offered'
  | 'already-offered'
  | 'symmetric-offer';

export type Refusal =
  | MoveRefusal
  | StepRefusal
  | Ban
  | 'unreadable'
  | 'not-your-game'
  | 'not-your-turn'
  | 'computer-thinking'
  | 'not-begun'
  | 'stale'
  | 'already-done'
  | 'confirm-pass'
  | 'confirm-draw'
  | 'cursor-moved'
  | 'stakes-changed'
  | 'challenge-gone'
  | 'challenge-expired'
  | 'own-challenge'
  | 'not-your-challenge'
  | 'not-your-cancel'
  | 'offer-gone'
  | 'offer-pending'
  | 'offer-declined'
  | 'own-offer'
  | 'no-draw-with-computer'
  | 'too-early-to-draw'
  | 'nothing-to-undo'
  | 'rated-undo'
  | 'event-undo'
  | 'no-hints'
  | 'no-coach'
  | 'no-opening-hints';

/** The next game, or the reason why there is none. */
export type Applied = Game | Refusal;

export function isRefusal(applied: object | Refusal): applied is Refusal {
  return typeof applied === 'string';
}
