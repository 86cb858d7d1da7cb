// The running score of a run of rematches. Each game carries the score from before it.
import type { Game, Series } from './game.js';
import { otherSeat, type Seat } from './players.js';
import { scoreOf } from './state.js';

/** With the game's own result, once it has one. */
export function seriesScore(game: Game): Series {
  const { wins, draws } = game.series ?? { wins: [0, 0], draws: 0 };
  const score = game.phase === 'over' ? scoreOf(game, 0) : null;
  return { wins: [wins[0] + Number(score === 1), wins[1] + Number(score === 0)], draws: draws + Number(score === 0.5) };
}

/** For the rematch that is asked for from this seat. Whoever asks is its host. */
export function seriesAfter(game: Game, asker: Seat): Series {
  const { wins, draws } = seriesScore(game);
  return { wins: [wins[asker], wins[otherSeat(asker)]], draws };
}

export function gamesIn({ wins, draws }: Series): number {
  return wins[0] + wins[1] + draws;
}
