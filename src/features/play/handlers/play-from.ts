// A game against the computer that goes on from some moves, be they a finished game's or a position's from elsewhere.

import type { Commit } from '../../../boards/committed.js';
import type { Exchange } from '../../../discord/exchange.js';
import type { Move } from '../../../engine/index.js';
import type { Setup } from '../../../game/setup.js';
import { DEFAULT_OPENING, type OpeningName } from '../../../kinds/index.js';
import { admit, type Settings } from '../../settings/index.js';
import { isCompetitivePosition } from '../fair-play.js';
import type { PlayParts } from '../parts.js';
import { launch, type WantedGame } from './start.js';

interface Continuation extends Omit<WantedGame, 'setup'> {
  readonly moves: readonly Move[];
  /** A rule that is still to run its course after those moves. */
  readonly opening?: OpeningName;
  readonly setupUnder: (settings: Settings) => Setup;
}

export async function playFrom(
  parts: PlayParts,
  exchange: Exchange,
  { setupUnder, opening = DEFAULT_OPENING, ...wanted }: Continuation,
): Promise<Commit | null> {
  const settings = await admit(parts.database.db, exchange);
  if (!settings) return null;
  const setup = { ...setupUnder(settings), opening, rated: false };
  if (await isCompetitivePosition(parts.games, exchange.caller, { rules: setup.rules, moves: wanted.moves })) {
    await exchange.say('refusal.own-rated-position');
    return null;
  }
  return launch(parts, exchange, settings, { ...wanted, setup });
}
