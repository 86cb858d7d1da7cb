// The one list of features. Registration, routing, the sweep and erasure all read it.
import { analysis } from '../features/analysis/index.js';
import type { Feature } from '../features/feature.js';
import { play } from '../features/play/index.js';
import { privacy } from '../features/privacy/index.js';
import { puzzles } from '../features/puzzles/index.js';
import { ratings } from '../features/ratings/index.js';
import { review } from '../features/review/index.js';
import { settings } from '../features/settings/index.js';
import { sharing } from '../features/sharing/index.js';
import { subscriptions } from '../features/subscriptions/index.js';
import { together } from '../features/together/index.js';
import { tournaments } from '../features/tournaments/index.js';
import { KIND_COMMANDS } from '../kinds/index.js';
import type { ApiWatch } from '../outages/api-watch.js';
import type { Uptime } from '../outages/uptime.js';

/** Subcommands are listed to members in this order. */
const features = [
  settings,
  play,
  together,
  puzzles,
  analysis,
  tournaments,
  ratings,
  review,
  sharing,
  subscriptions,
  privacy,
];

/** Everything that any feature asks for. */
export type Parts = ((typeof features)[number] extends Feature<infer Needed> ? Needed : never) & {
  readonly uptime: Uptime;
  readonly api: ApiWatch;
};

export const FEATURES: readonly Feature<Parts>[] = features;

/** Features add subcommands to these. A top-level command can collide with an embedder's, who then omits it. */
export const COMMAND_NAMES = [...KIND_COMMANDS, 'move', 'game', 'game-admin'] as const;
export const MENUS = FEATURES.flatMap(({ menus = [] }) => menus);
export type CommandName = (typeof COMMAND_NAMES)[number] | 'Challenge' | 'Open position';
