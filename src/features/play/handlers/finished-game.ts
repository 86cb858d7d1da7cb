import type { Exchange } from '../../../discord/exchange.js';
import type { Over } from '../../../game/game.js';
import type { Games } from '../../../store/games.js';

/** The game if it was played to an end; otherwise tells the caller why not. Anyone who can see one may study it. */
export async function finishedGame(
  { games }: { readonly games: Games },
  exchange: Exchange,
  gameId: string,
): Promise<Over | null> {
  const game = (await games.load(gameId))?.game;
  if (game?.phase === 'over') return game;
  await exchange.say(game ? 'refusal.not-over' : 'refusal.unknown-game');
  return null;
}
