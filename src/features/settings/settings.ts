import type { Database } from '../../database/index.js';
import type { Side } from '../../engine/index.js';
import type { Pace } from '../../game/clock.js';

/** What a server's admins chose. A game copies what it needs when it starts. */
export interface Settings {
  /** Empty means everywhere. A listed channel's threads are included. */
  readonly channelIds: readonly string[];
  /** Empty means everyone. */
  readonly roleIds: readonly string[];
  /** Null leaves each board in its starter's language. */
  readonly locale: string | null;
  readonly pace: Pace;
  readonly textByDefault: boolean;
  readonly marks: Readonly<Record<Side, string>> | null;
}

export const DEFAULT_SETTINGS: Settings = {
  channelIds: [],
  roleIds: [],
  locale: null,
  pace: '5m',
  textByDefault: false,
  marks: null,
};

export interface SettingsParts {
  readonly database: Database;
  readonly now: () => number;
}
