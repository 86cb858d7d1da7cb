// The admins' private panel. Each select saves as soon as it is changed.
import { asAdmin } from '../../discord/admin.js';
import type { Exchange } from '../../discord/exchange.js';
import { PACES } from '../../game/clock.js';
import { LOCALES } from '../../i18n/index.js';
import type { SettingName } from './ids.js';
import { settingsMessage } from './messages.js';
import { DEFAULT_SETTINGS, type Settings, type SettingsParts } from './settings.js';
import { changeSettings, loadSettings } from './storage.js';

const CHANGES: Record<SettingName, (picked: readonly string[]) => Partial<Settings>> = {
  channels: (channelIds) => ({ channelIds }),
  roles: (roleIds) => ({ roleIds }),
  language: ([locale]) => ({ locale: LOCALES.includes(locale) ? locale : null }),
  pace: ([pace]) => ({ pace: PACES.find((known) => known === pace) ?? DEFAULT_SETTINGS.pace }),
  style: ([style]) => ({ textByDefault: style === 'text' }),
};

export function showSettings({ database }: SettingsParts, exchange: Exchange): Promise<unknown> {
  return asAdmin(exchange, async (guildId) =>
    exchange.tell(settingsMessage(exchange.t, await loadSettings(database.db, guildId))),
  );
}

export function changeSetting(
  { database, now }: SettingsParts,
  exchange: Exchange,
  { name }: { name: SettingName },
): Promise<unknown> {
  return asAdmin(exchange, async (guildId) => {
    const settings = await changeSettings(database.db, guildId, CHANGES[name](exchange.picked), now());
    await exchange.respond(settingsMessage(exchange.t, settings));
  });
}
