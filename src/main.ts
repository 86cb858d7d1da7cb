#!/usr/bin/env node
// The command line. Each command loads only what it needs.
import { parseArgs } from 'node:util';
import {
  type Environment,
  parseDatabaseUrl,
  readConfig,
  readDatabase,
  readEnvironment,
  readToken,
  wholeNumber,
} from './config.js';
import { messageOf, SetupError } from './setup-error.js';
import { VERSION } from './version.js';

const USAGE = `Usage: inarow [command]

  start                  Connect to Discord and play
  playground [--port N]  Try the bot in a browser, with no token
  doctor                 Check the token, the application, the commands and the database
  backup FILE            Copy the live SQLite database to a new file
  restore FILE           Put a backup in place of the SQLite database
  copy-to URL            Copy everything to an empty PostgreSQL database
  forget ID              Erase a member, as /game forget does
  brain                  Play as a Gomocup engine on standard input and output
  solve [--no-book]      Score Four in a Row positions, such as 4453, from standard input

With no command: start if DISCORD_TOKEN is set or NODE_ENV is production, otherwise playground.
Settings come from the environment and from .env; .env.example lists them.`;

interface Command {
  /** The name of its one argument, if it takes one. */
  readonly operand?: string;
  /** For a command that takes its input another way. */
  readonly usage?: string;
  run(env: Environment, operand: string, flags: { port?: string; 'no-book'?: boolean }): Promise<void>;
}

const COMMANDS: Record<string, Command> = {
  start: {
    async run(env) {
      const [token, config] = [readToken(env), readConfig(env)];
      await (await import('./cli/start.js')).runBot(config, token);
    },
  },
  playground: {
    async run(env, _, { port }) {
      const chosen = port === undefined ? undefined : wholeNumber('--port', port, [0, 65_535]);
      await (await import('./cli/playground.js')).runPlayground(env, chosen);
    },
  },
  doctor: {
    async run(env) {
      if (!(await (await import('./cli/doctor.js')).runDoctor(env))) process.exitCode = 1;
    },
  },
  backup: {
    operand: 'FILE',
    async run(env, file) {
      await (await import('./database/transfer.js')).backUp(readDatabase(env), file);
      console.log(`Saved a copy to ${file}.`);
    },
  },
  restore: {
    operand: 'FILE',
    async run(env, file) {
      await (await import('./cli/restore.js')).runRestore(readDatabase(env), file);
    },
  },
  'copy-to': {
    operand: 'URL',
    async run(env, url) {
      if (!/^postgres/i.test(url))
        throw new SetupError('copy-to needs a URL like postgres://user:password@host/database.');
      await (await import('./cli/copy-to.js')).runCopyTo(readDatabase(env), parseDatabaseUrl(url, 'The URL'));
    },
  },
  forget: {
    operand: 'ID',
    async run(env, id) {
      await (await import('./cli/forget.js')).runForget(readDatabase(env), id);
    },
  },
  brain: {
    async run() {
      process.stdout.on('error', (error) => {
        console.error(`The manager has stopped reading (${messageOf(error)}).`);
        process.exit(1);
      });
      await (await import('./kinds/gomoku/computer/brain.js')).runBrain(process.stdin, process.stdout);
    },
  },
  solve: {
    usage: '< FILE, or echo 4453 | inarow solve',
    async run(_env, _, flags) {
      // The reader has what it wants, as with `| head`.
      process.stdout.on('error', () => process.exit(1));
      const { runSolve } = await import('./kinds/fourinarow/solver/command.js');
      if (!(await runSolve(process.stdin, !flags['no-book']))) process.exitCode = 1;
    },
  },
};

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean' },
      port: { type: 'string' },
      'no-book': { type: 'boolean' },
    },
  });
  if (values.help || positionals[0] === 'help') return console.log(USAGE);
  if (values.version) return console.log(VERSION);

  const env = readEnvironment(process.env);
  const [name = env.DISCORD_TOKEN || env.NODE_ENV === 'production' ? 'start' : 'playground', ...operands] = positionals;
  if (!Object.hasOwn(COMMANDS, name))
    throw new SetupError(`There is no such command: use one of ${Object.keys(COMMANDS).join(', ')}.`);
  const { operand, usage = operand ?? '', run } = COMMANDS[name];
  if (operands.length !== (operand ? 1 : 0)) throw new SetupError(`Usage: inarow ${name} ${usage}`.trim());
  if (values.port !== undefined && name !== 'playground') throw new SetupError('--port is only for inarow playground.');
  if (values['no-book'] && name !== 'solve') throw new SetupError('--no-book is only for inarow solve.');
  await run(env, operands[0], values);
}

const isDebugging = /^(debug|trace)$/i.test(process.env.LOG_LEVEL ?? '');
try {
  await main();
} catch (error) {
  const isUsage = error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  if (isUsage) console.error(`${messageOf(error).split('. ')[0]}: see inarow --help.`);
  else if (error instanceof SetupError) console.error(error.message);
  else console.error(isDebugging && error instanceof Error ? error.stack : `Stopped by an error: ${messageOf(error)}`);
  process.exitCode = 1;
}
// A half-open connection must not keep a failed or stopped bot alive.
process.stdout.write('', () => process.exit());
