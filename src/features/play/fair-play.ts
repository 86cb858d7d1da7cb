// The engine says nothing about the position of a game that allows no help: to its players, nor to anyone while a
// tournament or a channel plays it.

import type { Caller } from '../../discord/caller.js';
import { passesThrough, ruleSetOf, type Sequence } from '../../engine/index.js';
import type { Games } from '../../store/games.js';

/** Another server's game counts from this many moves. Shorter openings are played everywhere, all the time. */
const KNOWN_ELSEWHERE = 6;

/** `isReview` says that the engine would speak of every position along the moves, and not only of the last. */
export async function isCompetitivePosition(
  games: Games,
  { userId, guildId }: Caller,
  asked: Sequence,
  isReview = false,
): Promise<boolean> {
  const { reaches } = ruleSetOf(asked.rules);
  const watched = (await games.openPublicGames()).filter(
    ({ game }) =>
      game.destination.guildId === guildId || (game.phase === 'playing' && game.moves.length >= KNOWN_ELSEWHERE),
  );
  return [...(await games.openGamesOf(userId)), ...watched].some(({ game }) => {
    if (game.phase !== 'playing' || game.policy.allowsHelp) return false;
    const [{ rules }, { moves }] = [game.setup, game];
    // Rule sets that share this test, such as Gomoku's three, are alike enough for advice to carry over.
    if (rules.line !== asked.rules.line || ruleSetOf(rules).reaches !== reaches) return false;
    return isReview ? passesThrough(asked, { rules, moves }, reaches) : reaches(asked, { rules, moves });
  });
}
