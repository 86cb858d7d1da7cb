// Step 1 of a click: load, apply, and save if the version is unchanged. It knows nothing of Discord.
import { type Action, apply } from '../../../game/apply.js';
import type { Game, Over } from '../../../game/game.js';
import { isRefusal, type Refusal } from '../../../game/refusal.js';
import { applyTime } from '../../../game/timeouts.js';
import { type SavedGame, turnWasShown } from '../saved-game.js';
import type { Games } from '../storage/games.js';
import type { SeatRefusal } from '../storage/seats.js';
import type { ComputerTurns } from './computer-turns.js';
import { LEASE } from './due.js';

/** Why nothing was saved, where there is no board to show either. */
export type Failure = SeatRefusal | 'unknown-game' | 'rematch-exists';

export type Commit =
  | { readonly type: 'created'; readonly saved: SavedGame }
  /** `hasActed` is false for an action that only looks. With no action, only time was applied. */
  | { readonly type: 'done'; readonly saved: SavedGame; readonly action: Action | null; readonly hasActed: boolean }
  | { readonly type: 'refused'; readonly saved: SavedGame; readonly action: Action; readonly refusal: Refusal }
  | { readonly type: 'failed'; readonly refusal: Failure }
  /** Another process heard the same request, and has carried it out. */
  | { readonly type: 'repeated' };

export interface CommitParts {
  readonly games: Games;
  readonly computerTurns: ComputerTurns;
  readonly now: () => number;
  readonly onGameEnd: (game: Over) => void;
}

/** The interaction behind a change. */
export interface Request {
  readonly id: string;
  readonly arrivedAt: number;
}

/** A lost race means that another process got on with the game, so the next try nearly always succeeds. */
const MOST_RACES = 10;
/** How far a second process on the shard may lag behind without repeating anything. */
const INTERACTIONS_KEPT = 4;

export async function commitNewGame(
  { games, computerTurns, now }: CommitParts,
  { game, delivery }: SavedGame,
  request: Request | null,
  shard?: number,
): Promise<Commit> {
  const saved = { game: noting(computerTurns.withInstantReply(game, now()), request), delivery };
  const created = await games.create(saved, now() + LEASE, now(), shard);
  if (created === 'created') return { type: 'created', saved };
  if (created !== 'exists') return { type: 'failed', refusal: created };
  return game.source.type === 'rematch' ? { type: 'failed', refusal: 'rematch-exists' } : { type: 'repeated' };
}

export async function commitAction(
  parts: CommitParts,
  gameId: string,
  action: Action | null,
  request: Request | null,
): Promise<Commit> {
  const { games, computerTurns, now } = parts;
  for (let races = 0; races < MOST_RACES; races++) {
    const loaded = await games.load(gameId);
    if (!loaded) return { type: 'failed', refusal: 'unknown-game' };
    if (request && loaded.game.interactions.includes(request.id)) return { type: 'repeated' };

    // A click that came in time is not made late by waiting in the queue.
    const timed = applyTime(loaded.game, request?.arrivedAt ?? now(), turnWasShown(loaded));
    const applied = action ? apply(timed, action, now()) : timed;
    const next = isRefusal(applied) ? timed : computerTurns.withInstantReply(applied, now());
    const game = next === loaded.game ? next : await saveChange(parts, loaded.game, noting(next, request));
    if (game === 'conflict') continue;
    if (typeof game === 'string') return { type: 'failed', refusal: game };

    const saved = { game, delivery: loaded.delivery };
    if (action && isRefusal(applied)) return { type: 'refused', saved, action, refusal: applied };
    return { type: 'done', saved, action, hasActed: next !== timed };
  }
  throw new Error(`Game ${gameId} kept changing under this process`);
}

export async function saveChange(
  { games, now, onGameEnd }: CommitParts,
  before: Game,
  next: Game,
): Promise<Game | 'conflict' | SeatRefusal> {
  const saved = await games.save(before, next, now() + LEASE);
  if (typeof saved !== 'string' && before.phase !== 'over' && saved.phase === 'over') onGameEnd(saved);
  return saved;
}

function noting(game: Game, request: Request | null): Game {
  return request ? { ...game, interactions: [...game.interactions, request.id].slice(-INTERACTIONS_KEPT) } : game;
}
