// The game after a finished one: a rematch, or a variant after a draw. The first player to ask sends a challenge, and
// the second accepts it.

import type { Commit } from '../../../boards/committed.js';
import { gameTitle } from '../../../boards/screens/names.js';
import { ownGameOffer } from '../../../boards/screens/prompts.js';
import type { Level } from '../../../computer/levels/levels.js';
import type { Exchange } from '../../../discord/exchange.js';
import { type Game, isOpen, type Over, type Series } from '../../../game/game.js';
import { levelToKeep, otherSeat, type Player, type Seat, userIdOf } from '../../../game/players.js';
import { seriesAfter } from '../../../game/series.js';
import { chooseSetup, rematchSetup } from '../../../game/setup.js';
import { kindOf, localeOf, seatOf } from '../../../game/state.js';
import type { MessageKey } from '../../../i18n/index.js';
import type { KindName } from '../../../kinds/index.js';
import { admit } from '../../settings/index.js';
import { PLAY_IDS } from '../ids.js';
import type { PlayParts } from '../parts.js';
import { accept } from './accept.js';
import { playFrom } from './play-from.js';
import { computerFor, launch, type WantedGame } from './start.js';
import type { GameToLeave } from './start-over.js';

/** A finished game, with the seat of the player who asks for another and whoever sat opposite. */
interface Asking {
  readonly finished: Game;
  readonly seat: Seat;
  readonly opponent: Player | null;
}

export async function rematch(
  parts: PlayParts,
  exchange: Exchange,
  { finishedId, level }: { finishedId: string; level: Level | null },
  toLeave?: GameToLeave,
): Promise<void> {
  const asking = await whoAsks(parts, exchange, finishedId);
  if (!asking) return;
  const { finished, seat, opponent } = asking;
  const { setup } = finished;
  await joinOrStart(parts, exchange, { finishedId, kind: setup.kind, toLeave }, async () => {
    const wanted = {
      guest:
        opponent?.type === 'computer'
          ? await computerFor(parts, exchange.caller.userId, setup.kind, level ?? levelToKeep(opponent))
          : opponent,
      rematchOf: finishedId,
      series: await runningScore(parts, asking, exchange.caller.userId),
      toLeave,
      startOverId: (current: GameToLeave) => PLAY_IDS.leaveAndRematch.write({ ...current, finishedId, level }),
    };
    const { moves, opening } = setup.again ?? {};
    return moves && wanted.guest
      ? playFrom(parts, exchange, { ...wanted, moves, opening, setupUnder: () => setup })
      : fromEmptyBoard(parts, exchange, finished, seat, wanted);
  });
}

/** It has the finished game's pace and style. It is unrated, so that a first try has undo and costs nothing. */
export async function tryVariant(
  parts: PlayParts,
  exchange: Exchange,
  finishedId: string,
  toLeave?: GameToLeave,
): Promise<void> {
  const asking = await whoAsks(parts, exchange, finishedId);
  if (!asking) return;
  const { finished, seat, opponent } = asking;
  const { rules, pace, style } = finished.setup;
  const kind = kindOf(finished).afterDraw?.(rules)?.variant;
  if (!kind) return exchange.say('refusal.unknown-control');
  await joinOrStart(parts, exchange, { finishedId, kind, toLeave }, async () => {
    const settings = await admit(parts.database.db, exchange);
    if (!settings) return null;
    const { userId, guildId } = exchange.caller;
    const match = { againstComputer: opponent?.type === 'computer', inServer: guildId !== null };
    return launch(parts, exchange, settings, {
      guest: match.againstComputer ? await computerFor(parts, userId, kind) : opponent,
      guestLocale: match.againstComputer ? undefined : localeOf(finished, otherSeat(seat)),
      setup: chooseSetup(kind, { pace, style, rated: false }, match, settings),
      rematchOf: finishedId,
      toLeave,
      startOverId: (current) => PLAY_IDS.leaveAndTryVariant.write({ ...current, finishedId }),
    });
  });
}

/** Null if the caller has been told why there can be no other game. */
async function whoAsks({ games }: PlayParts, exchange: Exchange, finishedId: string): Promise<Asking | null> {
  const refuse = (key: MessageKey): Promise<null> => exchange.say(key).then(() => null);
  const finished = (await games.load(finishedId))?.game;
  if (!finished) return refuse('refusal.unknown-game');
  const seat = seatOf(finished, exchange.caller.userId);
  if (seat === null) return exchange.tell(ownGameOffer(exchange.t, finished, 'not-your-game')).then(() => null);
  if (isOpen(finished)) return refuse('refusal.not-over');
  const opponent = finished.players[otherSeat(seat)];
  return opponent?.type === 'erased' ? refuse('refusal.opponent-gone') : { finished, seat, opponent };
}

/** A finished game is followed by one game at a time. */
interface NextGame {
  readonly finishedId: string;
  readonly kind: KindName;
  readonly toLeave?: GameToLeave;
}

async function joinOrStart(
  parts: PlayParts,
  exchange: Exchange,
  next: NextGame,
  start: () => Promise<Commit | null>,
): Promise<void> {
  if (await joinRematch(parts, exchange, next)) return;
  const commit = await start();
  const wasOvertaken = commit?.type === 'failed' && commit.refusal === 'rematch-exists';
  if (wasOvertaken && !(await joinRematch(parts, exchange, { ...next, toLeave: undefined }))) {
    exchange.leaveToOtherProcess();
  }
}

/** The button may be on an earlier board of the run. So if the same two have just played a rematch, its score is used. */
async function runningScore(
  { games }: PlayParts,
  { finished, seat, opponent }: Asking,
  userId: string,
): Promise<Series> {
  const latest = (await games.lastEndedIn(userId, finished.destination.channelId))?.game;
  const ownSeat = latest?.series && latest.setup.kind === finished.setup.kind ? seatOf(latest, userId) : null;
  const goesOn = latest && ownSeat !== null && userIdOf(latest.players[otherSeat(ownSeat)]) === userIdOf(opponent);
  return goesOn ? seriesAfter(latest, ownSeat) : seriesAfter(finished, seat);
}

async function fromEmptyBoard(
  parts: PlayParts,
  exchange: Exchange,
  finished: Game,
  seat: Seat,
  wanted: Omit<WantedGame, 'setup'>,
): Promise<Commit | null> {
  const settings = await admit(parts.database.db, exchange);
  if (!settings) return null;
  const [{ guest }, { rules, again, rated }] = [wanted, finished.setup];
  if (guest?.type === 'computer') {
    const { size, line, ruleSet } = rules;
    const setup = {
      ...finished.setup,
      opening: again?.opening ?? finished.setup.opening,
      rules: { size, line, ruleSet },
      setupStones: undefined,
      again: undefined,
    };
    return launch(parts, exchange, settings, { ...wanted, setup });
  }
  const isOwed = rated && (await isSwapOwed(parts, finished, exchange.caller.userId));
  const setup = rematchSetup(finished.setup, finished.opener !== seat, isOwed);
  const guestLocale = guest ? localeOf(finished, otherSeat(seat)) : undefined;
  return launch(parts, exchange, settings, { ...wanted, setup, guestLocale });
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
  { finishedId, kind, toLeave }: NextGame,
): Promise<boolean> {
  const existing = await parts.games.openRematchOf(finishedId);
  if (!existing) return false;
  if (existing.id === exchange.id) {
    exchange.leaveToOtherProcess();
  } else if (existing.phase === 'playing' || seatOf(existing, exchange.caller.userId) === 0) {
    await exchange.say('refusal.rematch-exists');
  } else if (existing.setup.kind !== kind) {
    await exchange.say('refusal.other-rematch', { game: gameTitle(exchange.t, existing) });
  } else {
    await accept(parts, exchange, existing.id, { toLeave, fromElsewhere: true });
  }
  return true;
}
