// What a host bot is told when a game ends.

import type { Move, Rules, Side } from '../engine/index.js';
import { crowdOf } from '../game/crowd.js';
import type { Over } from '../game/game.js';
import { type Seat, userIdOf } from '../game/players.js';
import { seatOfSide } from '../game/state.js';
import { commandOf, type KindCommand } from '../kinds/index.js';

export interface GameEnd {
  id: string;
  game: KindCommand;
  guildId: string | null;
  channelId: string;
  rules: Rules;
  /** User ids. The computer plays under the bot's own. */
  players: Record<Side, string>;
  moves: readonly Move[];
  result: 'win' | 'draw' | 'abort';
  winnerId: string | null;
  reason: string;
}

/** Null for a crowd's game, since a host relies on `players` and `winnerId` being users. */
export function describeEnd(game: Over): GameEnd | null {
  if (crowdOf(game)) return null;
  const { id, destination, setup, moves, players, outcome } = game;
  // Nobody is erased before their game has ended.
  const idOf = (seat: Seat): string => userIdOf(players[seat]) ?? '';
  return {
    id,
    game: commandOf(setup.kind),
    ...destination,
    rules: { ...setup.rules },
    players: { x: idOf(seatOfSide(game, 'x')), o: idOf(seatOfSide(game, 'o')) },
    moves: [...moves],
    result: outcome.type,
    winnerId: outcome.type === 'win' ? idOf(outcome.winner) : null,
    reason: outcome.reason,
  };
}
