// Points, tie-breaks and ranks. Unplayed rounds count as in FIDE's tie-break regulations (C.07) of March 2026.
import { type Format, gamesARound, type Round, type Tournament } from './tournament.js';

/** One player's round. An `unplayed` one is a bye, a forfeit or a void game, and an `absent` one was not paired. */
export interface CardEntry {
  readonly type: 'played' | 'unplayed' | 'absent' | 'pending';
  readonly opponent: number | null;
  readonly points: number;
}
export type Card = readonly CardEntry[];

export type TieBreak = 'buchholz' | 'sonneborn-berger';
/** In a round robin, equal points always give equal Buchholz. */
export const TIE_BREAKS: Record<Format, readonly TieBreak[]> = {
  swiss: ['buchholz', 'sonneborn-berger'],
  'round-robin': ['sonneborn-berger'],
};

export interface Standing {
  readonly player: number;
  /** From 1. Players who are equal in everything share one. */
  readonly rank: number;
  readonly points: number;
  readonly tieBreaks: readonly number[];
  /** They go below the rest, whatever their points. */
  readonly isLast: boolean;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function pointsOn(card: Card): number {
  return sum(card.map(({ points }) => points));
}

export function cardsOf({ terms, entrants, rounds }: Tournament): Card[] {
  const byePoints = terms.format === 'swiss' ? gamesARound(terms) : 0;
  return entrants.map((_, player) => rounds.map((round) => entryIn(round, player, byePoints)));
}

function entryIn({ pairings, bye }: Round, player: number, byePoints: number): CardEntry {
  if (bye === player) return { type: 'unplayed', opponent: null, points: byePoints };
  const pairing = pairings.find(({ players }) => players.includes(player));
  if (!pairing) return { type: 'absent', opponent: null, points: 0 };
  const side = pairing.players.indexOf(player);
  const results = pairing.legs.flatMap(({ result }) => result ?? []);
  const wasPlayed = results.some(({ by }) => by === 'play' || by === 'correction');
  return {
    type: wasPlayed ? 'played' : results.length > 0 ? 'unplayed' : 'pending',
    opponent: pairing.players[1 - side],
    points: sum(results.map(({ points }) => points[side])),
  };
}

/** A player's score in others' tie-breaks. So that a withdrawal does not spoil those, the rounds after it count as draws (16.3). */
function adjustedScore(card: Card, games: number): number {
  const wasAway = ({ type, opponent, points }: CardEntry): boolean =>
    type === 'absent' || (type === 'unplayed' && opponent !== null && points === 0);
  const atTheEnd = card.slice(card.findLastIndex((entry) => !wasAway(entry)) + 1);
  return pointsOn(card) + (atTheEnd.filter(({ type }) => type === 'absent').length * games) / 2;
}

/** Best first. `games` is how many make a round. */
export function rankCards(
  cards: readonly Card[],
  format: Format,
  games: number,
  last: readonly number[] = [],
): Standing[] {
  const points = cards.map(pointsOn);
  const strengths = cards.map((card) => adjustedScore(card, games));
  const strengthMet = (player: number, { type, opponent }: CardEntry): number => {
    if (type === 'pending') return 0;
    if (format !== 'swiss' || type === 'played') return opponent === null ? 0 : strengths[opponent];
    // A round with no game counts as one against the player's own equal, within a cap (16.4).
    return Math.min(points[player], opponent === null ? (cards[player].length * games) / 2 : strengths[opponent]);
  };
  const figures = cards.map((card, player) => ({
    player,
    points: points[player],
    isLast: last.includes(player),
    tieBreaks: TIE_BREAKS[format].map((name) =>
      sum(card.map((entry) => strengthMet(player, entry) * (name === 'buchholz' ? 1 : entry.points))),
    ),
  }));
  const order = (a: Omit<Standing, 'rank'>, b: Omit<Standing, 'rank'>): number =>
    Number(a.isLast) - Number(b.isLast) ||
    b.points - a.points ||
    (a.tieBreaks.map((own, index) => b.tieBreaks[index] - own).find(Boolean) ?? 0);
  return figures
    .sort(order)
    .map((own) => ({ ...own, rank: 1 + figures.findIndex((other) => order(own, other) === 0) }));
}

/**
 * Those who were removed, and those who are out, or at the end, with no game played. A bye alone must not win a tournament.
 * It is no fault of a player who stayed in if all their opponents forfeited.
 */
function lastPlayers({ entrants, ending, terms }: Tournament, cards: readonly Card[]): number[] {
  const isLast = (card: Card, player: number): boolean => {
    const [{ isActive, isRemoved }, paired] = [entrants[player], card.filter(({ opponent }) => opponent !== null)];
    if (isRemoved || paired.some(({ type }) => type === 'played')) return isRemoved === true;
    const wonAllByForfeit = paired.length > 0 && paired.every(({ points }) => points === gamesARound(terms));
    return !isActive || (ending?.type === 'finished' && !wonAllByForfeit);
  };
  return cards.flatMap((card, player) => (isLast(card, player) ? player : []));
}

export function standingsOf(tournament: Tournament): Standing[] {
  const [{ terms, finalRanks }, cards] = [tournament, cardsOf(tournament)];
  return rankCards(cards, terms.format, gamesARound(terms), lastPlayers(tournament, cards))
    .map((own) =>
      finalRanks && finalRanks[own.player] !== own.rank ? { ...own, rank: finalRanks[own.player], isLast: false } : own,
    )
    .sort((a, b) => a.rank - b.rank);
}

/** Empty unless it came to its end, with more than forfeits and byes. */
export function finalStandings(tournament: Tournament): Standing[] {
  if (tournament.ending?.type !== 'finished') return [];
  const wasPlayed = cardsOf(tournament).some((card) =>
    card.some(({ type, points }) => type === 'played' && points > 0),
  );
  return wasPlayed ? standingsOf(tournament) : [];
}

export function winnersOf(tournament: Tournament): number[] {
  return finalStandings(tournament).flatMap(({ player, rank }) => (rank === 1 ? player : []));
}
