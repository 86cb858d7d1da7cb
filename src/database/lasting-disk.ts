// Some hosts give a program a fresh disk at each restart or deploy. A SQLite file there would vanish with every game.
import { existsSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { SetupError } from '../setup-error.js';
import { type DatabaseLocation, IN_MEMORY } from './connection.js';

interface Host {
  readonly name: string;
  /** Any of these settings shows that the bot runs there. */
  readonly signs: readonly string[];
  /** Folders on the disks that it wipes. Any other disk is a volume. */
  readonly wiped: readonly string[];
  fix(folder: string): string;
}

const SYSTEM = ['/', '/tmp'];
const OR_POSTGRES = 'or set DATABASE_URL to a PostgreSQL database';

const HOSTS: readonly Host[] = [
  // Dokku sets DYNO too, and does have volumes.
  {
    name: 'Heroku',
    signs: ['DYNO'],
    wiped: [...SYSTEM, '/app'],
    fix: () => 'add Heroku Postgres, which sets DATABASE_URL',
  },
  {
    name: 'Railway',
    signs: ['RAILWAY_PROJECT_ID', 'RAILWAY_ENVIRONMENT_ID', 'RAILWAY_ENVIRONMENT_NAME', 'RAILWAY_ENVIRONMENT'],
    wiped: SYSTEM,
    fix: (folder) => `attach a volume at ${folder}, ${OR_POSTGRES}`,
  },
  {
    name: 'Fly',
    signs: ['FLY_APP_NAME', 'FLY_MACHINE_ID'],
    wiped: SYSTEM,
    fix: (folder) => `add a [mounts] volume with destination = "${folder}" to fly.toml, ${OR_POSTGRES}`,
  },
  { name: 'Render', signs: ['RENDER'], wiped: SYSTEM, fix: (folder) => `add a disk at ${folder}, ${OR_POSTGRES}` },
  // The Dockerfile sets this.
  {
    name: 'Docker',
    signs: ['INAROW_IMAGE'],
    wiped: SYSTEM,
    fix: (folder) => `mount a volume at ${folder}, as compose.yaml does, ${OR_POSTGRES}`,
  },
];

export function requireLastingDisk(
  location: DatabaseLocation,
  env: Readonly<Record<string, string | undefined>>,
): void {
  const host = HOSTS.find(({ signs }) => signs.some((name) => env[name]));
  if (!host || location.engine !== 'sqlite' || location.path === IN_MEMORY) return;
  const file = resolve(location.path);
  const volume = env.RAILWAY_VOLUME_MOUNT_PATH;
  if (volume && file.startsWith(resolve(volume) + sep)) return;
  if (!host.wiped.map(diskOf).includes(diskOf(dirname(file)))) return;
  throw new SetupError(
    `SQLite on ${host.name} would lose every game and rating, because ${file} is on a disk that gets wiped: ${host.fix(dirname(file))}.`,
  );
}

/** A folder that is yet to be made will be on its parent's disk. */
function diskOf(folder: string): number {
  return existsSync(folder) ? statSync(folder).dev : diskOf(dirname(folder));
}
