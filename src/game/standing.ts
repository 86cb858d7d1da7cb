// How finished games turn into records, ratings and places on a leaderboard.
import glicko2 from 'glicko2-lite';
import type { Level } from '../computer/levels.js';
import type { RuleSetName } from '../engine/index.js';
import { DAY } from './clock.js';
import { type Game, isAgainstComputer, type Seat } from './game.js';
import type { Kind } from './setup.js';

/** Each server has one leaderboard for tic-tac-toe and one for each Gomoku rule set. */
export type Ladder = 'tictactoe' | RuleSetName;
export type Score = 0 | 0.5 | 1;

export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface Rating {
  /** On the tic-tac-toe ladder, points: two for a win and one for a draw. */
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Standing extends Tally, Rating {
  readonly userId: string;
  readonly playedAt: number;
}

export interface Leaderboard {
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly (Standing & { place: number })[];
  readonly own: (Standing & { place: number }) | null;
}

export interface Stats {
  readonly againstMembers: Tally;
  /** The latest unbroken run of one score, between members. */
  readonly streak: { readonly score: Score; readonly length: number } | null;
  readonly rivals: readonly (Tally & { userId: string })[];
  readonly levels: readonly (Tally & { level: Level })[];
  readonly ratings: readonly (Rating & { ladder: RuleSetName })[];
}

/** Before a fork or a four can exist, giving up says nothing about skill and would only farm points. */
const FEWEST_RANKED_MOVES: Record<Kind, number> = { tictactoe: 5, gomoku: 7 };
const NEW_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };
const PROVISIONAL_DEVIATION = 110;
const GLICKO_SCALE = 173.7178;
const RATING_PERIOD = 7 * DAY;

/** The score of a game that counts; an aborted one has none. */
export function scoreOf({ outcome }: Game, seat: Seat): Score | null {
  if (!outcome || outcome.type === 'abort') return null;
  return outcome.type === 'draw' ? 0.5 : outcome.winner === seat ? 1 : 0;
}

export function ladderOf(game: Game): Ladder | null {
  const { kind, rules, rated } = game.setup;
  if (
    scoreOf(game, 0) === null ||
    !game.guildId ||
    isAgainstComputer(game) ||
    game.moves.length < FEWEST_RANKED_MOVES[kind]
  )
    return null;
  if (kind === 'tictactoe') return rules.size === 3 ? 'tictactoe' : null;
  return rated ? rules.ruleSet : null;
}

export function newStanding(ladder: Ladder, userId: string, now: number): Standing {
  const rating = ladder === 'tictactoe' ? { rating: 0, deviation: 0, volatility: 0 } : NEW_RATING;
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
  const rating =
    ladder === 'tictactoe'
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
