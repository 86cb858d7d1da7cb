import type { Db } from '../database/index.js';
import type { Button } from '../discord/components.js';
import type { Exchange } from '../discord/exchange.js';
import type { ClickHandler, Command } from '../discord/handlers.js';
import type { Menu } from '../discord/menus.js';
import type { KindName } from '../kinds/index.js';
import type { Topic } from '../live/work-loop.js';
import type { SweepJob } from '../services.js';

/** A feature's share of erasure. Each step runs inside the one transaction that erases a member or a place. */
export interface Eraser {
  eraseMember?(transaction: Db, userId: string): Promise<void>;
  erasePlace?(transaction: Db, placeId: string): Promise<void>;
  /** When the feature was last used in a place: `now` while it is in use, and 0 if it never was. */
  lastUsedAt?(transaction: Db, placeId: string, now: number): Promise<number>;
}

export interface StatsSection {
  readonly heading: string;
  readonly entries: readonly string[];
  /** Lines that each have a button. */
  readonly actions?: readonly { readonly text: string; readonly button: Button }[];
}

/** What a feature's `index.ts` gives the bot. `Parts` names what it needs in return, and its code sees nothing else. */
export interface Feature<Parts> extends Eraser {
  readonly commands: readonly Command<Parts>[];
  readonly clicks: readonly ClickHandler<Parts>[];
  /** Each name must also be in the type `CommandName`, so that an embedder can omit it. */
  readonly menus?: readonly Menu<Parts>[];
  /** Its share of a member's stats. */
  readonly statsOf?: (parts: Parts, exchange: Exchange, kind: KindName, userId: string) => Promise<StatsSection[]>;
  /** The kinds of live message that it owns. */
  readonly topics?: (parts: Parts) => Topic[];
  /** Called once, to make the feature's jobs for the sweep, which then run every second. */
  readonly sweepers?: (parts: Parts) => SweepJob[];
}
