// The next round of a tournament, in either format.
import { opponentIn } from '../legs.js';
import { cardsOf, pointsOn } from '../standings.js';
import { activePlayers, gamesARound, type Pairing, plannedRounds, type Tournament } from '../tournament.js';
import { bergerRound } from './berger.js';
import { type Contender, swissRound } from './swiss.js';

/** Null if a Swiss cannot be paired again. */
export function withNextRound(tournament: Tournament): Tournament | null {
  const { terms, entrants, rounds, rights, channelId, reserve } = tournament;
  const draw =
    terms.format === 'swiss'
      ? swissRound(contendersIn(tournament), plannedRounds(tournament) - rounds.length, reserve)
      : { ...bergerRound(entrants.length, rounds.length), reserve };
  if (!draw) return null;
  const pairings = draw.pairs.map(
    (players): Pairing => ({
      players,
      channelId: rights.mayThread ? null : channelId,
      legs: Array.from({ length: gamesARound(terms) }, () => ({ gameId: null, replays: 0, result: null })),
      ...(terms.window !== null && { readyAt: [null, null] }),
    }),
  );
  return { ...tournament, rounds: [...rounds, { pairings, bye: draw.bye }], reserve: draw.reserve };
}

/** Fewer than were planned once so many have withdrawn that someone would run out of opponents. */
export function roundsInSight(tournament: Tournament): number {
  const planned = plannedRounds(tournament);
  if (tournament.terms.format !== 'swiss') return planned;
  const field = contendersIn(tournament);
  const roundsLeftFor = ({ met, hadBye }: Contender): number => {
    const strangers = field.length - 1 - met.filter((player) => tournament.entrants[player].isActive).length;
    return strangers + Number(field.length % 2 === 1 && !hadBye);
  };
  const left = field.length < 2 ? 0 : Math.min(...field.map(roundsLeftFor));
  return Math.min(planned, tournament.rounds.length + left);
}

export function hasRoundInSight(tournament: Tournament): boolean {
  return roundsInSight(tournament) > tournament.rounds.length;
}

function contendersIn(tournament: Tournament): Contender[] {
  const { terms, rounds } = tournament;
  const [cards, games] = [cardsOf(tournament), gamesARound(terms)];
  const pairings = rounds.flatMap((round) => round.pairings);
  return activePlayers(tournament).map((player) => {
    const own = pairings.filter(({ players }) => players.includes(player));
    return {
      player,
      points: pointsOn(cards[player]),
      met: own.map((pairing) => opponentIn(pairing, player)),
      colours: games === 1 ? own.map(({ players }) => (players[0] === player ? 1 : -1)) : [],
      hadBye: rounds.some(({ bye }) => bye === player),
      hadFreeWin: cards[player].some(({ type, points }) => type === 'unplayed' && points === games),
    };
  });
}
