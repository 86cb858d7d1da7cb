// The engine says nothing about the position of a game that allows no help to a member who is playing it.
import { type Move, passesThrough, type Rules, reaches } from '../../engine/index.js';
import type { Games } from '../../store/games.js';

/** `isReview` says that the engine would speak of every position along the moves, and not only of the last. */
export async function isOwnCompetitivePosition(
  games: Games,
  userId: string,
  { rules, moves }: { readonly rules: Rules; readonly moves: readonly Move[] },
  isReview = false,
): Promise<boolean> {
  return (await games.openGamesOf(userId)).some(
    ({ game }) =>
      game.phase === 'playing' &&
      !game.policy.allowsHelp &&
      game.setup.rules.line === rules.line &&
      (isReview ? passesThrough : reaches)(
        { size: rules.size, moves },
        { size: game.setup.rules.size, moves: game.moves },
      ),
  );
}
