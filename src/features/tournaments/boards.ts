// Putting a round's games on their boards, and back on them.
import { ThreadAutoArchiveDuration } from 'discord.js';
import { loggable } from '../../discord/errors.js';
import { isOpen } from '../../game/game.js';
import { bothHaveActed } from '../../game/state.js';
import { TIME_TO_ARRIVE } from '../../game/timeouts.js';
import { translator } from '../../i18n/index.js';
import { isStranded, type SavedGame } from '../../store/saved-game.js';
import { type Held, liveGames } from './held.js';
import { legAt, openLegs, type PlacedLeg, withLeg, withPairing } from './legs.js';
import { threadName } from './messages/names.js';
import { pairedGame } from './paired-game.js';
import { hasRoundPing, withoutThreads } from './progress.js';
import { tellNews } from './publish.js';
import { MOST_REPLAYS, toBeReplayed } from './results.js';
import { isSlow, isUnderWay, type Tournament } from './tournament.js';

/** One at a time, since a channel takes only a few posts a second. */
export async function startGames(held: Held): Promise<void> {
  const started = new Set(held.games.map(({ game }) => game.id));
  for (const open of openLegs(held.tournament)) {
    if (!started.has(open.leg.gameId ?? '')) await startGame(held, open);
  }
}

async function startGame(held: Held, due: PlacedLeg): Promise<void> {
  const { referee, games, now } = held.parts;
  const find = (tournament: Tournament): PlacedLeg | undefined => {
    const found = isUnderWay(tournament) && tournament.pausedAt === null ? legAt(tournament, due) : undefined;
    return found?.leg.gameId === due.leg.gameId && !found.leg.result && !found.leg.ruling ? found : undefined;
  };
  // A player may have withdrawn or been erased since the last board went up.
  await held.change();
  if (find(held.tournament)?.pairing.channelId === null) await makeThread(held, due);
  const open = find(held.tournament);
  const game = open && pairedGame(held.tournament, open, now());
  if (!open || !game) return;

  const { announcedAt, tournament } = held;
  const isAnnounced =
    hasRoundPing(tournament) &&
    open.pairing.channelId === tournament.channelId &&
    announcedAt !== null &&
    now() < announcedAt + TIME_TO_ARRIVE;
  const ping = isAnnounced ? { reason: 'paired', stamp: 1, id: null, token: null } : null;
  await referee.start(game, null, { delivery: { mayAttach: tournament.rights.mayAttach, ping } });
  const started = await games.load(game.id);
  if (started && isOpen(started.game)) return void held.games.push(started);
  if (started?.game.phase === 'over' && started.game.outcome.reason !== 'unreachable') return;
  // It could not be posted, or cannot be read. Finding that out here saves trying every other board too.
  await held.change((latest) => (find(latest) ? toBeReplayed(latest, open, now()) : latest));
}

async function makeThread(held: Held, place: PlacedLeg): Promise<void> {
  const { messenger, log } = held.parts;
  const { channelId, terms } = held.tournament;
  const name = threadName(translator(terms.locale), held.tournament, place);
  const listedFor = isSlow(held.tournament) ? ThreadAutoArchiveDuration.OneWeek : ThreadAutoArchiveDuration.OneDay;
  const threadId = await messenger.startThread(channelId, name, listedFor).catch((error: unknown) => {
    log.warn(loggable(error), 'A thread could not be made, so the rest of the round is played in the channel');
    return null;
  });
  await held.change((tournament) => {
    if (legAt(tournament, place)?.pairing.channelId !== null) return tournament;
    return threadId ? withPairing(tournament, place, { channelId: threadId }) : withoutThreads(tournament);
  });
  await tellNews(held);
}

/** The open legs whose game exists, each with that game. */
function legsInPlay({ tournament, games }: Held): [PlacedLeg, SavedGame][] {
  const byId = new Map(games.map((saved) => [saved.game.id, saved]));
  return openLegs(tournament).flatMap((open): [PlacedLeg, SavedGame][] => {
    const saved = byId.get(open.leg.gameId ?? '');
    return saved ? [[open, saved]] : [];
  });
}

/** For when the channel is known to work. A game that cannot be posted where it was is aborted, and so played again. */
export async function postStranded(held: Held): Promise<void> {
  const { referee } = held.parts;
  for (const [open, saved] of legsInPlay(held)) {
    if (!isStranded(saved)) continue;
    if (open.leg.replays < MOST_REPLAYS && (await referee.postAgain(saved.game.id))) {
      await held.change((tournament) => withLeg(tournament, open, { replays: open.leg.replays + 1 }));
    } else {
      await referee.act(saved.game.id, { type: 'abort', reason: 'unreachable' });
    }
  }
}

/**
 * Stops the games that have a ruling. Withdrawing from a game in play resigns it, or it would be a way out of a rated loss.
 * Any other is aborted, so that no organiser can change a rating. False if there was none.
 */
export async function stopRuledGames(held: Held): Promise<boolean> {
  const ruled = legsInPlay(held).filter(([{ leg }, { game }]) => leg.ruling && isOpen(game));
  for (const [{ leg, pairing }, { game }] of ruled) {
    const isResignation = leg.ruling?.by === 'withdrawal' && game.phase === 'playing' && bothHaveActed(game);
    const by = isResignation && held.tournament.entrants[pairing.players[leg.ruling?.points[0] ? 1 : 0]].userId;
    await held.parts.referee.act(game.id, by ? { type: 'leave', by } : { type: 'abort', reason: 'ruled' });
  }
  return ruled.length > 0;
}

export async function callOffGames({ games, parts }: Held): Promise<void> {
  const open = games.filter(({ game }) => isOpen(game));
  await Promise.all(open.map(({ game }) => parts.referee.act(game.id, { type: 'abort', reason: 'called-off' })));
}

/** Nobody loses on time while the tournament is paused. */
export async function holdClocks({ parts, tournament, games }: Held): Promise<void> {
  const allowsLossOnTime = tournament.pausedAt === null;
  const isAmiss = ({ game }: SavedGame): boolean => isOpen(game) && game.policy.allowsLossOnTime !== allowsLossOnTime;
  if (!games.some(isAmiss)) return;
  for (const { game } of (await liveGames(parts, tournament)).filter(isAmiss))
    await parts.games.changePolicy(game, { allowsLossOnTime });
}
