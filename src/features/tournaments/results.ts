// Reads the present round's games into the tournament. Pure.
import type { Over } from '../../game/game.js';
import type { SavedGame } from '../../store/saved-game.js';
import {
  BETWEEN_ROUNDS,
  type LegResult,
  LIMITS,
  openPairings,
  type Pairing,
  type Points,
  plannedRounds,
  type Tournament,
  withEntrant,
  withLeg,
  withNews,
  withPairing,
} from './tournament.js';

/** So that a board which Discord always refuses cannot hold a round up for good. */
export const MOST_REPLAYS = 4;
const VOID: LegResult = { points: [0, 0], by: 'void' };

/** `games` holds those of the open legs that exist. */
export function withResults(tournament: Tournament, games: readonly SavedGame[], now: number): Tournament {
  let next = tournament;
  let lastEndedAt = 0;
  for (const { board, pairing, leg, game: index } of openPairings(tournament)) {
    const game = games.find((saved) => saved.game.id === leg.gameId)?.game;
    if (game?.phase === 'over') {
      next = withOutcome(next, board, index, game, now);
      lastEndedAt = Math.max(lastEndedAt, game.endedAt);
    }
    if (!game || game.phase === 'over') next = withoutUnplayable(next, board, pairing);
  }
  const isRoundOver = lastEndedAt > 0 && !next.ending && openPairings(next).length === 0;
  return isRoundOver && next.rounds.length < plannedRounds(next)
    ? { ...next, nextRoundAt: lastEndedAt + BETWEEN_ROUNDS }
    : next;
}

/** The host of a pairing's second game is its second player. */
function withOutcome(
  tournament: Tournament,
  board: number,
  game: number,
  { outcome, moves }: Over,
  now: number,
): Tournament {
  const decided = (result: LegResult): Tournament =>
    withPairing(tournament, board, (pairing) => withLeg(pairing, game, { result }));
  if (outcome.type === 'draw') return decided({ points: [0.5, 0.5], by: 'play' });
  if (outcome.type === 'abort') {
    const isNobodysFault = outcome.reason === 'unreachable' || outcome.reason === 'idle';
    return isNobodysFault ? toBeReplayed(tournament, board, game, now) : decided(VOID);
  }
  const points: Points = outcome.winner === game ? [1, 0] : [0, 1];
  if (outcome.reason !== 'forfeit') return decided({ points, by: 'play' });
  // A player who has shown up is not kept waiting twice. One who has had no move yet must still open the second game.
  const forfeit = { points, by: 'no-show' } as const;
  const next =
    moves.length > 0 ? withPairing(tournament, board, (pairing) => withRest(pairing, forfeit)) : decided(forfeit);
  return afterAbsence(next, next.rounds[next.rounds.length - 1].pairings[board].players[points.indexOf(0)]);
}

/** A game that was lost in a thread moves to the channel. One that was lost there pauses the tournament. */
export function toBeReplayed(tournament: Tournament, board: number, game: number, now: number): Tournament {
  const { channelId, ending, pausedAt } = tournament;
  const wasInChannel = tournament.rounds.at(-1)?.pairings[board].channelId === channelId;
  const next = withPairing(tournament, board, (pairing) => {
    const replays = pairing.legs[game].replays + 1;
    const change = replays > MOST_REPLAYS ? { result: VOID } : { gameId: null, replays };
    return withLeg({ ...pairing, channelId }, game, change);
  });
  return wasInChannel && !ending ? { ...next, pausedAt: pausedAt ?? now } : next;
}

function withRest(pairing: Pairing, result: LegResult): Pairing {
  return { ...pairing, legs: pairing.legs.map((leg) => (leg.result ? leg : { ...leg, result })) };
}

function afterAbsence(tournament: Tournament, player: number): Tournament {
  const wasMissed = ({ players, legs }: Pairing): boolean =>
    legs.some(({ result }) => result?.by === 'no-show' && players[result.points.indexOf(0)] === player);
  const absences = tournament.rounds.flatMap(({ pairings }) => pairings).filter(wasMissed).length;
  if (absences < LIMITS.absences || !tournament.entrants[player].isActive) return tournament;
  return withNews(withEntrant(tournament, player, { isActive: false }), { type: 'dropped', player });
}

/** For a pairing with no game in progress: what is left of it is forfeited by whoever has withdrawn. */
export function withoutUnplayable(tournament: Tournament, board: number, { players }: Pairing): Tournament {
  const [first, second] = players.map((player) => Number(tournament.entrants[player].isActive));
  if (first && second && !tournament.ending) return tournament;
  const result: LegResult = tournament.ending ? VOID : { points: [first, second], by: 'withdrawal' };
  return withPairing(tournament, board, (pairing) => withRest(pairing, result));
}
