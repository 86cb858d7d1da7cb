import type { Move } from '../engine/index.js';
import { answerChallenge, type ChallengeAnswer } from './challenge.js';
import {
  type AbortReason,
  type BegunGame,
  type Game,
  hasBegun,
  isOpen,
  type Offer,
  type OpenGame,
  type Playing,
  turnNumber,
} from './game.js';
import { makeMove } from './moves.js';
import { answerAskingFirst, answerOffer, makeOffer, rewind } from './offers.js';
import { abort, assisted, end } from './phases.js';
import { otherSeat, type Seat } from './players.js';
import { type Applied, isRefusal } from './refusal.js';
import { bothHaveActed, isAgainstComputer, kindOf, openingOf, seatOf, seatToAct } from './state.js';
import { buttonsOnly, type Decision, decide } from './steps.js';
import { withClockPressed } from './timeouts.js';

/** What only the player to act may do. */
type TurnAction =
  | { type: 'move'; move: Move; despiteBan?: boolean }
  /** Only checks that the player may move now. */
  | { type: 'aim' }
  | Decision
  /** The computer's whole set of fifth moves, in one go. */
  | { type: 'moves'; moves: readonly Move[] }
  | { type: 'ask-hint' }
  | { type: 'take-hint' }
  | { type: 'rewind'; played: number };

/** `onlyIfFree` says that the player was told that leaving would cost nothing, and `toBeErased` that no board may name them. */
type Leaving = { type: 'leave'; startingOver?: boolean; onlyIfFree?: boolean; toBeErased?: boolean };

/** `turn` is the turn that it was meant for, if it came from a button or a search. */
export type PlayerAction = { turn?: number } & (
  | TurnAction
  | Leaving
  | ({ type: 'challenge' } & ChallengeAnswer)
  | { type: 'offer'; kind: Offer['kind'] }
  | { type: 'answer'; offerId: number; accepted: boolean; asksFirst?: boolean }
  | { type: 'look' }
);

/** `by` is a user id. */
export type Action = (PlayerAction & { by: string }) | { type: 'abort'; reason: AbortReason; turn?: number };

/**
 * Returns the next game or a refusal, and leaves `game` as it was. Time is applied beforehand, by `applyTime`. The
 * player's clock stops at `arrivedAt`, and the next turn's starts at `now`.
 */
export function apply(game: Game, action: Action, now: number, arrivedAt: number = now): Applied {
  const applied = applyUntimed(game, action, now);
  if (game.phase !== 'playing' || isRefusal(applied) || !hasBegun(applied)) return applied;
  const next = applied.moves === game.moves ? applied : withMoveTimes(game, applied, arrivedAt);
  if (next.phase !== 'playing') return next;
  return next.turn.number === game.turn.number ? next : withClockPressed(game, next, arrivedAt, now);
}

/** New moves get the time, and those that were taken back lose theirs. */
function withMoveTimes({ moves, timeline = [] }: Playing, next: BegunGame, at: number): BegunGame {
  const timeAfter = (played: number): number | null =>
    played > moves.length ? Math.round(at) : (timeline[played] ?? null);
  return { ...next, timeline: [timeAfter(0), ...next.moves.map((_, index) => timeAfter(index + 1))] };
}

function applyUntimed(game: Game, action: Action, now: number): Applied {
  const isStale = action.turn !== undefined && action.turn !== turnNumber(game);
  if (action.type === 'abort') return !isOpen(game) ? 'game-over' : isStale ? 'stale' : abort(game, action.reason, now);
  if (action.type === 'challenge') return answerChallenge(game, action, action.by, now);

  const seat = seatOf(game, action.by);
  if (seat === null) return 'not-your-game';
  if (!isOpen(game)) return 'game-over';
  if (isStale) return 'stale';
  if (action.type === 'look') return game;
  if (action.type === 'leave') return leave(game, seat, action, now);
  if (game.phase === 'challenge') return 'not-begun';
  if (action.type === 'offer') return makeOffer(game, action.kind, seat, now);
  if (action.type === 'answer')
    return (action.asksFirst ? answerAskingFirst : answerOffer)(game, action.offerId, action.accepted, seat, now);
  const wantsHelp = action.type === 'ask-hint' || action.type === 'take-hint' || action.type === 'rewind';
  if (wantsHelp && !(game.policy.allowsHelp && isAgainstComputer(game))) return 'no-hints';
  if (seat !== seatToAct(game)) return isAgainstComputer(game) ? 'computer-thinking' : 'not-your-turn';
  return takeTurn(game, action, now);
}

function takeTurn(game: Playing, action: TurnAction, now: number): Applied {
  switch (action.type) {
    case 'choose':
    case 'swap':
    case 'declare':
    case 'take-back-offer':
      return decide(game, action);
    case 'ask-hint':
    case 'take-hint':
      if (!kindOf(game).computer) return 'no-coach';
      if (openingOf(game).type !== 'settled') return 'no-opening-hints';
      return action.type === 'ask-hint' ? game : assisted(game);
    case 'rewind':
      return rewind(game, action.played);
    case 'moves':
      return action.moves.reduce<Applied>(
        (next, move) => (!isRefusal(next) && next.phase === 'playing' ? makeMove(next, move, false, now) : next),
        game,
      );
    case 'aim':
      return buttonsOnly(game) ?? game;
    case 'move':
      return buttonsOnly(game) ?? makeMove(game, action.move, action.despiteBan === true, now);
  }
}

/** Whether leaving now would count as a loss. Starting over against the computer never does. */
export function leavingLoses(game: Playing, startingOver: boolean): boolean {
  return !game.policy.allowsAbort || (bothHaveActed(game) && !(startingOver && isAgainstComputer(game)));
}

function leave(game: OpenGame, seat: Seat, { startingOver = false, onlyIfFree }: Leaving, now: number): Applied {
  if (game.phase === 'challenge') return abort(game, seat === 0 ? 'cancelled' : 'declined', now);
  if (!leavingLoses(game, startingOver)) return abort(game, bothHaveActed(game) ? 'abandoned' : 'left-early', now);
  if (onlyIfFree) return 'stakes-changed';
  return end(game, { type: 'win', winner: otherSeat(seat), reason: 'resignation' }, now);
}
