// The tournament's own messages: the table, which is edited, and the news.
import { createHash } from 'node:crypto';
import { RESTJSONErrorCodes, SnowflakeUtil } from 'discord.js';
import type { Message } from '../../discord/components.js';
import { codeOf, loggable, retryDelay } from '../../discord/errors.js';
import { translator } from '../../i18n/index.js';
import { MINUTE, SECOND } from '../../time.js';
import type { SavedGame } from '../play/index.js';
import type { Held } from './held.js';
import { newsPing } from './messages/news.js';
import { tableMessage } from './messages/table.js';
import { backOff, isBarred, isChannelGone, isLongOver, SOONEST_RETRY } from './retries.js';
import { isSlow, isUnderWay, type Tournament } from './tournament.js';

/** So that the bot does not race another that clears the channel. */
const BETWEEN_POSTS = 30 * SECOND;

/** Even an unchanged table is sent this often, which is how a deleted one or a lost channel is noticed. */
export function refreshAfter(tournament: Tournament): number {
  return isUnderWay(tournament) && !isSlow(tournament) ? MINUTE : 10 * MINUTE;
}

export function publicTable(tournament: Tournament, games: readonly SavedGame[]): Message {
  return tableMessage(translator(tournament.terms.locale), tournament, games);
}

/** A failure puts off the table alone, and is passed on. */
export async function showTable(held: Held): Promise<void> {
  const { now } = held.parts;
  const { tournament, posted } = held.saved;
  const message = publicTable(tournament, held.games);
  const shown = createHash('sha1').update(JSON.stringify(message)).digest('base64');
  const isCurrent = shown === posted.shown && now() < posted.shownAt + refreshAfter(tournament);
  if (isCurrent || (posted.shown === null && now() < posted.shownAt)) return;
  try {
    await sendTable(held, message, shown);
  } catch (error) {
    const { ending } = tournament;
    const delay = retryDelay(error);
    const wait =
      delay !== null ? Math.max(delay, SOONEST_RETRY) : ending ? backOff(ending.at, now()) : refreshAfter(tournament);
    const isHopeless = isChannelGone(error) || (delay === null && isLongOver(tournament, now()));
    await held.notePosted(isHopeless ? { shown, shownAt: now() } : { shown: null, shownAt: now() + wait });
    throw error;
  }
}

async function sendTable(held: Held, message: Message, shown: string): Promise<void> {
  const { messenger, now } = held.parts;
  const { tournament, posted } = held.saved;
  const isGone = (error: unknown): false => {
    if (codeOf(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
    return false;
  };
  const { messageId } = posted;
  const isEdited =
    messageId && (await messenger.edit(tournament.channelId, messageId, message).then(() => true, isGone));
  // There is no need to bring back a deleted notice that led to nothing, or an old table.
  const isUnwanted = (tournament.ending && !tournament.hasStarted) || isLongOver(tournament, now());
  if (isEdited || isUnwanted) return held.notePosted({ shown, shownAt: now() });
  const allowedAt = messageId ? SnowflakeUtil.timestampFrom(messageId) + BETWEEN_POSTS : 0;
  return now() < allowedAt ? held.notePosted({ shown: null, shownAt: allowedAt }) : postTable(held, message);
}

/** In place of the old one. A retry may get an earlier post back, so what it shows counts as unknown. */
export async function postTable(held: Held, message: Message): Promise<void> {
  const { messenger, log, now } = held.parts;
  const { id, channelId } = held.tournament;
  const { messageId: oldId } = held.saved.posted;
  const nonce = `${id}t${BigInt(oldId ?? 0)
    .toString(36)
    .slice(-4)}`;
  await held.notePosted({ messageId: await messenger.post(channelId, message, nonce), shown: null, shownAt: now() });
  if (!oldId) return;
  await messenger
    .delete(channelId, oldId)
    .catch((error: unknown) => log.debug(loggable(error), 'An old table could not be deleted'));
}

/** Oldest first. News that Discord objects to is dropped, so that it holds nothing up. */
export async function tellNews(held: Held): Promise<void> {
  const { messenger, log, now } = held.parts;
  while (held.tournament.news.length > 0) {
    const { id, channelId, terms, news, newsSent } = held.tournament;
    const ping = newsPing(translator(terms.locale), held.saved, news[0]);
    try {
      if (ping) await messenger.post(channelId, ping, `${id}n${newsSent.toString(36)}`);
      if (news[0].type === 'round') held.announcedAt = now();
    } catch (error) {
      if (retryDelay(error) !== null || (isBarred(error) && !isLongOver(held.tournament, now()))) throw error;
      log.warn(loggable(error), 'A tournament’s announcement was refused');
    }
    await held.change((tournament) =>
      tournament.newsSent === newsSent
        ? { ...tournament, news: tournament.news.slice(1), newsSent: newsSent + 1 }
        : tournament,
    );
  }
}
