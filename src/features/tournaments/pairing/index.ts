// The next round of a tournament, in either format.
import { cardsOf, pointsOn } from '../standings.js';
import { gamesARound, plannedRounds, type Round, type Tournament } from '../tournament.js';
import { bergerRound } from './berger.js';
import { type Contender, swissRound } from './swiss.js';

/** Null if a Swiss cannot be paired again. */
export function nextRound(tournament: Tournament): Round | null {
  const { terms, entrants, rounds, rights, channelId } = tournament;
  const draw =
    terms.format === 'swiss'
      ? swissRound(contendersIn(tournament), rounds.length + 1 >= plannedRounds(tournament))
      : bergerRound(entrants.length, rounds.length);
  if (!draw) return null;
  const legs = Array.from({ length: gamesARound(terms) }, () => ({ gameId: null, replays: 0, result: null }));
  const pairings = draw.pairs.map((players) => ({ players, channelId: rights.mayThread ? null : channelId, legs }));
  return { pairings, bye: draw.bye };
}

function contendersIn(tournament: Tournament): Contender[] {
  const { terms, entrants, rounds } = tournament;
  const cards = cardsOf(tournament);
  const pairings = rounds.flatMap((round) => round.pairings);
  return entrants.flatMap(({ isActive }, player) => {
    if (!isActive) return [];
    const own = pairings.filter(({ players }) => players.includes(player));
    return {
      player,
      points: pointsOn(cards[player]),
      met: own.flatMap(({ players }) => players.filter((other) => other !== player)),
      colours: gamesARound(terms) === 1 ? own.map(({ players }) => (players[0] === player ? 1 : -1)) : [],
      hadBye: rounds.some(({ bye }) => bye === player),
    };
  });
}
