// A game against the computer that goes on from some moves, be they a finished game's or a position's from elsewhere.

import type { Exchange } from '../../../discord/exchange.js';
import type { Move } from '../../../engine/index.js';
import type { Source } from '../../../game/game.js';
import { DEFAULT_OPENING } from '../../../game/openings.js';
import type { Player } from '../../../game/players.js';
import type { Setup } from '../../../game/setup.js';
import { admit, type Settings } from '../../settings/index.js';
import { isOwnCompetitivePosition } from '../fair-play.js';
import type { PlayParts } from '../parts.js';
import type { Commit } from '../referee/commit.js';
import { launch } from './start.js';
import type { GameToLeave } from './start-over.js';

interface Continuation {
  readonly moves: readonly Move[];
  /** A move for the first board to point out. */
  readonly suggested?: Move | null;
  /** The computer. */
  readonly guest: Player;
  readonly source?: Source;
  readonly setupUnder: (settings: Settings) => Setup;
  readonly toLeave?: GameToLeave;
  readonly startOverId: (current: GameToLeave) => string;
}

export async function playFrom(
  parts: PlayParts,
  exchange: Exchange,
  { moves, suggested, guest, source = { type: 'command' }, setupUnder, toLeave, startOverId }: Continuation,
): Promise<Commit | null> {
  const settings = await admit(parts.database.db, exchange);
  if (!settings) return null;
  const setup = { ...setupUnder(settings), opening: DEFAULT_OPENING, rated: false };
  if (await isOwnCompetitivePosition(parts.games, exchange.caller.userId, { rules: setup.rules, moves })) {
    await exchange.say('refusal.own-rated-position');
    return null;
  }
  return launch(parts, exchange, settings, {
    guest,
    setup,
    source,
    retried: { moves, suggested },
    toLeave,
    startOverId,
  });
}
