// Starting a tournament, by hand or at its set time.

import { inBatches } from '../../batches.js';
import { createRandom } from '../../computer/search/random.js';
import { refusalCodeOf } from '../../discord/errors.js';
import { ladderFor } from '../../kinds/index.js';
import { countsPoints } from '../../scoring/standing.js';
import { MINUTE } from '../../time.js';
import { hasAllowedRole, isAllowedChannel, loadSettings, type Settings } from '../settings/index.js';
import type { Held } from './held.js';
import type { TournamentParts } from './parts.js';
import { isLive, LIMITS, naming, plannedRounds, type Tournament, withNews } from './tournament.js';

/** Later than this, the players of live games will have gone, and would all forfeit. */
const LATEST_START = 10 * MINUTE;

/** What is known of the entrants, by user id. */
export interface Survey {
  /** Those whom the server's limit on roles no longer lets play. */
  readonly lackingRole: readonly string[];
  readonly ratings: ReadonlyMap<string, number>;
}

export async function survey(
  { database: { db }, messenger }: TournamentParts,
  { guildId, entrants, terms }: Tournament,
  settings: Settings,
): Promise<Survey> {
  const userIds = entrants.flatMap(({ userId }) => userId ?? []);
  const mayPlay = await inBatches(userIds, async (userId) => {
    if (settings.roleIds.length === 0) return true;
    const roles = messenger.rolesOf(guildId, userId);
    return (await refusalCodeOf(roles)) === null && hasAllowedRole(settings, [...(await roles), guildId]);
  });
  const ladder = ladderFor(terms.setup);
  const onLadder = db.selectFrom('standings').where('place_id', '=', guildId).where('ladder', '=', ladder);
  const isRated = userIds.length > 0 && !countsPoints(ladder);
  const rated = isRated ? await onLadder.select(['user_id', 'rating']).where('user_id', 'in', userIds).execute() : [];
  return {
    lackingRole: userIds.filter((_, index) => !mayPlay[index]),
    ratings: new Map(rated.map(({ user_id, rating }) => [user_id, rating])),
  };
}

/** The players are numbered by rating. Those with none come last, by lot. */
export function start(
  tournament: Tournament,
  { lackingRole, ratings }: Survey,
  seed: number,
  now: number,
): Tournament | 'over' | 'started' | 'too-few' {
  if (tournament.ending) return 'over';
  if (tournament.hasStarted) return 'started';
  const random = createRandom(seed);
  const entrants = tournament.entrants
    .filter(({ userId }) => !lackingRole.includes(userId ?? ''))
    .map((entrant) => ({
      entrant,
      rating: ratings.get(entrant.userId ?? '') ?? Number.MIN_SAFE_INTEGER,
      lot: random(),
    }))
    .sort((a, b) => b.rating - a.rating || a.lot - b.lot)
    .map(({ entrant }) => entrant);
  if (entrants.length < LIMITS.fewest) return 'too-few';
  const terms = { ...tournament.terms, rounds: plannedRounds({ ...tournament, entrants }) };
  const begun = {
    ...tournament,
    terms,
    entrants,
    hasStarted: true,
    missedStart: undefined,
    nextRoundAt: now,
    remindAt: null,
  };
  const [next, ...members] = naming(begun, ...lackingRole);
  return members.length > 0 ? withNews(next, { type: 'lacking-role', members }) : next;
}

function isStartDue({ hasStarted, nextRoundAt }: Tournament, now: number): boolean {
  return !hasStarted && nextRoundAt !== null && now >= nextRoundAt;
}

/** If it cannot start, it says why, and waits for Start to be pressed. False if it was not due. */
export async function startIfDue(held: Held): Promise<boolean> {
  const { parts, tournament } = held;
  const [{ guildId, channelId, rights, nextRoundAt }, now] = [tournament, parts.now()];
  if (!isStartDue(tournament, now)) return false;
  const settings = await loadSettings(parts.database.db, guildId);
  const isLate = isLive(tournament) && now > (nextRoundAt ?? now) + LATEST_START;
  const isAllowed = isAllowedChannel(settings, { channelIds: [channelId, rights.parentId ?? channelId] });
  const [known, seed] = [await survey(parts, tournament, settings), parts.newSeed()];
  await held.change((latest) => {
    if (!isStartDue(latest, now)) return latest;
    const next = isLate ? 'offline' : isAllowed ? start(latest, known, seed, now) : 'wrong-channel';
    if (typeof next !== 'string') return next;
    if (next === 'over' || next === 'started') return latest;
    const missed: Tournament = { ...latest, nextRoundAt: null, remindAt: null, missedStart: { at: now, cause: next } };
    return withNews(missed, { type: 'missed-start' });
  });
  return true;
}
