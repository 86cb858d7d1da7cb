// A move by the player to act. `apply` has already checked that it is their turn.
import { banAt, type Move, play } from '../engine/index.js';
import type { Playing } from './game.js';
import { end, nextTurn } from './phases.js';
import type { Applied } from './refusal.js';
import { openingOf, positionOf, seatOfSide } from './state.js';
import { stepRefusal } from './steps.js';

export function makeMove(game: Playing, move: Move, despiteBan: boolean, now: number): Applied {
  const position = positionOf(game);
  const played = play(position, move);
  const misstep = stepRefusal(game, move);
  // An opening rule may bar a pass for longer than Renju itself does.
  if (!played.ok) return (played.refusal === 'early-pass' && misstep) || played.refusal;
  if (misstep) return misstep;
  const ban = despiteBan ? null : banAt(position, move);
  if (ban) return ban;
  if (openingOf(game).type === 'offer') {
    return nextTurn(game, { choices: [...game.choices, { type: 'fifth', point: move }] });
  }

  const { moves, result } = played.position;
  const next = nextTurn(game, { moves });
  if (result.status === 'playing') return next;
  if (result.status === 'draw') return end(next, { type: 'draw', reason: result.reason }, now);
  return end(next, { type: 'win', winner: seatOfSide(game, result.winner), reason: result.reason }, now);
}
