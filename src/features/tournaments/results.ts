// Reads the games that have ended into the tournament. Pure.
import type { Over } from '../../game/game.js';
import type { SavedGame } from '../../store/saved-game.js';
import { allLegs, isSameScore, legAt, type PlacedLeg, undecidedLegs, withLeg, withPairing, withRest } from './legs.js';
import { withNextRoundAt } from './schedule.js';
import {
  type GamePlace,
  hasRoundsLeft,
  isSlow,
  type Leg,
  type LegResult,
  LIMITS,
  type Points,
  type Tournament,
  withEntrant,
  withNews,
} from './tournament.js';

/** So that a board which Discord always refuses cannot hold a round up for good. */
export const MOST_REPLAYS = 4;
const VOID: LegResult = { points: [0, 0], by: 'void' };

/** `games` holds those of the open legs that exist. */
export function withResults(tournament: Tournament, games: readonly SavedGame[], now: number): Tournament {
  const byId = new Map(games.map(({ game }) => [game.id, game]));
  let next = tournament;
  let lastEndedAt = 0;
  for (const undecided of undecidedLegs(tournament)) {
    const game = byId.get(undecided.leg.gameId ?? '');
    if (game?.phase === 'over') {
      next = withOutcome(next, undecided, game, now);
      lastEndedAt = Math.max(lastEndedAt, game.endedAt);
    }
    if (!game || game.phase === 'over') next = unlessPlayable(next, undecided);
  }
  const isRoundOver = lastEndedAt > 0 && !next.ending && next.nextRoundAt === null && undecidedLegs(next).length === 0;
  return isRoundOver && hasRoundsLeft(next) ? withNextRoundAt(next, lastEndedAt + next.terms.break, now) : next;
}

/** The host of a pairing's second game is its second player. */
function withOutcome(tournament: Tournament, place: PlacedLeg, { outcome, moves }: Over, now: number): Tournament {
  const { ruling } = place.leg;
  const decided = (result: LegResult): Tournament => withLeg(tournament, place, { result });
  // A game that ended on the board before a withdrawal could stop it keeps its result.
  if (ruling && (ruling.by === 'correction' || outcome.type === 'abort')) return decided(ruling);
  if (outcome.type === 'draw') return decided({ points: [0.5, 0.5], by: 'play' });
  if (outcome.type === 'abort') {
    const isNobodysFault = outcome.reason === 'unreachable' || outcome.reason === 'idle';
    return isNobodysFault ? toBeReplayed(tournament, place, now) : decided(VOID);
  }
  const points: Points = outcome.winner === place.game ? [1, 0] : [0, 1];
  if (outcome.reason !== 'forfeit') return decided({ points, by: 'play' });
  // A player who has shown up is not kept waiting twice. One who has had no move yet must still open the second game.
  const forfeit = { points, by: 'no-show' } as const;
  const next =
    moves.length > 0 && !tournament.terms.isAllAtOnce ? withRest(tournament, place, forfeit) : decided(forfeit);
  return afterAbsence(next, place.pairing.players[points.indexOf(0)]);
}

/** A game that was lost in a thread moves to the channel. One that was lost there pauses the tournament. */
export function toBeReplayed(tournament: Tournament, place: PlacedLeg, now: number): Tournament {
  const { channelId, ending, pausedAt } = tournament;
  const replays = place.leg.replays + 1;
  const change = replays > MOST_REPLAYS ? { result: VOID } : { gameId: null, replays };
  const next = withLeg(withPairing(tournament, place, { channelId }), place, change);
  return place.pairing.channelId === channelId && !ending ? { ...next, pausedAt: pausedAt ?? now } : next;
}

/** A player who keeps missing rounds is withdrawn, so that no more opponents wait for them. */
export function afterAbsence(tournament: Tournament, player: number): Tournament {
  const missed = allLegs(tournament).filter(
    ({ leg: { result }, pairing }) => result?.by === 'no-show' && result.points[pairing.players.indexOf(player)] === 0,
  );
  const isOut =
    new Set(missed.map(({ round }) => round)).size >= LIMITS.absences &&
    missed.at(-1)?.round === tournament.rounds.length - 1;
  if (!isOut || !tournament.entrants[player].isActive || !hasRoundsLeft(tournament)) return tournament;
  return withNews(withEntrant(tournament, player, { isActive: false }), { type: 'dropped', player });
}

/** For a leg with no game in progress: it takes its ruling, or is forfeited by whoever has left. */
export function unlessPlayable(tournament: Tournament, place: GamePlace): Tournament {
  const found = legAt(tournament, place);
  if (!found || found.leg.result) return tournament;
  const [first, second] = found.pairing.players.map((player) => Number(tournament.entrants[player].isActive));
  const forfeit: LegResult | null = first && second ? null : { points: [first, second], by: 'withdrawal' };
  const result = found.leg.ruling ?? (tournament.ending ? VOID : forfeit);
  return result ? withLeg(tournament, place, { result }) : tournament;
}

/** Whether it ended in a forfeit that its players have to be told of. A slow game's own board pings them with its result. */
export function isUntoldForfeit(tournament: Tournament, { result, ruling }: Leg): boolean {
  if (!result || result.by === 'void' || result.by === 'correction') return false;
  const endedOnBoard = result.by === 'play' || result.by === 'no-show';
  const isForfeit = result.by !== 'play' || isSameScore(ruling?.points, result.points);
  return isForfeit && !(endedOnBoard && isSlow(tournament));
}

/** `next` with one announcement of all its forfeits since `before`, ahead of its other news since then. */
export function announcingForfeits(before: Tournament, next: Tournament): Tournament {
  if (next.rounds === before.rounds) return next;
  const fresh = allLegs(next).filter((each) => isUntoldForfeit(next, each.leg) && !legAt(before, each)?.leg.result);
  const places = fresh.map(({ round, board, game }) => ({ round, board, game }));
  return places.length > 0
    ? { ...next, news: next.news.toSpliced(before.news.length, 0, { type: 'forfeits', places }) }
    : next;
}
