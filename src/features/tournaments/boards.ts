// Putting a round's games on their boards, and back on them.
import { ThreadAutoArchiveDuration } from 'discord.js';
import { loggable } from '../../discord/errors.js';
import { isOpen } from '../../game/game.js';
import { TIME_TO_ARRIVE } from '../../game/timeouts.js';
import { translator } from '../../i18n/index.js';
import { isStranded, type SavedGame } from '../../store/saved-game.js';
import { type Held, liveGames } from './held.js';
import { threadName } from './messages/names.js';
import { pairedGame } from './paired-game.js';
import { withoutThreads } from './progress.js';
import { tellNews } from './publish.js';
import { MOST_REPLAYS, toBeReplayed } from './results.js';
import {
  isSlow,
  isUnderWay,
  type OpenPairing,
  openPairings,
  type Tournament,
  withLeg,
  withPairing,
} from './tournament.js';

/** One at a time, since a channel takes only a few posts a second. */
export async function startGames(held: Held): Promise<void> {
  for (const { board, leg } of openPairings(held.tournament)) {
    if (held.games.some(({ game }) => game.id === leg.gameId)) continue;
    await startGame(held, board, leg.gameId);
  }
}

async function startGame(held: Held, board: number, gameId: string | null): Promise<void> {
  const { referee, games, now } = held.parts;
  const find = (tournament: Tournament): OpenPairing | undefined =>
    isUnderWay(tournament) && tournament.pausedAt === null
      ? openPairings(tournament).find((open) => open.board === board && open.leg.gameId === gameId)
      : undefined;
  // A player may have withdrawn or been erased since the last board went up.
  await held.change();
  if (find(held.tournament)?.pairing.channelId === null) await makeThread(held, board);
  const open = find(held.tournament);
  const game = open && pairedGame(held.tournament, open.pairing, open.game, now());
  if (!open || !game) return;

  const { announcedAt, tournament } = held;
  const isAnnounced =
    open.pairing.channelId === tournament.channelId && announcedAt !== null && now() < announcedAt + TIME_TO_ARRIVE;
  const ping = isAnnounced ? { reason: 'paired', stamp: 1, id: null, token: null } : null;
  await referee.start(game, null, { delivery: { mayAttach: tournament.rights.mayAttach, ping } });
  const started = await games.load(game.id);
  if (started && isOpen(started.game)) return void held.games.push(started);
  if (started?.game.phase === 'over' && started.game.outcome.reason !== 'unreachable') return;
  // It could not be posted, or cannot be read. Finding that out here saves trying every other board too.
  await held.change((latest) => (find(latest) ? toBeReplayed(latest, board, open.game, now()) : latest));
}

async function makeThread(held: Held, board: number): Promise<void> {
  const { messenger, log } = held.parts;
  const { channelId, terms, rounds } = held.tournament;
  const name = threadName(translator(terms.locale), held.tournament, board);
  const listedFor = isSlow(held.tournament) ? ThreadAutoArchiveDuration.OneWeek : ThreadAutoArchiveDuration.OneDay;
  const threadId = await messenger.startThread(channelId, name, listedFor).catch((error: unknown) => {
    log.warn(loggable(error), 'A thread could not be made, so the rest of the round is played in the channel');
    return null;
  });
  await held.change((tournament) => {
    if (tournament.rounds.length !== rounds.length) return tournament;
    if (!threadId) return withoutThreads(tournament);
    return withPairing(tournament, board, (pairing) => ({ ...pairing, channelId: pairing.channelId ?? threadId }));
  });
  await tellNews(held);
}

/** For when the channel is known to work. A game that cannot be posted where it was is aborted, and so played again. */
export async function postStranded(held: Held): Promise<void> {
  const { referee } = held.parts;
  for (const { board, leg, game } of openPairings(held.tournament)) {
    const saved = held.games.find((each) => each.game.id === leg.gameId);
    if (!saved || !isStranded(saved)) continue;
    if (leg.replays < MOST_REPLAYS && (await referee.postAgain(saved.game.id))) {
      const counted = { replays: leg.replays + 1 };
      await held.change((tournament) => withPairing(tournament, board, (pairing) => withLeg(pairing, game, counted)));
    } else {
      await referee.act(saved.game.id, { type: 'abort', reason: 'unreachable' });
    }
  }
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
