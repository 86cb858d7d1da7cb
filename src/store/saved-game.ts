// A game as it is loaded: the game itself, the live message that is its board, and what that board shows besides.
import { z } from 'zod';
import { type Game, turnNumber } from '../game/game.js';
import { type Delivery, type LiveMessage, newMessage, withDelivery } from '../live/message.js';
import { MOST_RETRIES } from '../live/retry.js';

/** The topic of boards among the live messages. */
export const BOARDS = 'game';

const index = z.int().nonnegative().nullable();

/** The JSON in a board's `messages.view`. */
const view = z.object({
  /** These four last for one turn. `cursor` is also the point that awaits confirmation. */
  pickedColumn: index,
  cursor: index,
  /** Which of the window's buttons the player to act has just tapped, if nobody else has had to tap since. */
  tappedKey: index,
  /** The move that a review or a hint gave for this position, when the player came back to try it. */
  suggested: index,
  /** What each seat's latest click did, by which a double tap is known. */
  lastTaps: z.array(z.string().nullable()).length(2),
  /** When each seat last did something here, or 0. A `/move` goes to the board that was used last. */
  usedAt: z.array(z.number()).length(2),
  /** The ids of the interactions behind the latest changes, which a second process on the shard must not repeat. */
  interactions: z.array(z.string()),
});
export const STORED_VIEW = z.compile(view);
export type BoardView = Readonly<z.infer<typeof STORED_VIEW>>;

export const NEW_VIEW: BoardView = {
  pickedColumn: null,
  cursor: null,
  tappedKey: null,
  suggested: null,
  lastTaps: [null, null],
  usedAt: [0, 0],
  interactions: [],
};

export interface SavedGame {
  readonly game: Game;
  readonly view: BoardView;
  /** Its stamp is the number of the turn that it shows. */
  readonly board: LiveMessage;
}

/** A new game, before its board is posted. */
export function unposted(game: Game, known?: Partial<Delivery>): SavedGame {
  return { game, view: NEW_VIEW, board: newMessage({ topic: BOARDS, id: game.id }, game.destination, known) };
}

/** Returns `saved` itself if the game is the same. */
export function withGame(saved: SavedGame, game: Game): SavedGame {
  return game === saved.game ? saved : { ...saved, game };
}

export function turnWasShown({ game, board }: SavedGame): boolean {
  return board.delivery.stamp === turnNumber(game);
}

/** Whether no board of the game is in view yet, at its start or after one was lost. */
export function awaitsBoard({ board }: SavedGame): boolean {
  return board.delivery.stamp === null;
}

/** Its turn has not been shown, so no clock runs, and the bot has no way left to show it unasked. */
export function isStranded(saved: SavedGame): boolean {
  const { channelOpen, failures } = saved.board.delivery;
  return saved.game.phase === 'playing' && !turnWasShown(saved) && (!channelOpen || failures > MOST_RETRIES);
}

/** As if the game had never been shown, so that no clock runs until it is. */
export function withoutBoard(saved: SavedGame, change: Partial<Delivery>): SavedGame {
  return { ...saved, board: withDelivery(saved.board, { token: null, ping: null, stamp: null, ...change }) };
}
