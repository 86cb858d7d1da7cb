// Real records hold moves that our rules refuse, such as a first stone off the centre. They are accepted, and noted.
import { type Move, PASS } from '../board.js';
import { createPosition, play, playGiven } from '../position.js';
import type { Rules } from '../rule-set.js';

export interface Irregularity {
  readonly type: 'off-centre' | 'pass' | 'after-ban' | 'after-end';
  /** Of the move that is at fault or that should have ended the game, counted from 1 after any set-up stones. */
  readonly number: number;
}

/** Gives rules under which `createPosition` takes the moves, and the first irregularity of each type. No point may repeat. */
export function overlook(
  rules: Rules,
  moves: readonly Move[],
  setupStones: number,
): { rules: Rules; irregularities: Irregularity[] } {
  const found = new Map<Irregularity['type'], Irregularity>();
  const note = (type: Irregularity['type'], played: number): void => {
    if (!found.has(type)) found.set(type, { type, number: played - setupStones });
  };
  let position = createPosition(
    setupStones > 0 ? { ...rules, given: setupStones } : rules,
    moves.slice(0, setupStones),
  );
  let before = position;
  for (const move of moves.slice(setupStones)) {
    const { result, moves: earlier } = position;
    if (result.status !== 'playing' && earlier.length > setupStones) {
      note(result.status === 'win' && result.reason !== 'line' ? 'after-ban' : 'after-end', earlier.length);
      position = playGiven(before, earlier[earlier.length - 1]);
    }
    before = position;
    const played = play(position, move);
    if (!played.ok) note(move === PASS ? 'pass' : 'off-centre', earlier.length + 1);
    position = played.ok ? played.position : playGiven(position, move);
  }
  return { rules: position.rules, irregularities: [...found.values()] };
}
