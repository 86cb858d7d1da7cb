import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import type { Db } from './schema.js';

function readSettings(stored: string | null | undefined): Settings {
  return stored ? { ...DEFAULT_SETTINGS, ...JSON.parse(stored) } : DEFAULT_SETTINGS;
}

export class Servers {
  constructor(private readonly db: Db) {}

  async settings(guildId: string | null): Promise<Settings> {
    if (!guildId) return DEFAULT_SETTINGS;
    const row = await this.db.selectFrom('places').select('settings').where('id', '=', guildId).executeTakeFirst();
    return readSettings(row?.settings);
  }

  change(guildId: string, changes: Partial<Settings>, now: number): Promise<Settings> {
    return this.db.transaction().execute(async (transaction) => {
      // The upsert locks the row, so two admins changing different settings both get their way.
      const row = await transaction
        .insertInto('places')
        .values({ id: guildId, active_at: now, settings: null })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ active_at: now }))
        .returning('settings')
        .executeTakeFirstOrThrow();
      const settings = { ...readSettings(row.settings), ...changes };
      await transaction
        .updateTable('places')
        .set('settings', JSON.stringify(settings))
        .where('id', '=', guildId)
        .execute();
      return settings;
    });
  }
}
