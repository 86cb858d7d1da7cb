// The level that makes an even game for a player. `npm run bench:matching` measures it.
import type { Level } from './levels.js';

/** Enough to cross the whole ladder and settle. Older results say little of a player who is learning. */
export const GAMES_TO_MATCH_BY = 30;

const FIRST_LEVEL: Level = 'easy-2';
/** A level scores about three to one against the one below. */
const ODDS_A_STEP = 3;
/** How many steps a wholly unexpected result moves the estimate: at first, and at least. */
const FIRST_GAIN = 4;
const LEAST_GAIN = 1;
const GAMES_TO_HALVE_GAIN = 3;
/** The least share of the estimate that a loss leaves. So a newcomer meets `random` only after losing twice to `easy`. */
const KEPT_AFTER_LOSS = 0.6;

/** `results` come oldest first. This is Elo's update, in steps of the ladder, so losing to a far stronger level costs nothing. */
export function matchedLevel(ladder: readonly Level[], results: readonly { level: Level; score: number }[]): Level {
  let strength = ladder.indexOf(FIRST_LEVEL);
  for (const [games, { level, score }] of results.entries()) {
    const expected = 1 / (1 + ODDS_A_STEP ** (ladder.indexOf(level) - strength));
    const gain = Math.max(LEAST_GAIN, FIRST_GAIN / (1 + games / GAMES_TO_HALVE_GAIN));
    strength = Math.min(Math.max(strength + gain * (score - expected), KEPT_AFTER_LOSS * strength), ladder.length - 1);
  }
  return ladder[Math.round(strength)];
}
