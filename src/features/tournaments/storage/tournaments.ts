import { type Db, ERASED_ID, type Schema, shardKeyOf, touchPlace } from '../../../database/index.js';
import { finalStandings } from '../standings.js';
import type { Tournament } from '../tournament.js';
import type { StoredTournament } from './format.js';

/** The tournament's message. Only the process that has the tournament in hand writes this. */
export interface Posted {
  readonly messageId: string | null;
  /** A digest of what it shows, if that is known. */
  readonly shown: string | null;
  /** When it was last sent, or else the earliest time to send it. */
  readonly shownAt: number;
}

export interface SavedTournament {
  readonly tournament: Tournament;
  readonly posted: Posted;
}

type Row = Schema['tournaments'];

/** A lost race means that someone else got on, so the next try nearly always succeeds. All 32 may join at once. */
const MOST_RACES = 40;

/** Null too for a row that cannot be read. */
export async function loadTournament(db: Db, id: string): Promise<SavedTournament | null> {
  // One statement, so that the players belong to the state.
  const rows = await db
    .selectFrom('tournaments')
    .leftJoin('entrants', 'entrants.tournament_id', 'tournaments.id')
    .select(['id', 'guild_id', 'channel_id', 'organiser_id', 'version', 'message_id', 'shown', 'shown_at', 'user_id'])
    .select((row) => row.case().when('number', '>', 0).then(null).else(row.ref('state')).end().as('state'))
    .where('id', '=', id)
    .orderBy('number')
    .execute();
  if (rows.length === 0) return null;
  try {
    return fromRows(rows);
  } catch {
    return null;
  }
}

type JoinedRow = Omit<Row, 'state' | 'shard_key' | 'due_at' | 'held_until' | 'ended_at'> & {
  state: string | null;
  user_id: string | null;
};

function fromRows(rows: readonly JoinedRow[]): SavedTournament {
  const [row] = rows;
  const state: StoredTournament = JSON.parse(row.state ?? '');
  const memberOf = (userId: string | null): string | null => (userId === ERASED_ID ? null : userId);
  const entrants = state.entrants.map(({ locale, isActive }, number) => {
    const userId = memberOf(rows[number].user_id);
    return { userId, locale, isActive: isActive && userId !== null };
  });
  return {
    tournament: {
      ...state,
      id: row.id,
      version: row.version,
      guildId: row.guild_id,
      channelId: row.channel_id,
      organiserId: memberOf(row.organiser_id),
      entrants: state.hasStarted ? entrants : entrants.filter(({ userId }) => userId),
    },
    posted: { messageId: row.message_id, shown: row.shown, shownAt: row.shown_at },
  };
}

export async function isPaused(db: Db, id: string): Promise<boolean> {
  return typeof (await loadTournament(db, id))?.tournament.pausedAt === 'number';
}

function stateOf(tournament: Tournament): string {
  const { terms, rights, createdAt, hasStarted, rounds, nextRoundAt, pausedAt, ending, news, newsSent } = tournament;
  const entrants = tournament.entrants.map(({ locale, isActive }) => ({ locale, isActive }));
  const stored: StoredTournament = {
    terms,
    rights,
    createdAt,
    hasStarted,
    entrants,
    rounds,
    nextRoundAt,
    pausedAt,
    ending,
    news,
    newsSent,
  };
  return JSON.stringify(stored);
}

export type OpenTournament = Pick<Row, 'id' | 'channel_id' | 'organiser_id' | 'message_id'>;

/** Stores it unless `objection` finds one among the server's open tournaments. The caller has it in hand until `heldUntil`. */
export function addTournament(
  db: Db,
  tournament: Tournament,
  heldUntil: number,
  objection: (open: OpenTournament[]) => string[] | null,
): Promise<string[] | 'added' | 'exists'> {
  const { id, guildId, createdAt } = tournament;
  return db.transaction().execute(async (transaction) => {
    // This locks the server's row, so two commands cannot both take the last place.
    await touchPlace(transaction, guildId, createdAt);
    const open = await transaction
      .selectFrom('tournaments')
      .select(['id', 'channel_id', 'organiser_id', 'message_id'])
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
        shard_key: shardKeyOf(guildId),
        organiser_id: tournament.organiserId ?? ERASED_ID,
        version: tournament.version,
        due_at: createdAt,
        held_until: heldUntil,
        state: stateOf(tournament),
        shown_at: 0,
      })
      .execute();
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
    if (await save(db, before, tournament, now)) return { ...saved, tournament, before, refusal: null };
  }
  throw new Error(`Tournament ${id} kept changing under this process`);
}

/** It falls due at once, so that the sweep shows the change and acts on it. */
function save(db: Db, before: Tournament, next: Tournament, now: number): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('tournaments')
      .set({ state: stateOf(next), version: next.version, ended_at: next.ending?.at ?? null, due_at: now })
      .where('id', '=', next.id)
      .where('version', '=', before.version)
      .executeTakeFirst();
    if (!numUpdatedRows) return false;
    const rows = entrantRows(next);
    if (!next.hasStarted || !before.hasStarted || JSON.stringify(rows) !== JSON.stringify(entrantRows(before))) {
      await transaction.deleteFrom('entrants').where('tournament_id', '=', next.id).execute();
      if (rows.length > 0) await transaction.insertInto('entrants').values(rows).execute();
    }
    return true;
  });
}

function entrantRows(tournament: Tournament): Schema['entrants'][] {
  const ranks = new Map(finalStandings(tournament).map(({ player, rank }) => [player, rank]));
  return tournament.entrants.map(({ userId }, number) => ({
    tournament_id: tournament.id,
    number,
    user_id: userId ?? ERASED_ID,
    kind: tournament.terms.setup.kind,
    rank: ranks.get(number) ?? null,
  }));
}

export async function notePosted(db: Db, id: string, { messageId, shown, shownAt }: Posted): Promise<void> {
  await db
    .updateTable('tournaments')
    .set({ message_id: messageId, shown, shown_at: shownAt })
    .where('id', '=', id)
    .execute();
}
