// Telling the second half of a double tap from a click that came too late.
import { PASS } from '../engine/index.js';
import type { Action } from './apply.js';
import type { Game } from './game.js';
import type { Refusal } from './refusal.js';
import { seatOf } from './state.js';

/** What an action meets when it has itself just changed the game. */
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

/** Null for what may be done again and again. A stone's key names no turn: the second tap may be on the redrawn board. */
function keyOf(action: Action): string | null {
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

/** The game after a click's action, with that noted as its player's latest. */
export function notingTap(game: Game, action: Action): Game {
  const [key, seat] = [keyOf(action), 'by' in action ? seatOf(game, action.by) : null];
  if (key === null || seat === null) return game;
  const [host, guest] = game.lastTaps;
  return { ...game, lastTaps: seat === 0 ? [key, guest] : [host, key] };
}

/** Whether a click's action is refused only because the same player's last tap did just that. */
export function isSecondTap(game: Game, action: Action, refusal: Refusal): boolean {
  const [key, seat] = [keyOf(action), 'by' in action ? seatOf(game, action.by) : null];
  return key !== null && seat !== null && game.lastTaps[seat] === key && OVERTAKEN.includes(refusal);
}
