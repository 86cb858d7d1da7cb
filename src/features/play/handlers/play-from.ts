// A game against the computer that goes on from some moves, be they a finished game's or a position's from elsewhere.
import type { Level } from '../../../computer/levels.js';
import type { Exchange } from '../../../discord/exchange.js';
import type { Move } from '../../../engine/index.js';
import { DEFAULT_OPENING } from '../../../game/openings.js';
import type { Setup } from '../../../game/setup.js';
import { admit, type Settings } from '../../settings/index.js';
import { isOwnCompetitivePosition } from '../fair-play.js';
import type { PlayParts } from '../parts.js';
import { launch } from './start.js';
import type { GameToLeave } from './start-over.js';

interface Continuation {
  readonly moves: readonly Move[];
  readonly level: Level;
  readonly setupUnder: (settings: Settings) => Setup;
  readonly toLeave?: GameToLeave;
  readonly startOverId: (current: GameToLeave) => string;
}

export async function playFrom(
  parts: PlayParts,
  exchange: Exchange,
  { moves, level, setupUnder, toLeave, startOverId }: Continuation,
): Promise<void> {
  const settings = await admit(parts.database.db, exchange);
  if (!settings) return;
  const setup = { ...setupUnder(settings), opening: DEFAULT_OPENING, rated: false };
  if (await isOwnCompetitivePosition(parts.games, exchange.caller.userId, { rules: setup.rules, moves })) {
    return exchange.say('refusal.own-rated-position');
  }
  const guest = { type: 'computer', id: parts.botId(), level } as const;
  await launch(parts, exchange, settings, {
    guest,
    setup,
    source: { type: 'command' },
    retriedMoves: moves,
    toLeave,
    startOverId,
  });
}
