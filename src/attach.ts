// The games as a part of someone else's bot.
import { EventEmitter } from 'node:events';
import type { Client } from 'discord.js';
import type { CommandDefinition } from './bot/definitions.js';
import type { CommandName } from './bot/features.js';
import { DEFAULTS, parseDatabaseUrl, RANGES, wholeNumber } from './config.js';
import type { Move, Rules, Side } from './engine/index.js';
import type { Over } from './game/game.js';
import { type Seat, userIdOf } from './game/players.js';
import { seatOfSide } from './game/state.js';
import type { Log } from './log.js';

export interface AttachOptions {
  /** `sqlite:data/games.db` unless given. */
  databaseUrl?: string;
  thinkMs?: number;
  retentionDays?: number;
  /** Set this only if User Install is enabled for the application. */
  userInstall?: boolean;
  /** Commands to leave out, because the host has its own of that name. */
  omit?: readonly CommandName[];
  /** Warnings and errors go to the console unless a logger is given. */
  logger?: Log;
}

export interface GameEnd {
  id: string;
  game: 'tictactoe' | 'gomoku';
  guildId: string | null;
  channelId: string;
  rules: Rules;
  /** User ids. The computer plays under the bot's own. */
  players: Record<Side, string>;
  moves: readonly Move[];
  result: 'win' | 'draw' | 'abort';
  winnerId: string | null;
  reason: string;
}

export interface Attachment extends EventEmitter<{ gameEnd: [GameEnd] }> {
  /** For the host to register along with its own; `attach` registers nothing. */
  readonly commands: CommandDefinition[];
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
  const { omit = [], logger: log = CONSOLE } = options;
  const location = parseDatabaseUrl(options.databaseUrl || DEFAULTS.databaseUrl, 'databaseUrl');
  const thinkMs = wholeNumber('thinkMs', options.thinkMs ?? DEFAULTS.thinkMs, RANGES.thinkMs);
  const retentionDays = wholeNumber(
    'retentionDays',
    options.retentionDays ?? DEFAULTS.retentionDays,
    RANGES.retentionDays,
  );
  // Loaded here, so that a program which wants only the engine loads neither discord.js nor a database.
  const [{ startBot }, { commandDefinitions }, { createComputer }, { openDatabase }] = await Promise.all([
    import('./bot/index.js'),
    import('./bot/definitions.js'),
    import('./computer/index.js'),
    import('./database/index.js'),
  ]);

  const definitions = commandDefinitions(options.userInstall ? 'user-install' : 'global');
  const commands = definitions.filter(({ name }) => !omit.some((omitted) => omitted === name));
  const events = new EventEmitter<{ gameEnd: [GameEnd] }>();
  const database = await openDatabase(location);
  const computer = createComputer({ thinkMs });
  const observer = { gameEnded: (game: Over) => void events.emit('gameEnd', describeEnd(game)) };
  const bot = startBot(client, {
    database,
    computer,
    log,
    retentionDays,
    observer,
    commandNames: commands.map(({ name }) => name),
  });

  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await bot.close();
    await Promise.all([computer.close(), database.close()]);
  };
  return Object.assign(events, { commands, close: () => (closing ??= close()) });
}

function describeEnd(game: Over): GameEnd {
  const { id, destination, setup, moves, players, outcome } = game;
  // Nobody is erased before their game has ended.
  const idOf = (seat: Seat): string => userIdOf(players[seat]) ?? '';
  return {
    id,
    game: setup.kind,
    ...destination,
    rules: { ...setup.rules },
    players: { x: idOf(seatOfSide(game, 'x')), o: idOf(seatOfSide(game, 'o')) },
    moves: [...moves],
    result: outcome.type,
    winnerId: outcome.type === 'win' ? idOf(outcome.winner) : null,
    reason: outcome.reason,
  };
}
