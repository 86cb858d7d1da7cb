// A member's course over their latest games on a server: their rating, or else the levels that they played.
import type { Level } from '../../../computer/levels/levels.js';
import type { Db } from '../../../database/index.js';
import { seatOf } from '../../../game/state.js';
import { KINDS, type KindName, type Ladder, ladderFor, levelsOf } from '../../../kinds/index.js';
import type { Games } from '../../../store/games.js';
import type { Stats } from '../stats.js';

/** More would run together on a phone. */
const MOST_GAMES = 40;
const FEWEST_GAMES = 2;
/** How many games against members are read to find the rated ones. */
const GAMES_READ = 100;

export interface Step {
  readonly at: number;
  /** The rating after the game, or the level's place in the series' `levels`. */
  readonly value: number;
  readonly score: number;
}

export interface Series {
  /** Null for levels against the computer. */
  readonly ladder: Ladder | null;
  readonly levels: readonly Level[];
  /** Oldest first. */
  readonly steps: readonly Step[];
}

/** Whichever the member has played most. Null if there are too few games to draw a line. */
export async function loadSeries(
  db: Db,
  games: Games,
  member: { user_id: string; place_id: string; kind: KindName },
  ratings: Stats['ratings'],
): Promise<Series | null> {
  const latest = db
    .selectFrom('results')
    .where(({ and }) => and(member))
    .orderBy('ended_at', 'desc');
  const results = latest.select(['game_id', 'level', 'score', 'ended_at as at']);
  const levels = levelsOf(KINDS[member.kind]);
  const againstComputer = await results.where('level', 'in', levels).limit(MOST_GAMES).execute();
  const byLevel = againstComputer.map(({ level, score, at }) => ({ at, score, value: levels.indexOf(level as Level) }));

  const withMembers = ratings.length > 0 ? await results.where('level', 'is', null).limit(GAMES_READ).execute() : [];
  const played = new Map(
    (await games.loadFinished(withMembers.map((row) => row.game_id))).map((game) => [game.id, game]),
  );
  const rated = ratings.map(({ ladder, wins, losses, draws }): Series => {
    const steps = withMembers.flatMap(({ game_id, score, at }) => {
      const game = played.get(game_id);
      const change = game?.ratingChanges?.[seatOf(game, member.user_id) ?? 0];
      return game && change && ladderFor(game.setup) === ladder ? { at, score, value: change.after } : [];
    });
    // Games from before the leaderboard was reset are not part of this rating.
    return { ladder, levels, steps: steps.slice(0, Math.min(wins + losses + draws, MOST_GAMES)) };
  });
  const [longest] = [...rated, { ladder: null, levels, steps: byLevel }].sort(
    (a, b) => b.steps.length - a.steps.length,
  );
  return longest.steps.length < FEWEST_GAMES ? null : { ...longest, steps: longest.steps.toReversed() };
}
