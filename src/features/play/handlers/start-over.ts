// A member has one game in a channel, so every way into a second one offers to give up the first.

import type { Commit, Failure } from '../../../boards/committed.js';
import { busyPrompt } from '../../../boards/screens/prompts.js';
import type { Exchange } from '../../../discord/exchange.js';
import { isOpen, turnNumber } from '../../../game/game.js';
import type { PlayParts } from '../parts.js';

/** A game that the caller has agreed to give up. That happens only once nothing else stands in the way. */
export interface GameToLeave {
  readonly gameId: string;
  readonly onlyIfFree: boolean;
  /** The turn in which they were asked. */
  readonly turn: number;
}

/** Whether to go on: the game is out of the way, perhaps since earlier, and no other process has taken the click. */
export async function giveUp({ referee }: PlayParts, exchange: Exchange, toLeave: GameToLeave): Promise<boolean> {
  const { gameId, onlyIfFree, turn } = toLeave;
  const action = {
    type: 'leave',
    startingOver: true,
    onlyIfFree,
    turn,
    by: exchange.caller.userId,
  } as const;
  const commit = await referee.act(gameId, action, exchange, {
    silentAbout: ['game-over', 'unknown-game', 'not-shown'],
  });
  return commit.type === 'refused' ? commit.refusal === 'game-over' : commit.type !== 'repeated';
}

/** Runs `enter`, and offers to start over if the caller's seat here is taken. `startOverId` names the way in. */
export async function enterOrOfferStartOver(
  { games, referee }: PlayParts,
  exchange: Exchange,
  enter: (silentAbout: Failure[]) => Promise<Commit>,
  startOverId: (toLeave: GameToLeave) => string,
  wantsComputer = false,
): Promise<Commit> {
  const commit = await enter(['seat-taken']);
  if (commit.type !== 'failed' || commit.refusal !== 'seat-taken') return commit;
  const { userId, channelId } = exchange.caller;
  const gameId = await games.blockingGameId(userId, channelId, wantsComputer);
  const current = gameId ? await referee.act(gameId, null) : null;
  if (gameId && current?.type === 'failed') await games.freeSeat(userId, gameId);
  // The game may turn out to be over, perhaps only now that its deadline is looked at.
  if (!gameId || current?.type !== 'done' || !isOpen(current.saved.game)) return enter([]);
  const { game } = current.saved;
  await exchange.tell(
    busyPrompt(exchange.t, game, (onlyIfFree) => startOverId({ gameId, onlyIfFree, turn: turnNumber(game) })),
  );
  return commit;
}
