import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { type APIApplication, ApplicationIntegrationType, OAuth2Scopes, PermissionsBitField, REST } from 'discord.js';
import { checkRegistration } from '../bot/registration.js';
import { createComputer } from '../computer/index.js';
import { type Config, type Environment, readConfig, readToken } from '../config.js';
import { connect, describeLocation, using } from '../database/connect.js';
import type { Connection } from '../database/connection.js';
import { type Db, requireLastingDisk } from '../database/index.js';
import { FORMAT_VERSION, findMissing, readFormatVersion } from '../database/migrations.js';
import { isSound } from '../database/transfer.js';
import { INVITE_PERMISSIONS, inviteLink } from '../discord/permissions.js';
import { checkSearches } from '../kinds/index.js';
import { messageOf, SetupError } from '../setup-error.js';
import { findUnreadable } from '../store/set-aside.js';
import { VERSION } from '../version.js';
import { ENDPOINT_SET, fetchApplication, fetchRegistration } from './application.js';
import { restOptions } from './client.js';

const LONGEST_WAIT_MS = 2000;
const GAMES_NAMED = 5;

/** Prints one line a check and changes nothing. Returns whether all passed. */
export async function runDoctor(env: Environment): Promise<boolean> {
  console.log(`In a Row ${VERSION}, on Node.js ${process.versions.node}`);
  let isHealthy = true;
  async function check<T>(
    name: string,
    run: () => T | Promise<T>,
    describe: (found: T) => string = String,
  ): Promise<T | null> {
    try {
      const found = await run();
      console.log(`ok   ${name}: ${describe(found)}`);
      return found;
    } catch (error) {
      isHealthy = false;
      console.log(`FIX  ${name}: ${messageOf(error)}`);
      return null;
    }
  }

  const config = await check(
    'Settings',
    () => readConfig(env),
    () => 'all readable',
  );
  if (!config) return false;
  const rest = new REST({
    ...restOptions(config, () => {}),
    rejectOnRateLimit: ({ retryAfter }) => retryAfter >= LONGEST_WAIT_MS,
  });
  const signIn = (): Promise<APIApplication> => fetchApplication(rest.setToken(readToken(env)), config);
  const application = await check('Token', signIn, ({ name }) => `accepted, for ${name}`);
  if (application) {
    await check('Application', () => checkApplication(application));
    await check('Install', () => checkInstall(application));
    await check('Privacy', () => checkPrivacy(application));
    await check('Commands', () => checkCommands(rest, application, config));
  }
  await check('Database', () => checkDatabase(config));
  await check('Computer', checkComputer);
  return isHealthy;
}

function checkApplication(application: APIApplication): string {
  if (application.interactions_endpoint_url) throw new SetupError(ENDPOINT_SET);
  if (application.bot_require_code_grant) {
    throw new SetupError(
      'The invite link cannot work: in the Developer Portal, under Bot, turn off Requires OAuth2 Code Grant.',
    );
  }
  return `clicks reach the gateway. Invite link: ${inviteLink(application.id)}`;
}

function checkInstall({
  integration_types_config: config,
  install_params,
  custom_install_url,
}: APIApplication): string {
  const settings = config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ?? install_params;
  if (!settings || custom_install_url) return "Discord's own install link is not in use";
  const where = 'in the Developer Portal, under Installation, Default Install Settings, Guild Install';
  const names = new PermissionsBitField(BigInt(settings.permissions)).missing(INVITE_PERMISSIONS).join(', ');
  if (!settings.scopes.includes(OAuth2Scopes.Bot)) {
    const andPermissions = names && ` and the permissions ${names}`;
    throw new SetupError(
      `Add App installs the commands without the bot: ${where}, add the scope bot${andPermissions}.`,
    );
  }
  if (names)
    throw new SetupError(`Add App leaves out what tournaments and the daily puzzle need: ${where}, add ${names}.`);
  return 'Add App brings the bot and its permissions';
}

function checkPrivacy({ privacy_policy_url: url }: APIApplication): string {
  if (url) return `the notice is at ${url}`;
  throw new SetupError(
    'Discord requires a privacy notice: publish one, starting from docs/privacy.md, and put its address in the Developer Portal, under General Information, Privacy Policy URL.',
  );
}

async function checkCommands(rest: REST, application: APIApplication, config: Config): Promise<string> {
  const { registered, isCurrent } = await fetchRegistration(rest, application, config);
  if (!isCurrent) {
    throw new SetupError(
      `They are ${registered.length > 0 ? 'out of date' : 'not registered'}: run inarow start, which registers them.`,
    );
  }
  if (!config.guildId) return `${registered.length} registered everywhere`;
  const global = await checkRegistration(rest, application, null);
  if (global.registered.some(({ name }) => registered.some((command) => command.name === name))) {
    throw new SetupError(
      'They are registered in that server and everywhere, so members see each twice: leave DISCORD_GUILD_ID empty, then remove the bot from that server and invite it again.',
    );
  }
  return `${registered.length} registered in server ${config.guildId}`;
}

async function checkComputer(): Promise<string> {
  const computer = createComputer({ thinkMs: 1, workers: 1 });
  await checkSearches(computer).finally(() => computer.close());
  return 'a search worker starts and finds a move';
}

async function checkDatabase({ database }: Config): Promise<string> {
  const place = describeLocation(database);
  requireLastingDisk(database, process.env);
  if (database.engine === 'sqlite') {
    requireWritable(database.path);
    if (!existsSync(database.path)) return `${place} will be created by the first start`;
  }
  const version = await using(connect(database, readFormatVersion), async (connection) => {
    const found = await readFormatVersion(connection);
    if (database.engine === 'sqlite' && !(await isSound(connection.db)))
      throw new SetupError(`There is a damaged page in ${place}: restore a backup.`);
    await requireTables(connection, found, place);
    if (found === FORMAT_VERSION) await requireReadableGames(connection.db);
    return found;
  });
  if (version === 0) return `${place}, which the next start will set up`;
  return `${place}, format ${version}${version < FORMAT_VERSION ? ', which the next start will upgrade' : ''}`;
}

async function requireTables(connection: Connection, version: number, place: string): Promise<void> {
  // With no `schema_version`, a database that has games would pass for an empty one.
  const hasGames = (await connection.columnsOf(connection.db, 'games')).length > 0;
  const missing = await findMissing(connection, version || Number(hasGames));
  if (missing.length === 0) return;
  throw new SetupError(`Tables or columns are missing from ${place} (${missing.join(', ')}): restore a backup.`);
}

async function requireReadableGames(db: Db): Promise<void> {
  const ids = await findUnreadable(db);
  if (ids.length === 0) return;
  const named = `${ids.slice(0, GAMES_NAMED).join(', ')}${ids.length > GAMES_NAMED ? ', …' : ''}`;
  throw new SetupError(
    `Stored games that cannot be read: ${ids.length} (${named}). The bot sets these aside and frees their players; games.fault says why. Check the disk, then restore a backup or delete those rows.`,
  );
}

/** The file, or the nearest folder above it that exists. */
function requireWritable(path: string, mustBeFolder: boolean = false): void {
  if (!existsSync(path)) return void requireWritable(dirname(path), true);
  try {
    accessSync(mustBeFolder ? `${path}/.` : path, constants.W_OK);
  } catch {
    throw new SetupError(`The bot cannot write to ${path}: change its permissions, or point DATABASE_URL elsewhere.`);
  }
}
