// A board that one member plays on in private: a puzzle, a lesson or an exploration. Its step rises with every save.
import { notice } from '../discord/components.js';
import type { Exchange } from '../discord/exchange.js';
import { integerField, textField } from '../discord/ids.js';
import type { Move } from '../engine/index.js';
import type { Translate } from '../i18n/index.js';
import { HOUR } from '../time.js';
import type { Look } from './diagram.js';
import { type MoveEntry, tappedKey } from './keys.js';
import { type BoardScreen, showScreen } from './screen.js';

/** Every control names its board, and the step that it is for. */
export const ON_STEP = { id: textField, step: integerField };
export interface OnStep {
  readonly id: string;
  readonly step: number;
}

/** After this long, a `/move` is more likely meant for a game in another channel. */
export const TYPING_LAPSES = HOUR;

/** What the last click asked to see. It is not stored. */
export interface View {
  /** For a board that can also be shown without them. */
  readonly withKeys?: boolean;
  readonly pickedColumn?: number | null;
  readonly tappedKey?: number | null;
}

/** A board that a `/move` may be meant for. */
export interface MoveTarget {
  /** For a button, in the member's language. */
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

type Handler<Parts, Values> = (parts: Parts, exchange: Exchange, values: Values) => Promise<void>;
type OpenHandler<Parts, Open, Values> = (parts: Parts, exchange: Exchange, open: Open, values: Values) => Promise<void>;

interface BoardKind<Parts, Open> {
  load(parts: Parts, exchange: Exchange, id: string): Promise<Open | null>;
  /** Notes that the member has used it, so that their `/move` comes here. */
  touch(parts: Parts, exchange: Exchange, id: string): Promise<void>;
  screen(t: Translate, open: Open, view: View): BoardScreen;
  look(open: Open): Look;
  move(parts: Parts, exchange: Exchange, open: Open, move: Move, view: View): Promise<void>;
  sayGone(exchange: Exchange): Promise<void>;
}

export class PrivateBoard<Parts, Open extends OnStep> {
  constructor(private readonly kind: BoardKind<Parts, Open>) {}

  /** A slow answer may land on top of a later tap's, so whatever was saved meanwhile is shown after it. */
  async show(parts: Parts, exchange: Exchange, open: Open | null, view: View = {}): Promise<void> {
    if (!open) return this.kind.sayGone(exchange);
    const screen = this.kind.screen(exchange.t, open, { tappedKey: tappedKey(exchange), ...view });
    await showScreen(exchange, 'respond', screen);
    const latest = exchange.clicked && (await this.kind.load(parts, exchange, open.id));
    if (latest && latest.step !== open.step) await this.show(parts, exchange, latest, { withKeys: view.withKeys });
  }

  /** A control of an earlier step, be it a second tap or on an old message, only brings its message up to date. */
  atStep<Values>(
    handler: OpenHandler<Parts, Open, Values>,
    withKeys?: boolean,
  ): Handler<Parts, OnStep & View & Values> {
    return async (parts, exchange, values) => {
      const open = await this.kind.load(parts, exchange, values.id);
      if (open) await this.kind.touch(parts, exchange, open.id);
      if (open?.step === values.step) return handler(parts, exchange, open, values);
      await this.show(parts, exchange, open, { withKeys: values.withKeys ?? withKeys });
    };
  }

  /** A click on one of the keys. */
  readonly enter = this.atStep<{ entry: MoveEntry }>((parts, exchange, open, { entry }) => {
    if (entry.type === 'move') return this.kind.move(parts, exchange, open, entry.move, { withKeys: true });
    const column = entry.column ?? -1;
    const isOnBoard = Number.isInteger(column) && column >= 0 && column < this.kind.look(open).size;
    return this.show(parts, exchange, open, { withKeys: true, pickedColumn: isOnBoard ? column : null });
  }, true);

  /** `/move`. */
  type(parts: Parts, exchange: Exchange, open: Open, typed: string): Promise<void> {
    const look = this.kind.look(open);
    const parsed = look.parse(typed);
    if (parsed.ok) return this.kind.move(parts, exchange, open, parsed.move, {});
    return exchange.tell(notice(look.refusalText(exchange.t, parsed.refusal)));
  }
}
