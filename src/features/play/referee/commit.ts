// Step 1 of a click: load, apply, and save if the version is unchanged. It shows nothing.
import { placeOf } from '../../../database/index.js';
import { PASS } from '../../../engine/index.js';
import { type Action, apply } from '../../../game/apply.js';
import { drawsColours, keptOpenerId } from '../../../game/colours.js';
import type { Game, Over } from '../../../game/game.js';
import { afterVisit, isPaused } from '../../../game/pause.js';
import { userIdOf } from '../../../game/players.js';
import { type Applied, isRefusal, type Refusal } from '../../../game/refusal.js';
import { isSecondTap, notingTap } from '../../../game/repeats.js';
import { isComputersTurn, seatOf } from '../../../game/state.js';
import { messageOf } from '../../../setup-error.js';
import type { Needs } from '../../feature.js';
import type { SavedGame } from '../saved-game.js';
import { confirmsMoves } from '../storage/confirmers.js';
import type { SeatRefusal } from '../storage/seats.js';
import type { ComputerTurns } from './computer-turns.js';
import { LEASE } from './due.js';
import { afterTime, type TimekeepingParts } from './timekeeping.js';

/** Why nothing was saved, where there is no board to show either. */
export type Failure = SeatRefusal | 'unknown-game' | 'rematch-exists' | 'too-fast';

export type Commit =
  | { readonly type: 'created'; readonly saved: SavedGame }
  /** `hasActed` is false for an action that only looks. With no action, only time was applied. */
  | { readonly type: 'done'; readonly saved: SavedGame; readonly action: Action | null; readonly hasActed: boolean }
  | { readonly type: 'refused'; readonly saved: SavedGame; readonly action: Action; readonly refusal: Refusal }
  | { readonly type: 'failed'; readonly refusal: Failure }
  /** Another process heard the same request, and has carried it out. */
  | { readonly type: 'repeated' };

export interface CommitParts extends Needs<'database'>, TimekeepingParts {
  readonly computerTurns: ComputerTurns;
  /** The latest interactions that this process itself has saved. */
  readonly savedHere: Set<string>;
  readonly onGameEnd: (game: Over) => void;
}

export interface Request {
  /** The time by which the game's clock is judged. */
  readonly arrivedAt: number;
  /** The interaction's id, if there is one. Later ones are greater. */
  readonly id?: string;
  readonly isCommand?: boolean;
}

/** A lost race means that another process got on with the game, so the next try nearly always succeeds. */
const MOST_RACES = 10;
const INTERACTIONS_KEPT = 4;
const SAVES_REMEMBERED = 2000;

export async function commitNewGame(
  parts: CommitParts,
  { game, delivery }: SavedGame,
  requestId?: string,
  shard?: number,
): Promise<Commit> {
  const { games, uptime, computerTurns, now } = parts;
  const saved = { game: noting(computerTurns.withInstantReply(game, now()), requestId), delivery };
  const created = await games.create(saved, now() + LEASE, now(), shard);
  if (created === 'created') {
    uptime.noteSave();
    return { type: 'created', saved: await afterQuickReply(parts, saved) };
  }
  if (created !== 'exists') return { type: 'failed', refusal: created };
  return game.source.type === 'rematch' ? { type: 'failed', refusal: 'rematch-exists' } : { type: 'repeated' };
}

export async function commitAction(
  parts: CommitParts,
  gameId: string,
  action: Action | null,
  request: Request,
): Promise<Commit> {
  const { games, computerTurns, savedHere, now } = parts;
  for (let races = 0; races < MOST_RACES; races++) {
    const loaded = await games.load(gameId);
    if (!loaded) return { type: 'failed', refusal: 'unknown-game' };
    const stored = loaded.game;
    if (request.id && stored.interactions.includes(request.id)) return { type: 'repeated' };

    const { game: aged, delivery } = await afterTime(parts, loaded, request.arrivedAt);
    const timed = action && 'by' in action ? afterVisit(aged, action.by, isPaused(stored), now()) : aged;
    const asked = action && timed.setup.rated ? await inRatedGame(parts, timed, action) : action;
    let applied = asked ? applyRequest(timed, asked, request, now()) : timed;
    if (!isRefusal(applied) && applied !== timed && wasOvertaken(stored, request, savedHere)) applied = 'stale';
    const next = isRefusal(applied) ? timed : computerTurns.withInstantReply(applied, now());
    const hasActed = next !== timed;
    const game = next === stored ? next : await saveChange(parts, stored, noting(next, request.id));
    if (game === 'conflict') continue;
    if (typeof game === 'string') return { type: 'failed', refusal: game };
    if (request.id && next !== stored) remember(savedHere, request.id);

    const saved = { game, delivery };
    if (action && isRefusal(applied)) return { type: 'refused', saved, action, refusal: applied };
    const awaitsReply = hasActed && isComputersTurn(game);
    return { type: 'done', saved: awaitsReply ? await afterQuickReply(parts, saved) : saved, action, hasActed };
  }
  throw new Error(`Game ${gameId} kept changing under this process`);
}

/** Adds what is stored about the players: the colours that a pair keeps, and whether a member confirms each move. */
async function inRatedGame({ database, games }: CommitParts, game: Game, action: Action): Promise<Action> {
  if (action.type === 'challenge' && action.answer === 'accept' && drawsColours(game)) {
    const between = await games.latestBetween(userIdOf(game.players[0]) ?? '', action.by);
    return { ...action, openerId: keptOpenerId(between, game.destination.guildId) };
  }
  if (action.type !== 'move' || action.move === PASS || action.despiteBan) return action;
  return { ...action, confirmFirst: await confirmsMoves(database.db, placeOf(game.destination), action.by) };
}

function applyRequest(game: Game, action: Action, { id, isCommand, arrivedAt }: Request, now: number): Applied {
  const applied = apply(game, action, now, arrivedAt);
  if (isRefusal(applied)) return id && !isCommand && isSecondTap(game, action, applied) ? 'already-done' : applied;
  if (applied === game) return game;
  return notingUse(id ? notingTap(applied, action) : applied, action, now);
}

function notingUse(game: Game, action: Action, now: number): Game {
  const [seat, [host, guest]] = ['by' in action ? seatOf(game, action.by) : null, game.usedAt];
  return seat === null ? game : { ...game, usedAt: seat === 0 ? [now, guest] : [host, now] };
}

/**
 * Whether this process lags behind another on the shard, which has dealt with the request and gone on. A command
 * names no turn, so any later change outdates it. A click is outdated once it could have been forgotten.
 */
function wasOvertaken({ interactions }: Game, { id, isCommand }: Request, savedHere: Set<string>): boolean {
  if (!id) return false;
  const later = interactions.filter((other) => other.length > id.length || (other.length === id.length && other > id));
  return later.filter((other) => !savedHere.has(other)).length >= (isCommand ? 1 : INTERACTIONS_KEPT);
}

/** A reply that is ready quickly is saved too, so that one answer shows both moves. */
async function afterQuickReply(parts: CommitParts, saved: SavedGame): Promise<SavedGame> {
  const { id } = saved.game;
  const reply = await parts.computerTurns.quickReply(saved.game);
  if (!reply) return saved;
  try {
    const commit = await commitAction(parts, id, reply, { arrivedAt: parts.now() });
    return 'saved' in commit ? commit.saved : saved;
  } catch (error) {
    // The member's own move is saved and must be shown. The computer then thinks again.
    parts.log.error({ game: id, error: messageOf(error) }, "The computer's reply was not saved");
    return saved;
  }
}

export async function saveChange(
  { games, uptime, now, onGameEnd }: CommitParts,
  before: Game,
  next: Game,
): Promise<Game | 'conflict' | SeatRefusal> {
  const saved = await games.save(before, next, now() + LEASE);
  if (typeof saved === 'string') return saved;
  uptime.noteSave();
  if (before.phase !== 'over' && saved.phase === 'over') onGameEnd(saved);
  return saved;
}

function remember(ids: Set<string>, id: string): void {
  if (ids.add(id).size > SAVES_REMEMBERED) for (const old of [...ids].slice(0, SAVES_REMEMBERED / 2)) ids.delete(old);
}

function noting(game: Game, requestId: string | undefined): Game {
  return requestId ? { ...game, interactions: [...game.interactions, requestId].slice(-INTERACTIONS_KEPT) } : game;
}
