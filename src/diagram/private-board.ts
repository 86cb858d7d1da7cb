// A board that one member plays on in private: a puzzle, a lesson or an exploration.
import { notice } from '../discord/components.js';
import type { Exchange } from '../discord/exchange.js';
import { integerField, textField } from '../discord/ids.js';
import type { Move } from '../engine/index.js';
import type { Translate } from '../i18n/index.js';
import { HOUR } from '../time.js';
import type { Look } from './diagram.js';
import { type Keys, type MoveEntry, tappedKey } from './keys.js';
import { type BoardScreen, showScreen } from './screen.js';

/** A board's step rises with every save. Each control names its board and step, so a stale click can be told apart. */
export const ON_STEP = { id: textField, step: integerField };
export interface OnStep {
  readonly id: string;
  readonly step: number;
}

/** After this long, a `/move` is more likely meant for a game in another channel. */
export const TYPING_LAPSES = HOUR;

/** What the last click asked to see. It is not stored. */
export interface View {
  /** Whether to show the keys that enter a move, on a board that can also be shown without them. */
  readonly withKeys?: boolean;
  readonly pickedColumn?: number | null;
  readonly tappedKey?: number | null;
}

/** A board that a `/move` may be meant for. */
export interface MoveTarget {
  /** The board's name on a button, in the member's language. */
  readonly name: string;
  readonly look: Look;
  /** When the member last used it. */
  readonly usedAt: number;
  /** Why it takes no more moves, in the member's language. Null if it does. */
  readonly obstacle: string | null;
  /** The id of a button that plays the move there. */
  keyId(move: Move): string;
  type(typed: string): Promise<unknown>;
}

export type BoardHandler<Parts, Values> = (parts: Parts, exchange: Exchange, values: Values) => Promise<void>;
type OpenHandler<Parts, Open, Values> = (parts: Parts, exchange: Exchange, open: Open, values: Values) => Promise<void>;

/** What a feature says about its boards. `Open` is one of them, loaded. */
interface BoardSource<Parts, Open> {
  readonly keys: Keys<OnStep>;
  load(parts: Parts, exchange: Exchange, id: string): Promise<Open | null>;
  /** Notes that the member has used it, so that their `/move` comes here. */
  touch(parts: Parts, exchange: Exchange, id: string): Promise<void>;
  /** The board that the member touched last in this channel. */
  lastTouched(parts: Parts, exchange: Exchange): Promise<{ id: string; usedAt: number } | undefined>;
  describe(t: Translate, open: Open): Pick<MoveTarget, 'name' | 'obstacle'>;
  screen(t: Translate, open: Open, view: View): BoardScreen;
  look(open: Open): Look;
  move(parts: Parts, exchange: Exchange, open: Open, move: Move, view: View): Promise<void>;
  /** Why the member may not use the board just now, in their language. */
  objection?(parts: Parts, exchange: Exchange, open: Open): Promise<string | null>;
  sayGone(exchange: Exchange): Promise<void>;
}

export class PrivateBoard<Parts extends { now(): number }, Open extends OnStep> {
  constructor(private readonly source: BoardSource<Parts, Open>) {}

  /** A slow answer may land on top of a later tap's, so whatever was saved meanwhile is shown after it. */
  async show(parts: Parts, exchange: Exchange, open: Open | null, view: View = {}): Promise<void> {
    if (!open) return this.source.sayGone(exchange);
    const screen = this.source.screen(exchange.t, open, { tappedKey: tappedKey(exchange), ...view });
    await showScreen(exchange, 'respond', screen);
    const latest = exchange.clicked && (await this.source.load(parts, exchange, open.id));
    if (latest && latest.step !== open.step) await this.show(parts, exchange, latest, { withKeys: view.withKeys });
  }

  /** Shows the board as it is stored now. After a save, that may be what another tap saved first. */
  async showSaved(parts: Parts, exchange: Exchange, id: string, view?: View): Promise<void> {
    await this.show(parts, exchange, await this.source.load(parts, exchange, id), view);
  }

  /** Runs `handler` with the board that a click names, whatever its step. */
  atAnyStep<Values>(handler: OpenHandler<Parts, Open, Values>): BoardHandler<Parts, { id: string } & Values> {
    return async (parts, exchange, values) => {
      const open = await this.source.load(parts, exchange, values.id);
      if (!open) return this.source.sayGone(exchange);
      const objection = await this.source.objection?.(parts, exchange, open);
      if (objection) return exchange.tell(notice(objection));
      await this.source.touch(parts, exchange, open.id);
      await handler(parts, exchange, open, values);
    };
  }

  /** Runs `handler` for a click at the current step. A second tap, or one on an old message, only redraws its message. */
  atStep<Values>(handler: OpenHandler<Parts, Open, Values>, withKeys?: boolean) {
    return this.atAnyStep<OnStep & View & Values>((parts, exchange, open, values) => {
      if (open.step === values.step) return handler(parts, exchange, open, values);
      return this.show(parts, exchange, open, { withKeys: values.withKeys ?? withKeys });
    });
  }

  /** A click on one of the keys. */
  readonly enter = this.atStep<{ entry: MoveEntry }>((parts, exchange, open, { entry }) => {
    if (entry.type === 'move') return this.source.move(parts, exchange, open, entry.move, { withKeys: true });
    const column = entry.column ?? -1;
    const isOnBoard = Number.isInteger(column) && column >= 0 && column < this.source.look(open).size;
    return this.show(parts, exchange, open, { withKeys: true, pickedColumn: isOnBoard ? column : null });
  }, true);

  /** The board that a `/move` may be meant for: the one that the member used last in this channel, if that was lately. */
  readonly lastUsed = async (parts: Parts, exchange: Exchange): Promise<MoveTarget | null> => {
    const { source } = this;
    const last = await source.lastTouched(parts, exchange);
    const open = last && last.usedAt > parts.now() - TYPING_LAPSES && (await source.load(parts, exchange, last.id));
    if (!open) return null;
    const look = source.look(open);
    const { name, obstacle } = source.describe(exchange.t, open);
    const type = async (typed: string): Promise<void> => {
      const objection = obstacle ?? (await source.objection?.(parts, exchange, open));
      if (objection) return exchange.tell(notice(objection));
      const parsed = look.parse(typed);
      if (parsed.ok) return source.move(parts, exchange, open, parsed.move, {});
      return exchange.tell(notice(look.refusalText(exchange.t, parsed.refusal)));
    };
    return { name, look, usedAt: last.usedAt, obstacle, keyId: source.keys.on(open).move, type };
  };
}
