// What happens to a tournament by itself: it expires, pairs its rounds and ends. Pure.
import { nextRound } from './pairing/index.js';
import { withoutUnplayable } from './results.js';
import {
  BETWEEN_ROUNDS,
  ended,
  LONGEST_PAUSE,
  openPairings,
  plannedRounds,
  type Tournament,
  UNSTARTED_LIFE,
  withLeg,
  withNews,
  withPairing,
} from './tournament.js';

export function advance(tournament: Tournament, now: number, newGameId: () => string): Tournament {
  const { ending, hasStarted, createdAt, pausedAt, nextRoundAt, rounds } = tournament;
  if (ending) return tournament;
  if (!hasStarted) return now < createdAt + UNSTARTED_LIFE ? tournament : ended(tournament, 'expired', now);
  const isRoundOver = openPairings(tournament).length === 0;
  if (isRoundOver && rounds.length >= plannedRounds(tournament)) return ended(tournament, 'finished', now);
  if (pausedAt !== null) return now < pausedAt + LONGEST_PAUSE ? tournament : ended(tournament, 'unreachable', now);
  if (!isRoundOver) return withGameIds(tournament, newGameId);
  if (nextRoundAt === null) return { ...tournament, nextRoundAt: now + BETWEEN_ROUNDS };
  return now < nextRoundAt ? tournament : advance(withNextRound(tournament, now), now, newGameId);
}

function withNextRound(tournament: Tournament, now: number): Tournament {
  const round = nextRound(tournament);
  if (!round) return ended(tournament, 'finished', now);
  const paired = round.pairings.reduce<Tournament>((next, pairing, board) => withoutUnplayable(next, board, pairing), {
    ...tournament,
    rounds: [...tournament.rounds, round],
    nextRoundAt: null,
  });
  // A round of nothing but forfeits is not waited for.
  if (openPairings(paired).length === 0) return { ...paired, nextRoundAt: now };
  return withNews(paired, { type: 'round', bye: round.bye });
}

function withGameIds(tournament: Tournament, newGameId: () => string): Tournament {
  return openPairings(tournament).reduce(
    (next, { board, leg, game }) =>
      leg.gameId ? next : withPairing(next, board, (pairing) => withLeg(pairing, game, { gameId: newGameId() })),
    tournament,
  );
}

/** The games that still lack a thread go to the channel, where one message pings all their players. */
export function withoutThreads(tournament: Tournament): Tournament {
  const { channelId } = tournament;
  const moved = openPairings(tournament).reduce(
    (next, { board, pairing }) =>
      pairing.channelId ? next : withPairing(next, board, () => ({ ...pairing, channelId })),
    tournament,
  );
  return moved === tournament ? tournament : withNews(moved, { type: 'round', bye: null });
}
