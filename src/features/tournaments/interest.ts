// What an organiser who plays may not do alone, because it would help their own result. A moderator is trusted. Pure.
import { allLegs } from './legs.js';
import { standingsOf } from './standings.js';
import { playerOf, type Tournament } from './tournament.js';
import { waitingLegOf } from './windows.js';

export interface Manager {
  readonly userId: string;
  readonly isModerator: boolean;
}

/** The manager's number as a player, if that limits what they may do. Otherwise -1. */
export function interestOf(tournament: Tournament, { userId, isModerator }: Manager): number {
  return isModerator || !tournament.hasStarted ? -1 : playerOf(tournament, userId);
}

function placeOf(tournament: Tournament, player: number): { rank: number; points: number } {
  return standingsOf(tournament).find((each) => each.player === player) ?? { rank: 0, points: 0 };
}

/** Whether removing this player would win `own` a game by forfeit, or rid them of someone who is ahead. */
export function isRival(tournament: Tournament, own: number, player: number): boolean {
  if (own < 0) return false;
  const games = allLegs(tournament).filter(({ pairing }) =>
    [own, player].every((each) => pairing.players.includes(each)),
  );
  const isToMeet =
    games.length === 0 ? tournament.terms.format === 'round-robin' : games.some(({ leg }) => !leg.result);
  return player === own || isToMeet || placeOf(tournament, player).points > placeOf(tournament, own).points;
}

export function liftsPlace(before: Tournament, after: Tournament, own: number): boolean {
  return own >= 0 && placeOf(after, own).rank < placeOf(before, own).rank;
}

/** Whether `own` would forfeit to their opponent if the window closed now. */
export function facesForfeit(tournament: Tournament, own: number): boolean {
  const { players, readyAt } = waitingLegOf(tournament, own)?.pairing ?? {};
  const side = players?.indexOf(own) ?? 0;
  return readyAt?.[side] === null && readyAt[1 - side] !== null;
}
