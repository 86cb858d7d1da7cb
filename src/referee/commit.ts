// Step 1 of a click: load, apply (with the computer's reply, if that needs no search), and save unless someone else has saved meanwhile. It shows nothing.

import type { Commit } from '../boards/committed.js';
import { fingerprintOf, isSecondTap } from '../boards/double-tap.js';
import { applyInput, type Input, withView } from '../boards/input.js';
import { placeOf } from '../database/index.js';
import { PASS } from '../engine/index.js';
import { drawsColours, keptOpenerId } from '../game/colours.js';
import type { Game } from '../game/game.js';
import { afterVisit, isPaused } from '../game/pause.js';
import { userIdOf } from '../game/players.js';
import { isRefusal, type Refusal } from '../game/refusal.js';
import { seatOf } from '../game/state.js';
import { LEASE } from '../live/work-loop.js';
import { confirmsMoves } from '../store/confirmers.js';
import type { Games } from '../store/games.js';
import { type BoardView, type SavedGame, withGame } from '../store/saved-game.js';
import type { ComputerTurns } from './computer-turns.js';
import { afterTime, type TimekeepingParts } from './timekeeping.js';

export interface CommitParts extends TimekeepingParts {
  readonly games: Games;
  readonly computerTurns: ComputerTurns;
  /** The latest interactions that this process itself has saved. */
  readonly savedHere: Set<string>;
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

export async function commitNewGame(parts: CommitParts, fresh: SavedGame, requestId?: string): Promise<Commit> {
  const { games, uptime, computerTurns, now } = parts;
  const saved = notingRequest(computerTurns.withInstantMove(fresh, now()), requestId);
  const created = await games.create(saved, now() + LEASE);
  if (created === 'conflict')
    return saved.game.rematchOf ? { type: 'failed', refusal: 'rematch-exists' } : { type: 'repeated' };
  if (created !== 'created') return { type: 'failed', refusal: created };
  uptime.noteSave();
  return { type: 'created', saved };
}

export async function commitInput(
  parts: CommitParts,
  gameId: string,
  input: Input | null,
  request: Request,
): Promise<Commit> {
  const { games, uptime, computerTurns, savedHere, now } = parts;
  for (let races = 0; races < MOST_RACES; races++) {
    const loaded = await games.load(gameId);
    if (!loaded) return { type: 'failed', refusal: 'unknown-game' };
    if (request.id && loaded.view.interactions.includes(request.id)) return { type: 'repeated' };

    const afterClock = await afterTime(parts, loaded, request.arrivedAt);
    const current =
      input && 'by' in input
        ? withGame(afterClock, afterVisit(afterClock.game, input.by, isPaused(loaded.game), now()))
        : afterClock;
    const fullInput = input && current.game.setup.rated ? await inRatedGame(parts, current.game, input) : input;
    let applied = fullInput ? applyRequest(current, fullInput, request, now()) : current;
    if (!isRefusal(applied) && applied !== current && wasOvertaken(loaded.view, request, savedHere)) applied = 'stale';
    const next = isRefusal(applied) ? current : computerTurns.withInstantMove(applied, now());

    const saved = next === loaded ? next : await games.save(loaded, notingRequest(next, request.id), now() + LEASE);
    if (saved === 'conflict') continue;
    if (typeof saved === 'string') return { type: 'failed', refusal: saved };
    if (saved !== loaded) uptime.noteSave();
    if (saved !== loaded && request.id) remember(savedHere, request.id);
    if (input && isRefusal(applied)) return { type: 'refused', saved, input, refusal: applied };
    return { type: 'done', saved, input, hasActed: next !== current };
  }
  throw new Error(`Game ${gameId} kept changing under this process`);
}

/** Adds what is stored about the players: the colours that a pair keeps, and whether a member confirms each move. */
async function inRatedGame({ database, games }: CommitParts, game: Game, input: Input): Promise<Input> {
  if (input.type === 'challenge' && input.answer === 'accept' && drawsColours(game)) {
    const between = await games.latestBetween(userIdOf(game.players[0]) ?? '', input.by);
    return { ...input, openerId: keptOpenerId(between, game.destination.guildId) };
  }
  if (input.type !== 'move' || input.move === PASS || input.despiteBan) return input;
  return { ...input, confirmFirst: await confirmsMoves(database.db, placeOf(game.destination), input.by) };
}

/** Also notes the player's tap, and that they have used this board. */
function applyRequest(
  saved: SavedGame,
  input: Input,
  { id, isCommand, arrivedAt }: Request,
  now: number,
): SavedGame | Refusal {
  const applied = applyInput(saved, input, now, arrivedAt);
  if (isRefusal(applied)) return id && !isCommand && isSecondTap(saved, input, applied) ? 'already-done' : applied;
  const seat = applied !== saved && 'by' in input ? seatOf(applied.game, input.by) : null;
  if (seat === null) return applied;
  const [{ lastTaps, usedAt }, tap] = [applied.view, id && fingerprintOf(input)];
  return withView(applied, { usedAt: usedAt.with(seat, now), lastTaps: tap ? lastTaps.with(seat, tap) : lastTaps });
}

/**
 * Whether this process lags behind another on the shard, which has dealt with the request and gone on. A command
 * names no turn, so any later change outdates it. A click is outdated once four newer ids may have pushed its own off the list.
 */
function wasOvertaken({ interactions }: BoardView, { id, isCommand }: Request, savedHere: Set<string>): boolean {
  if (!id) return false;
  const later = interactions.filter((other) => other.length > id.length || (other.length === id.length && other > id));
  return later.filter((other) => !savedHere.has(other)).length >= (isCommand ? 1 : INTERACTIONS_KEPT);
}

function remember(ids: Set<string>, id: string): void {
  if (ids.add(id).size > SAVES_REMEMBERED) for (const old of [...ids].slice(0, SAVES_REMEMBERED / 2)) ids.delete(old);
}

function notingRequest(saved: SavedGame, id: string | undefined): SavedGame {
  return id ? withView(saved, { interactions: [...saved.view.interactions, id].slice(-INTERACTIONS_KEPT) }) : saved;
}
