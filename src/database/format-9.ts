// The migration to format 9: it marks the wins that count on each tic-tac-toe leaderboard, and counts points from them.
// It must always give the same result, so it uses nothing from the rest of the source.
import type { Db } from './schema.js';

const LADDER = 'tictactoe';
const FEWEST_MOVES = 5;
const IDS_A_STATEMENT = 500;

export async function toFormat9(db: Db): Promise<void> {
  const standings = db.selectFrom('standings').select(['user_id', 'place_id', 'wins']);
  for (const { wins, ...member } of await standings.where('ladder', '=', LADDER).where('wins', '>', 0).execute()) {
    const won = await db
      .selectFrom('results')
      .innerJoin('games', 'games.id', 'game_id')
      .select(['game_id', 'opponent_id', 'state'])
      .where(({ and }) => and({ user_id: member.user_id, 'results.place_id': member.place_id, kind: LADDER, score: 1 }))
      .where('level', 'is', null)
      .orderBy('results.ended_at', 'desc')
      .execute();
    // A reset left no trace but the standing's tally, so that many of the latest wins are taken. A game of under five
    // moves counted only if its loser was lost on the board, so those come last.
    const counted = won
      .map(({ state, ...win }) => ({ ...win, moves: movesOnThreeByThree(state) }))
      .filter(({ moves }) => moves > 0)
      .sort((a, b) => Math.min(b.moves, FEWEST_MOVES) - Math.min(a.moves, FEWEST_MOVES))
      .slice(0, wins);
    // Whoever has a win has beaten someone, even if that game is no longer kept.
    const points = Math.max(new Set(counted.map(({ opponent_id }) => opponent_id)).size, 1);
    await db
      .updateTable('standings')
      .set({ points })
      .where(({ and }) => and({ ...member, ladder: LADDER }))
      .execute();
    const ids = counted.map(({ game_id }) => game_id);
    while (ids.length > 0) {
      const own = db.updateTable('results').where('user_id', '=', member.user_id);
      await own.where('game_id', 'in', ids.splice(0, IDS_A_STATEMENT)).set('won_on', LADDER).execute();
    }
  }
}

/** 0 for another board, or for a game that cannot be read. */
function movesOnThreeByThree(state: string): number {
  try {
    const { setup, moves } = JSON.parse(state);
    return setup.rules.size === 3 ? moves.length : 0;
  } catch {
    return 0;
  }
}
