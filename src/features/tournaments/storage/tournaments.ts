import { type Db, ERASED_ID, type Schema, touchPlace } from '../../../database/index.js';
import type { LiveMessage } from '../../../live/message.js';
import { loadMessage, outdate, putMessage } from '../../../live/storage.js';
import { LEASE } from '../../../live/work-loop.js';
import { readJson } from '../../../stored-json.js';
import { finalStandings } from '../standings.js';
import { STORED_TOURNAMENT, type Tournament } from '../tournament.js';

/** The topic of tournaments' tables among the live messages. */
export const TABLES = 'tournament';

export interface SavedTournament {
  readonly tournament: Tournament;
  readonly table: LiveMessage;
}

/** A lost race means that someone else got on, so the next try nearly always succeeds. Two processes may hear a rush of joins. */
const MOST_RACES = 200;

/** Null too for a row that cannot be read. */
export async function loadTournament(db: Db, id: string): Promise<SavedTournament | null> {
  // The table is read first, so that its revision is never newer than the tournament that is drawn on it.
  const table = await loadMessage(db, { topic: TABLES, id });
  // One statement, so that the players belong to the state.
  const rows = await db
    .selectFrom('tournaments')
    .leftJoin('entrants', 'entrants.tournament_id', 'tournaments.id')
    .select(['guild_id', 'channel_id', 'organiser_id', 'version', 'user_id', 'number', 'rank'])
    .select((row) =>
      row
        .case()
        .when(row.or([row('number', '>', 0), row('number', '<', -1)]))
        .then(null)
        .else(row.ref('state'))
        .end()
        .as('state'),
    )
    .where('id', '=', id)
    .orderBy('number')
    .execute();
  const state = readJson(STORED_TOURNAMENT, rows.find((row) => row.state !== null)?.state);
  if (!table || !state) return null;
  const [{ version, guild_id: guildId, channel_id: channelId, organiser_id }] = rows;
  const memberOf = (userId: string | null = null): string | null => (userId === ERASED_ID ? null : userId);
  const players = rows.filter(({ number }) => number !== null && number >= 0);
  const others = rows
    .filter(({ number }) => number !== null && number < 0)
    .map(({ user_id }) => memberOf(user_id))
    .reverse();
  const ranks = players.flatMap(({ rank }) => rank ?? []);
  const finalRanks = ranks.length > 0 ? ranks : undefined;
  const all = state.entrants.map((entrant, number) => {
    const userId = memberOf(players.at(number)?.user_id);
    return { ...entrant, userId, isActive: entrant.isActive && userId !== null };
  });
  const entrants = state.hasStarted ? all : all.filter(({ userId }) => userId);
  return {
    table,
    tournament: {
      ...state,
      id,
      version,
      guildId,
      channelId,
      organiserId: memberOf(organiser_id),
      entrants,
      others,
      finalRanks,
    },
  };
}

/** The schema leaves out all that has a column, members' ids included. */
function stateOf(tournament: Tournament): string {
  return JSON.stringify(STORED_TOURNAMENT.parse(tournament));
}

/** For a row that cannot be read. It is kept, and no longer counts against its organiser or its server. False if there is none. */
export async function setAside(db: Db, id: string, now: number): Promise<boolean> {
  return (
    (await db.updateTable('tournaments').set('ended_at', now).where('id', '=', id).executeTakeFirst()).numUpdatedRows >
    0
  );
}

export type OpenTournament = Pick<Schema['tournaments'], 'id' | 'channel_id' | 'organiser_id'> &
  Pick<Schema['messages'], 'message_id'>;

/** Stores it unless `objection` finds one among the server's open tournaments. The caller is to post its table. */
export function addTournament(
  db: Db,
  { tournament, table }: SavedTournament,
  objection: (open: OpenTournament[]) => string[] | null,
): Promise<string[] | 'added' | 'exists'> {
  const { id, guildId, createdAt } = tournament;
  return db.transaction().execute(async (transaction) => {
    // This locks the server's row, so two commands cannot both take the last place.
    await touchPlace(transaction, guildId, createdAt);
    const open = await transaction
      .selectFrom('tournaments')
      .crossJoin('messages')
      .where('topic', '=', TABLES)
      .whereRef('subject_id', '=', 'id')
      .select(['id', 'tournaments.channel_id', 'organiser_id', 'message_id'])
      .where('guild_id', '=', guildId)
      .where((row) => row.or([row('ended_at', 'is', null), row('id', '=', id)]))
      .orderBy('id')
      .execute();
    if (open.some((other) => other.id === id)) return 'exists';
    const objected = objection(open);
    if (objected) return objected;
    await transaction
      .insertInto('tournaments')
      .values({
        id,
        guild_id: guildId,
        channel_id: tournament.channelId,
        organiser_id: tournament.organiserId ?? ERASED_ID,
        version: tournament.version,
        state: stateOf(tournament),
      })
      .execute();
    await putMessage(transaction, table, createdAt + LEASE);
    return 'added';
  });
}

export interface Changed<Refusal> extends SavedTournament {
  readonly before: Tournament;
  readonly refusal: Refusal | null;
}

/** Loads, changes and saves, again if another save came between. Null if there is no such tournament. */
export async function changeTournament<Refusal extends string = never>(
  db: Db,
  id: string,
  now: number,
  change: (tournament: Tournament) => Tournament | Refusal,
): Promise<Changed<Refusal> | null> {
  for (let races = 0; races < MOST_RACES; races++) {
    const saved = await loadTournament(db, id);
    if (!saved) return null;
    const before = saved.tournament;
    const next = change(before);
    if (typeof next === 'string') return { ...saved, before, refusal: next };
    if (next === before) return { ...saved, before, refusal: null };
    const tournament = { ...next, version: before.version + 1 };
    const table = { ...saved.table, revision: saved.table.revision + 1 };
    if (await save(db, before, tournament, now)) return { table, tournament, before, refusal: null };
  }
  throw new Error(`Tournament ${id} kept changing under this process`);
}

/** It falls due at once, so that the director shows the change and acts on it. */
function save(db: Db, before: Tournament, next: Tournament, now: number): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('tournaments')
      .set({ state: stateOf(next), version: next.version, ended_at: next.ending?.at ?? null })
      .where('id', '=', next.id)
      .where('version', '=', before.version)
      .executeTakeFirst();
    if (!numUpdatedRows) return false;
    const rows = entrantRows(next);
    if (!next.hasStarted || !before.hasStarted || JSON.stringify(rows) !== JSON.stringify(entrantRows(before))) {
      await transaction.deleteFrom('entrants').where('tournament_id', '=', next.id).execute();
      if (rows.length > 0) await transaction.insertInto('entrants').values(rows).execute();
    }
    await outdate(transaction, TABLES, [next.id], now);
    return true;
  });
}

function entrantRows(tournament: Tournament): Schema['entrants'][] {
  const ranks = new Map(finalStandings(tournament).map(({ player, rank }) => [player, rank]));
  const rowOf = (userId: string | null, number: number): Schema['entrants'] => ({
    tournament_id: tournament.id,
    number,
    user_id: userId ?? ERASED_ID,
    kind: tournament.terms.setup.kind,
    rank: ranks.get(number) ?? null,
  });
  return [
    ...tournament.entrants.map(({ userId }, player) => rowOf(userId, player)),
    ...tournament.others.map((userId, index) => rowOf(userId, -1 - index)),
  ];
}
