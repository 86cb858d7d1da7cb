// How finished games turn into records, ratings and places on a leaderboard.
import glicko2 from 'glicko2-lite';
import type { Schema } from '../database/index.js';
import type { Over } from '../game/game.js';
import { otherSeat } from '../game/players.js';
import { isAgainstComputer, kindOf, openingOf, positionOf, type Score, scoreOf, sideOfSeat } from '../game/state.js';
import { ALL_KINDS, type Ladder, ladderFor, OPENINGS, strategyOf } from '../kinds/index.js';
import { DAY } from '../time.js';

/** A member's record on one ladder. */
export type LadderStanding = Omit<Schema['standings'], 'place_id' | 'ladder'>;
export type Tally = Pick<LadderStanding, 'wins' | 'losses' | 'draws'>;
export type Rating = Pick<LadderStanding, 'rating' | 'deviation' | 'volatility'>;

const NEW_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };
const PROVISIONAL_DEVIATION = 110;
const GLICKO_SCALE = 173.7178;
const RATING_PERIOD = 7 * DAY;

/** The ladder on which a game counts, or null if it counts on none. */
export function ladderOf(game: Over): Ladder | null {
  const kind = kindOf(game);
  const { rules, rated, opening } = game.setup;
  if (scoreOf(game, 0) === null || !game.destination.guildId || isAgainstComputer(game)) return null;
  const counts = kind.ranksBy === 'points' ? rules.size === kind.rulesFor({}).size : rated;
  const fewest = OPENINGS[opening].countsFrom ?? kind.fewestRankedMoves;
  return counts && (game.moves.length >= fewest || wasEarned(game)) ? ladderFor(game.setup) : null;
}

/** Whether the loser of a short game was already lost on the board. It then counts, though it has too few moves. */
function wasEarned(game: Over): boolean {
  const { outcome } = game;
  if (outcome.type !== 'win' || openingOf(game).type !== 'settled') return false;
  return strategyOf(game.setup).isLostEarly(positionOf(game), sideOfSeat(game, otherSeat(outcome.winner)));
}

export function countsPoints(ladder: Ladder): boolean {
  return ALL_KINDS.some(({ ladders, ranksBy }) => ranksBy === 'points' && ladders.includes(ladder));
}

export function newStanding(ladder: Ladder, userId: string, now: number): LadderStanding {
  const rating = countsPoints(ladder) ? { rating: 0, deviation: 0, volatility: 0 } : NEW_RATING;
  return { ...rating, user_id: userId, points: 0, wins: 0, losses: 0, draws: 0, played_at: now };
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
function afterAbsence({ rating, deviation, volatility, played_at }: LadderStanding, now: number): Rating {
  const periods = Math.max(0, Math.floor((now - played_at) / RATING_PERIOD));
  const widened = Math.sqrt(deviation ** 2 + periods * (volatility * GLICKO_SCALE) ** 2);
  return { rating, volatility, deviation: Math.min(widened, NEW_RATING.deviation) };
}

export function standingAfter(
  ladder: Ladder,
  own: LadderStanding,
  opponent: LadderStanding,
  score: Score,
  now: number,
): LadderStanding {
  const rating = countsPoints(ladder) ? null : rate(afterAbsence(own, now), [[afterAbsence(opponent, now), score]]);
  return {
    ...own,
    ...rating,
    wins: own.wins + Number(score === 1),
    losses: own.losses + Number(score === 0),
    draws: own.draws + Number(score === 0.5),
    played_at: now,
  };
}

/** A provisional rating is followed by a question mark. */
export function ratingText(rating: number, provisional: boolean): string {
  return `${Math.round(rating)}${provisional ? '?' : ''}`;
}

/** Such as +12 or −7. */
export function gainText(gain: number): string {
  return `${gain < 0 ? '−' : '+'}${Math.abs(gain)}`;
}
