// Telling the second half of a double tap from a click that came too late.
import { PASS } from '../engine/index.js';
import type { Refusal } from '../game/refusal.js';
import { seatOf } from '../game/state.js';
import type { SavedGame } from '../store/saved-game.js';
import type { Input } from './input.js';

/** The refusals that a second tap can meet, because the first has changed the game. */
const OVERTAKEN: readonly Refusal[] = [
  'stale',
  'taken',
  'already-offered',
  'not-your-turn',
  'computer-thinking',
  'game-over',
  'offer-gone',
  'challenge-gone',
];

/** Taps with the same fingerprint do the same thing. A stone's names no turn, since the second tap may be on the redrawn board. */
export function fingerprintOf(action: Input): string | null {
  switch (action.type) {
    case 'move':
      return action.move === PASS ? `pass:${action.turn}` : `stone:${action.move}`;
    case 'place':
      return `stone:${action.point}`;
    case 'choose':
      return `${action.choice}:${action.turn}`;
    case 'offer':
      return `${action.kind}:${action.turn}`;
    case 'answer':
      return `${action.accepted ? 'yes' : 'no'}:${action.offerId}`;
    case 'rewind':
    case 'swap':
    case 'declare':
    case 'take-back-offer':
      return `${action.type}:${action.turn}`;
    case 'challenge':
      return action.answer;
    case 'leave':
      return action.startingOver ? 'start-over' : 'leave';
    default:
      return null;
  }
}

/** Whether a click is refused only because the same player's last tap did just that. */
export function isSecondTap({ game, view }: SavedGame, input: Input, refusal: Refusal): boolean {
  const [fingerprint, seat] = [fingerprintOf(input), 'by' in input ? seatOf(game, input.by) : null];
  return fingerprint !== null && seat !== null && view.lastTaps[seat] === fingerprint && OVERTAKEN.includes(refusal);
}
