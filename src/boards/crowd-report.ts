// What a crowd's board shows that is not part of the game: the votes, and at the end the server's record.
import type { Db } from '../database/index.js';
import { crowdOf, isCrowdsTurn } from '../game/crowd.js';
import type { Game, Over, Playing } from '../game/game.js';
import { isBehind } from '../live/message.js';
import { recordUpTo } from '../scoring/records.js';
import type { Tally } from '../scoring/standing.js';
import { type SavedGame, turnWasShown } from '../store/saved-game.js';
import { countedTurn, loadTally, type VoteCount, votersFor } from '../store/votes.js';
import { SECOND } from '../time.js';

/** Up to this many voters are named on the board, each beside their move. */
export const FEW_VOTERS = 3;
/** A channel takes about one edit a second, and its other games need some of those. */
const BETWEEN_TALLIES = 2 * SECOND;

export interface CrowdReport {
  /** The leader comes first. */
  readonly tally?: readonly (VoteCount & { readonly voterIds: readonly string[] })[];
  readonly record?: Tally;
  /** The first voter for the move that won the game. */
  readonly finderId?: string;
}

export function votesCast(tally: readonly VoteCount[]): number {
  return tally.reduce((sum, { count }) => sum + count, 0);
}

export async function loadCrowdReport(db: Db, game: Game): Promise<CrowdReport> {
  const crowd = crowdOf(game);
  if (crowd && game.phase === 'over') {
    return { record: await recordUpTo(db, crowd.id, game), finderId: await finderOf(db, game) };
  }
  return game.phase === 'playing' && isCrowdsTurn(game) ? { tally: await namedTally(db, game) } : {};
}

async function namedTally(db: Db, { id, turn }: Playing): Promise<CrowdReport['tally']> {
  const tally = await loadTally(db, id, turn.number);
  const areFew = votesCast(tally) <= FEW_VOTERS;
  return Promise.all(
    tally.map(async (entry) => ({
      ...entry,
      voterIds: areFew ? await votersFor(db, id, turn.number, entry.vote, entry.count) : [],
    })),
  );
}

async function finderOf(db: Db, { id, outcome, moves }: Over): Promise<string | undefined> {
  if (outcome.type !== 'win' || outcome.winner !== 0 || outcome.reason !== 'line') return undefined;
  return (await votersFor(db, id, await countedTurn(db, id), { type: 'move', move: moves[moves.length - 1] }, 1))[0];
}

/** When a board that lacks only the latest votes may be edited. Null for any other board. */
export function tallyDueAt(saved: SavedGame): number | null {
  const { triedAt, failures } = saved.board.delivery;
  const lacksOnlyVotes = isCrowdsTurn(saved.game) && isBehind(saved.board) && turnWasShown(saved) && failures === 0;
  return lacksOnlyVotes ? triedAt + BETWEEN_TALLIES : null;
}
