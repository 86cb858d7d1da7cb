// What the organiser and the moderators do to a tournament. Each is announced, with who did it. Pure.
import { startClock } from '../../game/clock.js';
import { type Acted, without } from './actions.js';
import { facesForfeit, interestOf, isRival, liftsPlace, type Manager } from './interest.js';
import { isSameScore, legAt, openLegs, type PlacedLeg, resultOf, withLeg } from './legs.js';
import { deadlineOf, withNextRoundAt, withWindowUntil } from './schedule.js';
import { winnersOf } from './standings.js';
import {
  ended,
  type GamePlace,
  hasRoundsLeft,
  isUnderWay,
  naming,
  type Points,
  playerOf,
  type Tournament,
  withNews,
} from './tournament.js';

export function cancel(tournament: Tournament, manager: Manager, now: number): Acted {
  if (tournament.ending) return 'over';
  if (interestOf(tournament, manager) >= 0) return 'needs-moderator';
  const [named, by] = naming(tournament, manager.userId);
  return ended(named, 'cancelled', now, by);
}

/** A player who has withdrawn is among them, since they could come back. */
export function removableIds({ entrants }: Tournament): string[] {
  return entrants.flatMap(({ userId, isRemoved }) => (!isRemoved && userId) || []);
}

export function remove(tournament: Tournament, manager: Manager, userId: string): Acted {
  if (tournament.ending) return 'over';
  const player = playerOf(tournament, userId);
  if (player < 0 || tournament.entrants[player].isRemoved) return 'no-such-player';
  if (isRival(tournament, interestOf(tournament, manager), player)) return 'needs-moderator';
  const [named, by, member] = naming(without(tournament, player, 'removal'), manager.userId, userId);
  return withNews({ ...named, barred: [...named.barred, member] }, { type: 'removed', by, member });
}

/** The time that can be put off. A start that was missed can be set again. */
export function movableTime(tournament: Tournament): number | null {
  return deadlineOf(tournament) ?? tournament.missedStart?.at ?? null;
}

/** Puts off the start, the next round or the end of the window. `from` is the time that the manager was shown. */
export function extend(tournament: Tournament, manager: Manager, from: number, span: number, now: number): Acted {
  const deadline = movableTime(tournament);
  if (deadline === null || deadline < from) return 'no-deadline';
  // A second tap, or a second process, must not extend it twice.
  if (deadline >= from + span) return tournament;
  if (facesForfeit(tournament, interestOf(tournament, manager))) return 'needs-moderator';
  const [named, by] = naming({ ...tournament, missedStart: undefined }, manager.userId);
  const move = tournament.window && tournament.nextRoundAt === null ? withWindowUntil : withNextRoundAt;
  return withNews(move(named, Math.max(from, now) + span, now), { type: 'extended', by });
}

export function mayHurry(tournament: Tournament): boolean {
  return isUnderWay(tournament) && hasRoundsLeft(tournament);
}

/** Ends the break, or closes the window. `played` is how many rounds had been paired when the manager asked. */
export function hurry(tournament: Tournament, manager: Manager, played: number, now: number): Acted {
  const isTooLate = tournament.rounds.length !== played || (tournament.nextRoundAt ?? Number.POSITIVE_INFINITY) <= now;
  if (tournament.ending) return 'over';
  if (isTooLate || !mayHurry(tournament)) return tournament;
  if (openLegs(tournament).some(({ leg }) => !leg.ruling)) return 'games-going';
  if (tournament.window && interestOf(tournament, manager) >= 0) return 'needs-moderator';
  const [named, by] = naming(tournament, manager.userId);
  const window = tournament.window && startClock(0, now);
  return withNews({ ...named, window, nextRoundAt: now, remindAt: null }, { type: 'hurried', by });
}

function isCalledOff({ ending }: Tournament): boolean {
  return ending !== null && ending.type !== 'finished';
}

/** Decides a game or corrects its result. For the organiser's own game, it asks their opponent, and the result that stands takes that back. */
export function rule(tournament: Tournament, manager: Manager, place: GamePlace, points: Points): Acted {
  const found = legAt(tournament, place);
  if (!found) return 'no-result';
  if (isCalledOff(tournament)) return 'over';
  if (isSameScore(resultOf(found.leg)?.points, points))
    return found.leg.proposal ? withLeg(tournament, place, { proposal: undefined }) : tournament;
  const [[named, by], own] = [naming(tournament, manager.userId), interestOf(tournament, manager)];
  if (!found.pairing.players.includes(own)) {
    const next = ruled(named, found, points, by);
    return liftsPlace(tournament, next, own) ? 'needs-moderator' : next;
  }
  if (isSameScore(found.leg.proposal, points)) return tournament;
  return withNews(withLeg(named, place, { proposal: points }), { type: 'proposal', by, place });
}

/** The organiser's opponent, or a moderator, accepts the result that the organiser has asked for. */
export function agree(
  tournament: Tournament,
  { userId, isModerator }: Manager,
  place: GamePlace,
  points: Points,
): Acted {
  const [{ organiserId }, found] = [tournament, legAt(tournament, place)];
  if (!found || !organiserId || isCalledOff(tournament) || !isSameScore(found.leg.proposal, points))
    return 'no-proposal';
  const isOpponent = userId !== organiserId && found.pairing.players.includes(playerOf(tournament, userId));
  if (!isOpponent && !isModerator) return 'not-asked';
  const [named, by, agreedBy] = naming(tournament, organiserId, userId);
  return ruled(named, found, points, by, agreedBy);
}

/** Later pairings stand. A game that may be in progress is left for the director to stop. */
function ruled(tournament: Tournament, found: PlacedLeg, to: Points, by: number, agreedBy?: number): Tournament {
  const { round, board, game, leg } = found;
  const result = { points: to, by: 'correction' } as const;
  const change = leg.gameId && !leg.result ? { ruling: result } : { result };
  const next = withLeg({ ...tournament, finalRanks: undefined }, found, { ...change, proposal: undefined });
  const winners = winnersOf(tournament);
  return withNews(next, {
    type: 'result',
    by,
    agreedBy,
    place: { round, board, game },
    from: resultOf(leg)?.points,
    to,
    formerWinners: winnersOf(next).join() === winners.join() ? undefined : winners,
  });
}
