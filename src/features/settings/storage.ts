import { type Db, touchPlace } from '../../database/index.js';
import { DEFAULT_SETTINGS, type Settings, STORED_SETTINGS } from './settings.js';

/** Throws for settings that cannot be read, since the defaults would let everyone play anywhere. */
function fromColumn(json: string | null | undefined): Settings {
  return json ? STORED_SETTINGS.parse(JSON.parse(json)) : DEFAULT_SETTINGS;
}

export async function loadSettings(db: Db, guildId: string | null): Promise<Settings> {
  if (!guildId) return DEFAULT_SETTINGS;
  const row = await db.selectFrom('places').select('settings').where('id', '=', guildId).executeTakeFirst();
  return fromColumn(row?.settings);
}

export function changeSettings(db: Db, guildId: string, changes: Partial<Settings>, now: number): Promise<Settings> {
  return db.transaction().execute(async (transaction) => {
    // With the row locked, two admins changing different settings both get their way.
    const row = await touchPlace(transaction, guildId, now);
    const stored = { ...fromColumn(row.settings), ...changes };
    await transaction.updateTable('places').set('settings', JSON.stringify(stored)).where('id', '=', guildId).execute();
    return stored;
  });
}
