// `inarow restore FILE`. Nothing is changed until the backup has been checked and copied, and what it replaces is kept.
import { existsSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { connect, using } from '../database/connect.js';
import { type DatabaseLocation, IN_MEMORY } from '../database/connection.js';
import { findMissing, readFormatVersion } from '../database/migrations.js';
import { moveAside, partialOf } from '../database/sqlite/files.js';
import { backUp, isSound } from '../database/transfer.js';
import { SetupError } from '../setup-error.js';
import { isBotRunningOn } from './running.js';

export async function runRestore(target: DatabaseLocation, file: string): Promise<void> {
  if (target.engine !== 'sqlite' || target.path === IN_MEMORY)
    throw new SetupError(
      'restore replaces a SQLite file, and DATABASE_URL names none. For PostgreSQL, use pg_restore.',
    );
  if (!existsSync(file)) throw new SetupError(`There is no ${file}: name a file that inarow backup made.`);
  // A link may lead to another disk, where the data must stay.
  const hasDatabase = existsSync(target.path);
  const path = hasDatabase ? realpathSync(target.path) : target.path;
  if (realpathSync(file) === path) throw new SetupError(`${file} is the bot's own database: name a backup of it.`);
  const backup = { engine: 'sqlite', path: file } as const;
  await requireWhole(backup);
  // A database that cannot be read is the usual reason for a restore.
  if (hasDatabase && (await isBotRunningOn(target).catch(() => false)))
    throw new SetupError('The bot is running on this database: stop it first.');

  const copy = partialOf(path);
  try {
    await backUp(backup, copy);
    const kept = moveAside(path);
    renameSync(copy, path);
    console.log(`Restored ${file}. You can start the bot.`);
    if (kept) console.log(`The database that it replaced is now ${kept}, and will be deleted after a week.`);
  } finally {
    rmSync(copy, { force: true });
  }
}

async function requireWhole(backup: Extract<DatabaseLocation, { engine: 'sqlite' }>): Promise<void> {
  const isWhole = await using(
    connect(backup, async () => {}),
    async (connection) => {
      if (!(await isSound(connection.db))) return false;
      const format = await readFormatVersion(connection);
      return format > 0 && (await findMissing(connection, format)).length === 0;
    },
  );
  if (!isWhole) {
    throw new SetupError(`${backup.path} is damaged, or is no backup of this bot. Nothing was changed: try another.`);
  }
}
