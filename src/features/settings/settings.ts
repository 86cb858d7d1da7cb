import { z } from 'zod';
import type { Exchange } from '../../discord/exchange.js';
import { DEFAULT_PACE, PACES } from '../../game/clock.js';
import { nearestLocale } from '../../i18n/index.js';
import type { Needs } from '../../services.js';
import { STORED_MARKS } from '../../store/stored-game.js';

/** What a server's admins chose, which is the JSON in `places.settings`. A game copies what it needs when it starts. */
export const STORED_SETTINGS = z.object({
  /** Empty means everywhere. A listed channel's threads are included. */
  channelIds: z.array(z.string()).readonly(),
  /** Empty means everyone. */
  roleIds: z.array(z.string()).readonly(),
  /** Null leaves each board in its players' languages. */
  locale: z.string().nullable(),
  pace: z.enum(PACES),
  textByDefault: z.boolean(),
  marks: STORED_MARKS,
});
export type Settings = Readonly<z.infer<typeof STORED_SETTINGS>>;

export const DEFAULT_SETTINGS: Settings = {
  channelIds: [],
  roleIds: [],
  locale: null,
  pace: DEFAULT_PACE,
  textByDefault: false,
  marks: null,
};

/** The language in which the caller is to see a board. */
export function boardLocale({ locale }: Settings, { interaction }: Exchange): string {
  return locale ?? nearestLocale(interaction.locale);
}

export type SettingsParts = Needs<'database' | 'now'>;
