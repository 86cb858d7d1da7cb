import type { Exchange } from '../../discord/exchange.js';
import type { Side } from '../../engine/index.js';
import { DEFAULT_PACE, type Pace } from '../../game/clock.js';
import { nearestLocale } from '../../i18n/index.js';
import type { Needs } from '../../services.js';

/** What a server's admins chose. A game copies what it needs when it starts. */
export interface Settings {
  /** Empty means everywhere. A listed channel's threads are included. */
  readonly channelIds: readonly string[];
  /** Empty means everyone. */
  readonly roleIds: readonly string[];
  /** Null leaves each board in its players' languages. */
  readonly locale: string | null;
  readonly pace: Pace;
  readonly textByDefault: boolean;
  readonly marks: Readonly<Record<Side, string>> | null;
}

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
