// `inarow forget ID`. It needs only the database, so it works whether or not the bot is running.
import { FEATURES } from '../bot/features.js';
import { requireExisting } from '../database/connect.js';
import { type DatabaseLocation, openDatabase } from '../database/index.js';
import { eraseMember, readMemberId, resignUnseen } from '../features/privacy/index.js';
import { SetupError } from '../setup-error.js';
import { Games } from '../store/games.js';

export async function runForget(location: DatabaseLocation, typedId: string): Promise<void> {
  requireExisting(location);
  const database = await openDatabase(location);
  try {
    const userId = await readMemberId(database, typedId).catch((error: unknown) => {
      throw error instanceof RangeError ? new SetupError(error.message) : error;
    });
    const games = new Games(database, console, Date.now);
    const erased = await eraseMember({ database, erasers: FEATURES }, userId, () =>
      resignUnseen(games, userId, Date.now()),
    );
    console.log(`The database now holds nothing of that member (games erased: ${erased}). Backups are not changed.`);
  } finally {
    await database.close();
  }
}
