import type { Refusal } from '../game/refusal.js';
import type { SavedGame } from '../store/saved-game.js';
import type { SeatRefusal } from '../store/seats.js';
import type { Input } from './input.js';

/** Why nothing was saved, where there is no board to show either. */
export type Failure = SeatRefusal | 'unknown-game' | 'rematch-exists' | 'too-fast';

/** What came of trying to start or change a game. The referee makes it, and `plan` decides from it what to show. */
export type Commit =
  | { readonly type: 'created'; readonly saved: SavedGame }
  /** `hasActed` is false for an input that only looks. With no input, only time was applied. */
  | { readonly type: 'done'; readonly saved: SavedGame; readonly input: Input | null; readonly hasActed: boolean }
  | { readonly type: 'refused'; readonly saved: SavedGame; readonly input: Input; readonly refusal: Refusal }
  | { readonly type: 'failed'; readonly refusal: Failure }
  /** Another process heard the same request, and has carried it out. */
  | { readonly type: 'repeated' };
