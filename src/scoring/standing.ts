// How finished games turn into records, ratings and places on a leaderboard.
import glicko2 from 'glicko2-lite';
import type { Over } from '../game/game.js';
import { otherSeat } from '../game/players.js';
import { isAgainstComputer, kindOf, openingOf, positionOf, type Score, scoreOf, sideOfSeat } from '../game/state.js';
import { type Ladder, ladderFor, OPENINGS, strategyOf } from '../kinds/index.js';
import { KIND_LIST } from '../kinds/list.js';
import { DAY } from '../time.js';

export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface Rating {
  /** On a ladder that ranks by points: two for a win and one for a draw. */
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Standing extends Tally, Rating {
  readonly userId: string;
  readonly playedAt: number;
}

const NEW_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };
const PROVISIONAL_DEVIATION = 110;
const GLICKO_SCALE = 173.7178;
const RATING_PERIOD = 7 * DAY;
export function ladderOf(game: Over): Ladder | null {
  const kind = kindOf(game);
  const { rules, rated, opening } = game.setup;
  if (scoreOf(game, 0) === null || !game.destination.guildId || isAgainstComputer(game)) return null;
  const counts = kind.ranksBy === 'points' ? rules.size === kind.rulesFor({}).size : rated;
  const fewest = OPENINGS[opening].countsFrom ?? kind.fewestRankedMoves;
  return counts && (game.moves.length >= fewest || wasEarned(game)) ? ladderFor(game.setup) : null;
}

/** Whether a short game's loser was lost on the board, so that giving up only came before the end. */
function wasEarned(game: Over): boolean {
  const { outcome } = game;
  if (outcome.type !== 'win' || openingOf(game).type !== 'settled') return false;
  return strategyOf(game.setup).isLostEarly(positionOf(game), sideOfSeat(game, otherSeat(outcome.winner)));
}

export function countsPoints(ladder: Ladder): boolean {
  return KIND_LIST.some(({ ladders, ranksBy }) => ranksBy === 'points' && ladders.includes(ladder));
}

export function newStanding(ladder: Ladder, userId: string, now: number): Standing {
  const rating = countsPoints(ladder) ? { rating: 0, deviation: 0, volatility: 0 } : NEW_RATING;
  return { ...rating, userId, wins: 0, losses: 0, draws: 0, playedAt: now };
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL_DEVIATION;
}

/** One Glicko-2 rating period, with the paper's τ of 0.5. */
export function rate(own: Rating, games: readonly (readonly [opponent: Rating, score: Score])[]): Rating {
  const results = games.map(([{ rating, deviation }, score]): [number, number, number] => [rating, deviation, score]);
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, results, { tau: 0.5 });
  return { rating, deviation: rd, volatility: vol };
}

/** A rating grows less certain with each period that passes without a game. */
function afterAbsence({ rating, deviation, volatility, playedAt }: Standing, now: number): Rating {
  const periods = Math.max(0, Math.floor((now - playedAt) / RATING_PERIOD));
  const widened = Math.sqrt(deviation ** 2 + periods * (volatility * GLICKO_SCALE) ** 2);
  return { rating, volatility, deviation: Math.min(widened, NEW_RATING.deviation) };
}

export function standingAfter(ladder: Ladder, own: Standing, opponent: Standing, score: Score, now: number): Standing {
  const rating = countsPoints(ladder)
    ? { rating: own.rating + score * 2 }
    : rate(afterAbsence(own, now), [[afterAbsence(opponent, now), score]]);
  return {
    ...own,
    ...rating,
    wins: own.wins + Number(score === 1),
    losses: own.losses + Number(score === 0),
    draws: own.draws + Number(score === 0.5),
    playedAt: now,
  };
}

/** A provisional rating is followed by a question mark. */
export function ratingText(rating: number, provisional: boolean): string {
  return `${Math.round(rating)}${provisional ? '?' : ''}`;
}
