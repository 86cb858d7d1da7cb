// One look at a due tournament. Each step is stored before it is carried out, and can be carried out twice.
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { codeOf, isDiscordError, loggable, retryDelay } from '../../discord/errors.js';
import { LONGEST_RETRY_WAIT } from '../../live/retry.js';
import { isStranded } from '../../store/saved-game.js';
import { earliest, SECOND } from '../../time.js';
import { callOffGames, holdClocks, postStranded, startGames, stopRuledGames } from './boards.js';
import { Held, liveGames } from './held.js';
import { openLegs, undecidedLegs } from './legs.js';
import { newGameId } from './paired-game.js';
import type { TournamentParts } from './parts.js';
import { advance } from './progress.js';
import { isBarred, isLongOver, SOONEST_RETRY, sendTable, tableDueAt, tellNews } from './publish.js';
import { announcingForfeits, withResults } from './results.js';
import { afterOutages, deadlineOf, expiresAt } from './schedule.js';
import { startIfDue } from './starting.js';
import { loadTournament, setAside } from './storage/tournaments.js';
import { ended, isSlow, isUnderWay, type Tournament } from './tournament.js';

/** How often a round's games are looked at. */
const POLL = { fast: 2 * SECOND, slow: 10 * SECOND };

/** False if there is no such tournament, or it cannot be read. */
export async function direct(parts: TournamentParts, id: string): Promise<boolean> {
  const { database, live, log, now } = parts;
  const saved = await loadTournament(database.db, id);
  if (!saved) {
    const details = { tournament: id, error: 'its state is damaged' };
    if (await setAside(database.db, id, now()))
      log.error(details, 'A stored tournament cannot be read, and was set aside');
    return false;
  }
  const held = new Held(parts, saved);
  await takeResults(held);
  if (held.tournament.ending) await callOffGames(held);
  else if (held.games.some(isStranded)) await pause(held);
  const wait = await carryOn(held).catch((error: unknown) => noteFailure(held, error));
  const isTableLost = await showTable(held);
  await holdClocks(held);

  const { tournament, table } = held.saved;
  const stepAt = wait === null ? nextStepAt(tournament, now()) : now() + Math.max(wait, SOONEST_RETRY);
  // During a pause, each look would also try to post.
  const tableAt = isTableLost || tournament.pausedAt !== null ? null : tableDueAt(held);
  await live.record(table, table.delivery, earliest([stepAt, tableAt]));
  return true;
}

async function takeResults(held: Held): Promise<void> {
  const { parts, saved } = held;
  const [{ uptime, now }, { id, window }] = [parts, saved.tournament];
  const sought = new Set(openLegs(held.tournament).map(({ leg }) => leg.gameId));
  held.games = await liveGames(parts, held.tournament);
  if (await stopRuledGames(held)) held.games = await liveGames(parts, held.tournament);
  const outages = window ? await uptime.outagesOf(id, saved.table.shardKey, window.creditedUntil) : [];
  await held.change((tournament) => {
    // If another process has gone on meanwhile, a game that was not looked for must not be taken for missing.
    if (!openLegs(tournament).every(({ leg }) => !leg.gameId || sought.has(leg.gameId))) return tournament;
    const current = withResults(afterOutages(tournament, outages), held.games, now());
    return announcingForfeits(
      tournament,
      advance(current, now(), () => newGameId(now())),
    );
  });
}

function resumed(tournament: Tournament, now: number): Tournament {
  // A player who was ready before the pause is no longer waiting.
  const news = tournament.news.filter(({ type }) => type !== 'ready');
  const pause = { beganAt: tournament.pausedAt ?? now, endedAt: now };
  return { ...afterOutages(tournament, [pause]), pausedAt: null, news };
}

function pause(held: Held): Promise<void> {
  return held.change((tournament) =>
    isUnderWay(tournament) && tournament.pausedAt === null ? { ...tournament, pausedAt: held.parts.now() } : tournament,
  );
}

/** Resolves to the least wait before trying again, if something failed in a way that may pass by itself. */
async function carryOn(held: Held): Promise<number | null> {
  if (await startIfDue(held)) await takeResults(held);
  if (held.tournament.pausedAt !== null) {
    // Posting the table anew shows that the bot may post again.
    const { isShown, refusal } = await sendTable(held, { ...held.tournament, pausedAt: null }, ['post']);
    if (!isShown) return heedRefusal(held, refusal).then(() => (refusal === null ? 0 : null));
    await postStranded(held);
    await held.change((tournament) => resumed(tournament, held.parts.now()));
    await takeResults(held);
  }
  await tellNews(held);
  // Putting up a round's boards takes a while, and until then the table would say that it is about to start.
  if (held.games.length === 0 && openLegs(held.tournament).length > 0) await showTable(held);
  await startGames(held);
  return null;
}

/** Sends the table if it needs that. Resolves to true if it is lost for good. */
async function showTable(held: Held): Promise<boolean> {
  const [{ tournament }, now] = [held, held.parts.now()];
  if (now < (tableDueAt(held) ?? Number.POSITIVE_INFINITY)) return false;
  // There is no need to bring back a deleted notice that led to nothing, or an old table.
  const isUnwanted = (tournament.ending && !tournament.hasStarted) || isLongOver(tournament, now);
  const { isShown, refusal, delivery } = await sendTable(
    held,
    tournament,
    isUnwanted ? ['channel'] : ['channel', 'repost'],
  );
  if (isShown) return false;
  await heedRefusal(held, refusal);
  return delivery.retryAt === null && (isUnwanted || refusal === Code.UnknownChannel);
}

async function heedRefusal(held: Held, refusal: unknown): Promise<void> {
  if (isBarred(refusal)) await pause(held);
  if (refusal !== Code.UnknownChannel) return;
  await held.change((tournament) =>
    tournament.ending ? tournament : ended(tournament, 'unreachable', held.parts.now()),
  );
}

async function noteFailure(held: Held, error: unknown): Promise<number | null> {
  const details = { tournament: held.tournament.id, ...loggable(error) };
  held.parts.log[isDiscordError(error) ? 'warn' : 'error'](details, 'A tournament could not post');
  await heedRefusal(held, codeOf(error));
  return retryDelay(error);
}

function nextStepAt(tournament: Tournament, now: number): number | null {
  const { ending, pausedAt, news, hasStarted, remindAt } = tournament;
  if (ending && undecidedLegs(tournament).length > 0) return now;
  if (ending) return news.length > 0 ? nextCheckAt(ending.at, now) : null;
  if (pausedAt !== null) return nextCheckAt(pausedAt, now);
  const deadline = deadlineOf(tournament);
  // While it waits for a time with no game in play, only a click can change it, and that makes it due.
  const isWaiting = !hasStarted || (deadline !== null && openLegs(tournament).length === 0);
  return earliest([
    isWaiting ? null : now + POLL[isSlow(tournament) ? 'slow' : 'fast'],
    deadline ?? (hasStarted ? null : expiresAt(tournament)),
    remindAt,
    news.length > 0 ? nextCheckAt(tournament.missedStart?.at ?? tournament.createdAt, now) : null,
  ]);
}

/** When to check again whether the bot may post. Refusals count towards a ban, so the longer it has waited, the later. */
function nextCheckAt(waitingSince: number, now: number): number {
  return now + Math.min(Math.max(Math.round((now - waitingSince) / 4), SOONEST_RETRY), LONGEST_RETRY_WAIT);
}
