// The engine says nothing about the position of a game that allows no help to a member who is playing or voting in it.

import { passesThrough, ruleSetOf, type Sequence } from '../../engine/index.js';
import type { Games } from '../../store/games.js';

/** `isReview` says that the engine would speak of every position along the moves, and not only of the last. */
export async function isOwnCompetitivePosition(
  games: Games,
  userId: string,
  asked: Sequence,
  isReview = false,
): Promise<boolean> {
  const { reaches } = ruleSetOf(asked.rules);
  return [...(await games.openGamesOf(userId)), ...(await games.votedInBy(userId))].some(({ game }) => {
    if (game.phase !== 'playing' || game.policy.allowsHelp) return false;
    const [{ rules }, { moves }] = [game.setup, game];
    // Rule sets that share this test, such as Gomoku's three, are alike enough for advice to carry over.
    if (rules.line !== asked.rules.line || ruleSetOf(rules).reaches !== reaches) return false;
    return isReview ? passesThrough(asked, { rules, moves }, reaches) : reaches(asked, { rules, moves });
  });
}
