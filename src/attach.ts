// The games as a part of someone else's bot.
import { EventEmitter } from 'node:events';
import type { Client, RepliableInteraction } from 'discord.js';
import type { CommandDefinition } from './bot/definitions.js';
import type { CommandName } from './bot/features.js';
import type { HostEvents, Leaderboard, MemberStats, Scope } from './bot/host-types.js';
import type { Level } from './computer/levels/levels.js';
import { DEFAULTS, parseDatabaseUrl, RANGES, wholeNumber } from './config.js';
import type { Rules } from './engine/index.js';
import type { Setup } from './game/setup.js';
import type { KindCommand } from './kinds/index.js';
import type { Log } from './log.js';
import { SetupError } from './setup-error.js';

export interface AttachOptions {
  /** `sqlite:data/games.db` unless given. */
  databaseUrl?: string;
  thinkMs?: number;
  searchWorkers?: number;
  retentionDays?: number;
  /** Set this only if User Install is enabled for the application. */
  userInstall?: boolean;
  /** Commands and context menus to leave out, because the host has its own of that name. */
  omit?: readonly CommandName[];
  /** Warnings and errors go to the console unless a logger is given. */
  logger?: Log;
}

/** The options of a game's `start` command. Null, as discord.js gives for a missing option, means the default. */
export interface StartOptions {
  /** `tictactoe` unless given. */
  game?: KindCommand;
  /** A user, or a user's id. */
  opponent?: string | { id: string; bot?: boolean } | null;
  open?: boolean | null;
  level?: Level | null;
  size?: number | null;
  first?: Setup['first'] | null;
  pace?: Setup['pace'] | null;
  style?: Setup['style'] | null;
  /** Tic-tac-toe only. */
  line?: number | null;
  rated?: boolean | null;
  /** For Gomoku, and for tic-tac-toe: `classic`, `vanishing` or `ultimate`. */
  rules?: Rules['ruleSet'] | null;
  /** These two are for Gomoku only. */
  opening?: Setup['opening'] | null;
  controls?: Setup['controls'] | null;
}

export interface Attachment extends EventEmitter<HostEvents> {
  /** For the host to register along with its own; `attach` registers nothing. */
  readonly commands: CommandDefinition[];
  /**
   * Answers one of the host's own commands, clicks or modals as the start command would. Resolves to the game's id, or
   * to null if the member was told why there is none. Rejects with a RangeError for an option that the command lacks.
   */
  start(interaction: RepliableInteraction, options?: StartOptions): Promise<string | null>;
  /** A member's record in one game on one server. This and `leaderboard` reject with a RangeError for a wrong argument. */
  stats(user: string | { id: string }, scope: Scope): Promise<MemberStats>;
  /** Pages count from 1. One past the end has no rows. */
  leaderboard(scope: Scope & { page?: number }): Promise<Leaderboard>;
  /** Erases a member, as `/game forget` does. It takes a user or an id, and rejects with a RangeError for anything else. */
  forget(user: string | { id: string }): Promise<void>;
  /** Finishes what is in flight and closes the database. The client stays connected. */
  close(): Promise<void>;
}

const CONSOLE: Log = {
  debug: () => undefined,
  warn: (details, message) => console.warn(message, details),
  error: (details, message) => console.error(message, details),
};

/** Answers the games' commands and buttons on `client`, and nothing else. Call it before or after logging in. */
export async function attach(client: Client, options: AttachOptions = {}): Promise<Attachment> {
  requireRecentClient(client);
  const { omit = [], logger: log = CONSOLE } = options;
  const location = parseDatabaseUrl(options.databaseUrl || DEFAULTS.databaseUrl, 'databaseUrl');
  const thinkMs = wholeNumber('thinkMs', options.thinkMs ?? DEFAULTS.thinkMs, RANGES.thinkMs);
  const retentionDays = wholeNumber(
    'retentionDays',
    options.retentionDays ?? DEFAULTS.retentionDays,
    RANGES.retentionDays,
  );
  const workers =
    options.searchWorkers === undefined
      ? undefined
      : wholeNumber('searchWorkers', options.searchWorkers, RANGES.searchWorkers);
  // Loaded here, so that a program which wants only the engine loads neither discord.js nor a database.
  const [
    { startBot },
    { commandDefinitions },
    { createComputer },
    { openDatabase, requireLastingDisk },
    { KIND_LIST },
    { observerFor },
    { readLeaderboard, readStats },
  ] = await Promise.all([
    import('./bot/index.js'),
    import('./bot/definitions.js'),
    import('./computer/index.js'),
    import('./database/index.js'),
    import('./kinds/index.js'),
    import('./bot/host-events.js'),
    import('./bot/host-queries.js'),
  ]);

  const definitions = commandDefinitions(options.userInstall ? 'user-install' : 'global');
  const commands = definitions.filter(({ name }) => !omit.some((omitted) => omitted === name));
  const events = new EventEmitter<HostEvents>();
  requireLastingDisk(location, process.env);
  const database = await openDatabase(location, (message) => log.warn({}, message));
  const computer = createComputer({ thinkMs, workers });
  for (const { name, warmUp } of KIND_LIST) if (!omit.includes(name)) warmUp?.();
  const bot = startBot(client, {
    database,
    computer,
    log,
    retentionDays,
    observer: observerFor(events),
    commandNames: commands.map(({ name }) => name),
  });

  const start: Attachment['start'] = (interaction, { game = KIND_LIST[0].name, ...values } = {}) =>
    bot.startFor(interaction, game, values);
  const stats: Attachment['stats'] = (user, scope) => readStats(database.db, idOf(user), scope);
  const leaderboard: Attachment['leaderboard'] = (scope) => readLeaderboard(database.db, scope);
  const forget: Attachment['forget'] = (user) => bot.forget(idOf(user));
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await bot.close();
    await Promise.all([computer.close(), database.close()]);
  };
  return Object.assign(events, { commands, start, stats, leaderboard, forget, close: () => (closing ??= close()) });
}

function idOf(user: string | { id: string }): string {
  return typeof user === 'object' ? user?.id : user;
}

/** The host's client may come from another copy of discord.js, so its version shows only in what it has. */
function requireRecentClient(client: Client): void {
  if (typeof client?.rest?.options?.makeRequest === 'function') return;
  throw new SetupError(
    'attach() needs a Client of discord.js 14.14 or later: run npm install discord.js@14, and pass the client itself.',
  );
}
