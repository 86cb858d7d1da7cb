// What can be read off a game: who sits where, who has which side, and who is to act.
import {
  createPosition,
  type Position,
  type Role,
  type Settled,
  type Side,
  type Step,
  sideOfMove,
} from '../engine/index.js';
import { KINDS, type Kind, OPENINGS } from '../kinds/index.js';
import { isSlowPace } from './clock.js';
import { type BegunGame, type Game, hasBegun, type Over, type Playing } from './game.js';
import { otherSeat, type Seat, userIdOf } from './players.js';

export function kindOf({ setup }: Game): Kind {
  return KINDS[setup.kind];
}

export function seatOf({ players }: Game, userId: string): Seat | null {
  return userIdOf(players[0]) === userId ? 0 : userIdOf(players[1]) === userId ? 1 : null;
}

export function isAgainstComputer({ players }: Game): boolean {
  return players[1]?.type === 'computer';
}

/** At a day a move or more nobody watches the board, so the players are pinged. */
export function isSlow(game: Game): boolean {
  return isSlowPace(game.setup.pace) && !isAgainstComputer(game);
}

export function localeOf({ locale, guestLocale }: Game, seat: Seat): string {
  return (seat === 1 && guestLocale) || locale;
}

/** The game as it will read once a member has been erased. */
export function withoutMember<G extends Game>(game: G, userId: string): G {
  return {
    ...game,
    players: game.players.map((player) => (userIdOf(player) === userId ? { type: 'erased' } : player)),
  };
}

/** A challenged member holds no seat before accepting, so a challenge blocks them from nothing. A crowd counts as one member. */
export function seatedMembers(game: Game): { seat: Seat; userId: string }[] {
  const seats: Seat[] = hasBegun(game) ? [0, 1] : [0];
  return seats.flatMap((seat) => {
    const player = game.players[seat];
    return player?.type === 'member' || player?.type === 'crowd' ? { seat, userId: player.id } : [];
  });
}

/** The opening's next step, or how it settled the sides. */
export function openingOf({ setup, moves, choices }: BegunGame): Step | Settled {
  return OPENINGS[setup.opening].next(moves, choices);
}

function seatOfRole({ opener }: Game, role: Role): Seat {
  return role === 'opener' ? opener : otherSeat(opener);
}

/** While nobody has a colour, X counts as the opener's. */
export function seatOfSide(game: BegunGame, side: Side): Seat {
  const xSeat = seatOfRole(game, openingOf(game).x ?? 'opener');
  return side === 'x' ? xSeat : otherSeat(xSeat);
}

export function sideOfSeat(game: BegunGame, seat: Seat): Side {
  return seat === seatOfSide(game, 'x') ? 'x' : 'o';
}

export function seatToAct(game: Playing): Seat {
  const opening = openingOf(game);
  return opening.type === 'settled' ? seatOfSide(game, sideOfMove(game.moves.length)) : seatOfRole(game, opening.by);
}

/** Who is pinged when the challenge or the turn is first shown. */
export function seatToPing(game: Game): Seat | null {
  if (game.phase === 'challenge') return game.players[1] && 1;
  return game.phase === 'playing' ? game.turn.ping : null;
}

export function isComputersTurn(game: Game): boolean {
  return game.phase === 'playing' && game.players[seatToAct(game)].type === 'computer';
}

/** Until both have acted, leaving or running out of time only aborts, where the policy allows that. */
export function bothHaveActed(game: Playing): boolean {
  return game.choices.length > 0 || game.moves.length > OPENINGS[game.setup.opening].opensWith;
}

/** How many first moves were not freely played: an opening's, or those given from elsewhere. None is taken back or blamed. */
export function fixedMoves(game: BegunGame): number {
  const opening = openingOf(game);
  return Math.max(opening.type === 'settled' ? opening.stones : game.moves.length, game.setup.rules.given ?? 0);
}

/** How many moves an undo must leave. Going back into the opening would reopen a swap that a move declined. */
export function undoFloor(game: BegunGame): number {
  const fixed = fixedMoves(game);
  return openingOf({ ...game, moves: game.moves.slice(0, fixed) }).type === 'settled' ? fixed : fixed + 1;
}

export function positionOf({ setup, moves }: BegunGame): Position {
  return createPosition(setup.rules, moves);
}

export type Score = 0 | 0.5 | 1;

/** The score of a game that counts; one that was aborted or forfeited has none. */
export function scoreOf({ outcome }: Over, seat: Seat): Score | null {
  if (outcome.type === 'abort' || outcome.reason === 'forfeit') return null;
  return outcome.type === 'draw' ? 0.5 : outcome.winner === seat ? 1 : 0;
}
