// Erasing a member, whether they ask the bot or its host.

import { applyInput } from '../../boards/input.js';
import type { Database } from '../../database/index.js';
import { isRefusal } from '../../game/refusal.js';
import { LEASE } from '../../live/work-loop.js';
import { eraseFromGames, hasGames, isComputersId } from '../../store/erasure.js';
import type { Games } from '../../store/games.js';
import type { Eraser } from '../feature.js';

/** How often erasure is tried, since a new challenge may arrive after the member's last game was resigned. */
const MOST_ROUNDS = 5;

export interface ErasingParts {
  readonly database: Database;
  /** Every feature's share of erasure. */
  readonly erasers: readonly Eraser[];
}

/** The id in what a host has typed or pasted: the digits alone, or a mention. Throws a RangeError for anything else. */
export async function readMemberId({ db }: Database, typed: string): Promise<string> {
  const [, bare, mentioned] = /^(?:(\d{17,20})|<@!?(\d{17,20})>)$/.exec(String(typed).trim()) ?? [];
  const userId = bare ?? mentioned;
  if (!userId) {
    throw new RangeError(
      "A member's id has 17 to 20 digits: turn on Developer Mode, right-click the member and choose Copy User ID.",
    );
  }
  if (await isComputersId(db, userId)) throw new RangeError("That is the bot's own id: give a member's.");
  return userId;
}

/**
 * `leaveGames` ends the member's open games. The ended ones are erased a batch at a time, so that play goes on meanwhile.
 * Resolves to the number of games.
 */
export async function eraseMember(
  { database, erasers }: ErasingParts,
  userId: string,
  leaveGames: () => Promise<void>,
): Promise<number> {
  const { db } = database;
  let games = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    await leaveGames();
    for (let batch = 1; batch > 0; games += batch) {
      batch = await db.transaction().execute((transaction) => eraseFromGames(transaction, userId));
    }
    const isErased = await db.transaction().execute(async (transaction) => {
      if (await hasGames(transaction, userId)) return false;
      for (const eraser of erasers) await eraser.eraseMember?.(transaction, userId);
      return true;
    });
    if (isErased) return database.flush().then(() => games);
  }
  throw new Error('New games kept starting while a member was being erased: try again');
}

/** Ends a member's open games from the command line, which cannot reach Discord. The running bot then redraws the boards. */
export async function resignUnseen(games: Games, userId: string, now: number): Promise<void> {
  for (const saved of await games.openGamesOf(userId)) {
    const ended = applyInput(saved, { type: 'leave', by: userId }, now);
    if (!isRefusal(ended)) await games.save(saved, ended, now + LEASE);
  }
}
