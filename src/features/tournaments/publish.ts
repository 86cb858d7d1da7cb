// The tournament's own messages: the table, which is edited, and the news.
import { createHash } from 'node:crypto';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { codeOf, loggable, retryDelay } from '../../discord/errors.js';
import { translator } from '../../i18n/index.js';
import { withDelivery } from '../../live/message.js';
import { retryWait } from '../../live/retry.js';
import type { Drawing, Route, SendResult } from '../../live/show.js';
import type { SavedGame } from '../../store/saved-game.js';
import { MINUTE, SECOND } from '../../time.js';
import type { Held } from './held.js';
import { newsPings } from './messages/news.js';
import { tableMessage } from './messages/table.js';
import { isLive, isUnderWay, LONGEST_PAUSE, type Tournament } from './tournament.js';

export const SOONEST_RETRY = 5 * SECOND;
const BARRED: unknown[] = [
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.InvalidActionOnArchivedThread,
  Code.ThreadLocked,
];

/** Whether a refusal says that the bot may not post in the channel, and not just that one message is at fault. */
export function isBarred(refusal: unknown): boolean {
  return BARRED.includes(refusal);
}

/** Whether it ended so long ago that the bot has stopped trying to post its last messages. */
export function isLongOver({ ending }: Tournament, now: number): boolean {
  return ending !== null && now >= ending.at + LONGEST_PAUSE;
}

export function tableDrawing(tournament: Tournament, games: readonly SavedGame[]): Drawing {
  const message = tableMessage(translator(tournament.terms.locale), tournament, games);
  return { stamp: createHash('sha1').update(JSON.stringify(message)).digest('base64'), draw: () => message };
}

/** When the table needs sending, or null. Even an unchanged one is sent now and then, to notice if it has been deleted. */
export function tableDueAt({ tournament, saved, games }: Held): number | null {
  const { stamp, triedAt, failures } = saved.table.delivery;
  const interval = isUnderWay(tournament) && isLive(tournament) ? MINUTE : 10 * MINUTE;
  // No click will open a refused route again, as it does for a board, so a table is retried after a refusal too.
  if (failures > 0) return triedAt + Math.min(retryWait(failures, SOONEST_RETRY), interval);
  if (stamp !== tableDrawing(tournament, games).stamp) return 0;
  return tournament.ending || tournament.pausedAt !== null ? null : triedAt + interval;
}

/** With the route `post` alone it asks whether the bot may post, and a failure does not put off the next edit. */
export async function sendTable(held: Held, tournament: Tournament, routes: readonly Route[]): Promise<SendResult> {
  const [{ live, now }, { table }] = [held.parts, held.saved];
  const sent = await live.show(
    withDelivery(table, { channelOpen: true }),
    tableDrawing(tournament, held.games),
    routes,
  );
  const isFailedPost = !sent.isShown && routes[0] === 'post';
  const delivery = isFailedPost ? { ...table.delivery, postingAt: sent.delivery.postingAt } : sent.delivery;
  await live.record(table, delivery, now(), [sent.replaced]);
  held.saved = { ...held.saved, table: withDelivery(table, delivery) };
  return sent;
}

/** Oldest first. News that Discord objects to is dropped, so that it holds nothing up. */
export async function tellNews(held: Held): Promise<void> {
  const { messenger, log, now } = held.parts;
  while (held.tournament.news.length > 0) {
    const { id, channelId, terms, news, newsSent } = held.tournament;
    const pings = newsPings(translator(terms.locale), held.saved, news[0]);
    try {
      for (const [part, ping] of pings.entries()) await messenger.post(channelId, ping, nonceOf(id, newsSent, part));
      if (news[0].type === 'round') held.announcedAt = now();
    } catch (error) {
      if (retryDelay(error) !== null || (isBarred(codeOf(error)) && !isLongOver(held.tournament, now()))) throw error;
      log.warn(loggable(error), 'A tournament’s announcement was refused');
    }
    await held.change((tournament) =>
      tournament.newsSent === newsSent
        ? { ...tournament, news: tournament.news.slice(1), newsSent: newsSent + 1 }
        : tournament,
    );
  }
}

/** Discord takes 25 characters, so the id is shortened. */
function nonceOf(id: string, newsSent: number, part: number): string {
  return [BigInt(id), newsSent, part].map((number) => number.toString(36)).join('-');
}
