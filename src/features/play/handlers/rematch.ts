// The first player to ask for a rematch sends a challenge, and the second accepts it.
import type { Level } from '../../../computer/levels.js';
import type { Exchange } from '../../../discord/exchange.js';
import { type Game, isOpen, type Over } from '../../../game/game.js';
import { otherSeat } from '../../../game/players.js';
import { rematchSetup } from '../../../game/setup.js';
import { localeOf, seatOf } from '../../../game/state.js';
import { admit } from '../../settings/index.js';
import { IDS } from '../ids.js';
import type { PlayParts } from '../parts.js';
import { accept } from './accept.js';
import { launch } from './start.js';
import type { GameToLeave } from './start-over.js';

export async function rematch(
  parts: PlayParts,
  exchange: Exchange,
  { finishedId, level }: { finishedId: string; level: Level | null },
  toLeave?: GameToLeave,
): Promise<void> {
  const finished = (await parts.games.load(finishedId))?.game;
  if (!finished) return exchange.say('refusal.unknown-game');
  const seat = seatOf(finished, exchange.caller.userId);
  if (seat === null) return exchange.say('refusal.not-your-game');
  if (isOpen(finished)) return exchange.say('refusal.not-over');
  const guest = finished.players[otherSeat(seat)];
  if (guest?.type === 'erased') return exchange.say('refusal.opponent-gone');
  if (await joinRematch(parts, exchange, finishedId, toLeave)) return;

  const settings = await admit(parts.database.db, exchange);
  if (!settings) return;
  // It starts from an empty board, so no move is given.
  const { size, line, ruleSet } = finished.setup.rules;
  const setup =
    guest?.type === 'computer'
      ? { ...finished.setup, rules: { size, line, ruleSet }, setUp: undefined }
      : rematchSetup(
          finished.setup,
          finished.opener !== seat,
          finished.setup.rated && (await isSwapOwed(parts, finished, exchange.caller.userId)),
        );
  const commit = await launch(parts, exchange, settings, {
    guest: guest?.type === 'computer' ? { type: 'computer', id: guest.id, level: level ?? guest.level } : guest,
    setup,
    source: { type: 'rematch', of: finishedId },
    toLeave,
    startOverId: (current) => IDS.leaveAndRematch.write({ ...current, finishedId, level }),
    guestLocale: guest?.type === 'member' ? localeOf(finished, otherSeat(seat)) : undefined,
  });
  const wasOvertaken = commit?.type === 'failed' && commit.refusal === 'rematch-exists';
  if (wasOvertaken && !(await joinRematch(parts, exchange, finishedId))) exchange.leaveToOtherProcess();
}

function wasRated(game: Game): game is Over {
  return game.phase === 'over' && game.ratingChanges !== null;
}

async function isSwapOwed({ games }: PlayParts, finished: Game, userId: string): Promise<boolean> {
  return wasRated(finished) && !(await games.pastRematchesOf(finished, userId)).some(wasRated);
}

/** False if there is no rematch to join. */
async function joinRematch(
  parts: PlayParts,
  exchange: Exchange,
  finishedId: string,
  toLeave?: GameToLeave,
): Promise<boolean> {
  const existing = await parts.games.openRematchOf(finishedId);
  if (!existing) return false;
  if (existing.id === exchange.id) {
    exchange.leaveToOtherProcess();
  } else if (existing.phase === 'playing' || seatOf(existing, exchange.caller.userId) === 0) {
    await exchange.say('refusal.rematch-exists');
  } else {
    await accept(parts, exchange, existing.id, { toLeave, fromElsewhere: true });
  }
  return true;
}
