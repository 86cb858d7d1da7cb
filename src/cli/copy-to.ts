import { requireExisting } from '../database/connect.js';
import type { DatabaseLocation } from '../database/connection.js';
import { copyDatabase } from '../database/transfer.js';
import { SetupError } from '../setup-error.js';
import { isBotRunningOn } from './running.js';

export async function runCopyTo(source: DatabaseLocation, target: DatabaseLocation): Promise<void> {
  requireExisting(source);
  if (await isBotRunningOn(source)) {
    throw new SetupError('The bot is running on this database, so its next moves would stay behind: stop it first.');
  }
  const games = await copyDatabase(source, target);
  console.log(`Copied everything (games: ${games}). Set DATABASE_URL to that URL, then start the bot.`);
}
