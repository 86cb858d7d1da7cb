import { renameSync, rmSync } from 'node:fs';
import { sql } from 'kysely';
import { messageOf, SetupError } from '../setup-error.js';
import type { Connection, DatabaseLocation } from './connection.js';
import { toFormat8 } from './format-8.js';
import { toFormat9 } from './format-9.js';
import type { Db } from './schema.js';
import { copyBefore, partialOf } from './sqlite/files.js';

/** SQLite then finds a row in one tree and not two. It is left out for PostgreSQL. */
const KEPT_BY_KEY = ' without rowid';

/**
 * One list of steps a version: statements in the SQL that both engines share, or code. A released entry never changes, and each
 * statement must fit the time limits in postgres.ts.
 */
const MIGRATIONS: readonly (readonly (string | ((transaction: Db) => Promise<void>))[])[] = [
  [
    'create table schema_version (version integer not null)',
    'insert into schema_version values (0)',
    `create table games (
      id text primary key, place_id text not null, guild_id text, channel_id text not null, shard_key bigint not null,
      host_id text not null, guest_id text not null, rematch_of text, version integer not null,
      deadline bigint, due_at bigint, ended_at bigint, state text not null, board text not null, review text)`,
    'create index games_due on games (due_at) where due_at is not null',
    'create index games_host on games (host_id, ended_at)',
    'create index games_guest on games (guest_id, ended_at)',
    'create index games_place on games (place_id, ended_at)',
    'create unique index games_rematch on games (rematch_of) where rematch_of is not null and ended_at is null',
    `create table seats (
      user_id text not null, channel_id text not null, game_id text not null, primary key (user_id, channel_id))`,
    `create table results (
      game_id text not null, user_id text not null, place_id text not null, kind text not null,
      opponent_id text not null, level text, score double precision not null, ended_at bigint not null,
      primary key (game_id, user_id))`,
    'create index results_member on results (user_id, place_id, kind, ended_at)',
    `create table standings (
      place_id text not null, ladder text not null, user_id text not null,
      rating double precision not null, deviation double precision not null, volatility double precision not null,
      wins integer not null, losses integer not null, draws integer not null, played_at bigint not null,
      primary key (user_id, place_id, ladder))`,
    'create index standings_rank on standings (place_id, ladder, rating)',
    'create table places (id text primary key, active_at bigint not null, settings text)',
    'create index places_active on places (active_at)',
    `create table heartbeats (
      shard_count integer not null, shard_id integer not null, beat_at bigint not null,
      primary key (shard_count, shard_id))`,
  ],
  [
    'alter table games add column fault text',
    `create table outages (
      shard_count integer not null, shard_id integer not null, began_at bigint not null, ended_at bigint not null,
      primary key (ended_at, shard_count, shard_id))`,
  ],
  [
    'create table confirmers (place_id text not null, user_id text not null, primary key (user_id, place_id))',
    'alter table results add column assistance text',
  ],
  [
    'create table solvers (user_id text primary key, slot text not null, channel_id text not null, active_at bigint not null)',
    'create index solvers_active on solvers (active_at)',
    `create table attempts (
      user_id text not null, slot text not null, puzzle_id text not null, guild_id text, step integer not null,
      state text not null, touched_at bigint not null, solved_at bigint, primary key (user_id, slot))`,
    'create index attempts_guild on attempts (guild_id, slot) where guild_id is not null',
    `create table puzzle_ratings (
      user_id text not null, kind text not null,
      rating double precision not null, deviation double precision not null, volatility double precision not null,
      tried integer not null, solved integer not null, streak integer not null, best_streak integer not null,
      primary key (user_id, kind))`,
    `create table daily_posts (
      channel_id text primary key, guild_id text not null, locale text not null, due_at bigint, tried_at bigint,
      refused_at bigint, day integer, message_id text, solvers integer not null, style text not null)`,
    'create index daily_posts_due on daily_posts (due_at) where due_at is not null',
    'create index daily_posts_guild on daily_posts (guild_id)',
  ],
  [
    `create table studies (
      id text primary key, user_id text not null, channel_id text, step integer not null, state text not null,
      review text, touched_at bigint not null)`,
    'create index studies_member on studies (user_id, touched_at)',
    'create index studies_touched on studies (touched_at)',
    `create table tournaments (
      id text primary key, guild_id text not null, channel_id text not null, shard_key bigint not null,
      organiser_id text not null, version integer not null, due_at bigint, held_until bigint not null, ended_at bigint,
      state text not null, message_id text, shown text, shown_at bigint not null)`,
    'create index tournaments_due on tournaments (due_at) where due_at is not null',
    'create index tournaments_guild on tournaments (guild_id, ended_at)',
    'create index tournaments_organiser on tournaments (organiser_id)',
    `create table entrants (
      tournament_id text not null, number integer not null, user_id text not null, kind text not null, rank integer,
      primary key (tournament_id, number))`,
    'create index entrants_member on entrants (user_id)',
    'alter table heartbeats add column process text',
  ],
  // The tables stay as they are. A game's JSON gains a pause and new endings, which an older release would misread.
  [],
  // Again only JSON: an attempt loses its line, an exploration keeps moves that are not shown, and a game notes its last use.
  [],
  [
    `create table messages (
      topic text not null, subject_id text not null, channel_id text not null, shard_key bigint not null,
      revision integer not null, message_id text, delivery text not null, view text, due_at bigint,
      held_until bigint not null, primary key (topic, subject_id))${KEPT_BY_KEY}`,
    'create index messages_due on messages (topic, due_at) where due_at is not null',
    toFormat8,
    'alter table daily_posts add column is_on integer not null default 0',
    'update daily_posts set is_on = 1 where due_at is not null',
    ...['games_due', 'tournaments_due', 'daily_posts_due'].map((index) => `drop index ${index}`),
    ...Object.entries({
      games: ['board', 'shard_key', 'deadline', 'due_at'],
      tournaments: ['shard_key', 'due_at', 'held_until', 'message_id', 'shown', 'shown_at'],
      daily_posts: ['due_at', 'tried_at', 'refused_at', 'day', 'message_id', 'solvers'],
    }).flatMap(([table, columns]) => columns.map((column) => `alter table ${table} drop column ${column}`)),
  ],
  // A game's JSON also gains new kinds, new draws and a running score.
  [
    'alter table results add column won_on text',
    'alter table standings add column points integer not null default 0',
    toFormat9,
    'create index results_won on results (place_id, won_on, user_id, opponent_id) where won_on is not null',
  ],
  // A game's JSON also gains a crowd as a player and the times of its moves, and a tournament's gains a schedule.
  [
    'create table crowds (game_id text primary key, starter_id text not null, counted_turn integer not null)',
    `create table votes (
      user_id text not null, game_id text not null, turn integer not null, choice text not null,
      cast_in text not null, named_in text not null, primary key (user_id, game_id))`,
    'create index votes_choice on votes (game_id, turn, choice, named_in)',
    `create table subscribers (
      place_id text not null, user_id text not null, pinged_at bigint not null, primary key (user_id, place_id))`,
    'create index subscribers_due on subscribers (place_id, pinged_at)',
  ],
  [
    'alter table results add column analysed_at bigint',
    `create table drills (
      user_id text not null, game_id text not null, move integer not null, place_id text not null, kind text not null,
      position text not null, motif text not null, length integer not null, state text not null,
      run integer not null, due_at bigint, graded_at bigint, shown_at bigint not null,
      stability double precision not null, difficulty double precision not null, primary key (user_id, game_id, move))`,
    'create index drills_place on drills (place_id)',
    'alter table attempts add column listed_at bigint',
    'alter table daily_posts add column kind text',
    // The calendar of daily puzzles has changed, so today's posts are drawn again.
    "update messages set due_at = 0 where topic = 'daily' and due_at is not null",
  ],
  // No table changes. A finished game's JSON no longer has `closedBy`, so an older release cannot read it.
  [],
];

export const FORMAT_VERSION = MIGRATIONS.length;

/** 0 for an empty database. Refuses one that a newer release has written. */
export async function readFormatVersion(connection: Connection, db: Db = connection.db): Promise<number> {
  if ((await connection.columnsOf(db, 'schema_version')).length === 0) return 0;
  const { version } = await db.selectFrom('schema_version').select('version').executeTakeFirstOrThrow();
  if (version > FORMAT_VERSION) {
    throw new SetupError(
      `The database was written by a newer release (format ${version}; this one reads up to ${FORMAT_VERSION}) and was left untouched: upgrade discord-inarow.`,
    );
  }
  return version;
}

/** The columns of each table in a format. */
function tablesOf(format: number): Map<string, string[]> {
  const expected = new Map<string, string[]>();
  for (const statement of MIGRATIONS.slice(0, format)
    .flat()
    .filter((step) => typeof step === 'string')) {
    const table = /^(?:create|alter) table (\w+)/.exec(statement)?.[1];
    const columns = [...statement.matchAll(/(\w+) (?:text|integer|bigint|double precision)\b/g)].map(
      ([, name]) => name,
    );
    const dropped = /drop column (\w+)/.exec(statement)?.[1];
    if (table)
      expected.set(
        table,
        [...(expected.get(table) ?? []), ...columns].filter((name) => name !== dropped),
      );
  }
  return expected;
}

/** The tables, and the columns as `table.column`, that a database of this format should have and lacks. */
export async function findMissing(connection: Connection, format: number): Promise<string[]> {
  const missing: string[] = [];
  for (const [table, columns] of tablesOf(format)) {
    const found = await connection.columnsOf(connection.db, table);
    if (found.length === 0) missing.push(table);
    else missing.push(...columns.filter((name) => !found.includes(name)).map((name) => `${table}.${name}`));
  }
  return missing;
}

/** Brings the tables up to date. A SQLite file is copied first, and `announce` is told where to. */
export async function migrate(
  connection: Connection,
  location: DatabaseLocation,
  announce: (message: string) => void,
): Promise<void> {
  const found = await readFormatVersion(connection);
  await connection.prepareForUse();
  if (found === FORMAT_VERSION) return;
  if (found === 0 || location.engine !== 'sqlite') return applyPending(connection, location);

  const copy = copyBefore(location.path, FORMAT_VERSION);
  const partial = partialOf(copy);
  try {
    await connection.copyTo?.(partial).catch((error: unknown) => {
      throw new SetupError(
        `Cannot copy the database to ${copy} before upgrading it (${messageOf(error)}), so it was left untouched: make room in that folder.`,
      );
    });
    await connection.spillToDisk?.();
    // Of processes that start together, only the one that migrates is sure to have copied the old format.
    await applyPending(connection, location, () => {
      renameSync(partial, copy);
      announce(
        `Upgrading the database from format ${found} to ${FORMAT_VERSION}. A copy from before is at ${copy}, and will be deleted after a week.`,
      );
    });
  } finally {
    rmSync(partial, { force: true });
  }
}

/**
 * All or nothing, and safe when processes start together. Kysely's own migrator gives SQLite neither a transaction
 * nor a lock between processes.
 */
async function applyPending(
  connection: Connection,
  { engine }: DatabaseLocation,
  beforeChanging?: () => void,
): Promise<void> {
  await connection.db.transaction().execute(async (transaction) => {
    await connection.lockSchema(transaction);
    const format = await readFormatVersion(connection, transaction);
    const pending = MIGRATIONS.slice(format);
    if (pending.length === 0) return;
    // A process that starts meanwhile must still be able to read the version.
    const inUse = [...tablesOf(format).keys()].filter((table) => table !== 'schema_version');
    if (format > 0) await connection.lockTables?.(transaction, inUse);
    beforeChanging?.();
    for (const step of pending.flat()) {
      if (typeof step !== 'string') await step(transaction);
      else await sql.raw(engine === 'sqlite' ? step : step.replace(KEPT_BY_KEY, '')).execute(transaction);
    }
    await transaction.updateTable('schema_version').set({ version: FORMAT_VERSION }).execute();
  });
  // SQLite's reading connection knows the old columns until it next reads, and would give `select *` their names.
  await readFormatVersion(connection);
}
