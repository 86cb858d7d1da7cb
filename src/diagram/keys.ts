// The one way in which a board takes a move: the ids of its keys, and what a click on each means.
import { ComponentType } from 'discord.js';
import { BUTTONS_A_ROW, type Part } from '../discord/components.js';
import type { Exchange } from '../discord/exchange.js';
import { type ClickHandler, click } from '../discord/handlers.js';
import { declareId, type Fields, integerField } from '../discord/ids.js';
import type { Move } from '../engine/index.js';

/** `key` is the place of the tapped button in the window. A null `column` is Back, which shows the window again. */
export type MoveEntry =
  | { readonly type: 'move'; readonly move: Move; readonly key: number | null }
  | { readonly type: 'pick-column'; readonly column: number | null };

export interface KeyIds {
  move(move: Move): string;
  likely(): string;
  column(): string;
  /** A button that picks one, where `column` is a select. */
  pick(column: number): string;
  back(): string;
}

/** `On` names a board and the state that its keys are for. */
export interface Keys<On> {
  on(board: On): KeyIds;
  clicks<Parts>(
    enter: (parts: Parts, exchange: Exchange, values: On & { entry: MoveEntry }) => Promise<unknown>,
  ): ClickHandler<Parts>[];
}

export function declareKeys<On extends object>(prefix: string, fields: Fields<On>): Keys<On> {
  const tap = declareId(`${prefix}move`, { ...fields, move: integerField } as Fields<On & { move: Move }>);
  const pick = declareId(`${prefix}pick`, { ...fields, column: integerField } as Fields<On & { column: number }>);
  const [move, likely, column, back] = ['move', 'likely', 'column', 'back'].map((name) =>
    declareId(prefix + name, fields),
  );
  return {
    on(board) {
      // Written once, since every click draws all of a board's keys again.
      const head = move.write(board);
      return {
        move: (point) => `${head}:${point}`,
        likely: () => likely.write(board),
        column: () => column.write(board),
        pick: (picked) => pick.write({ ...board, column: picked }),
        back: () => back.write(board),
      };
    },
    clicks: (enter) => [
      click(tap, (parts, exchange, on) =>
        enter(parts, exchange, { ...on, entry: { type: 'move', move: on.move, key: tappedKey(exchange) } }),
      ),
      click(likely, (parts, exchange, on) =>
        enter(parts, exchange, { ...on, entry: { type: 'move', move: Number(exchange.picked[0]), key: null } }),
      ),
      click(column, (parts, exchange, on) =>
        enter(parts, exchange, { ...on, entry: { type: 'pick-column', column: Number(exchange.picked[0]) } }),
      ),
      click(pick, (parts, exchange, on) =>
        enter(parts, exchange, { ...on, entry: { type: 'pick-column', column: on.column } }),
      ),
      click(back, (parts, exchange, on) =>
        enter(parts, exchange, { ...on, entry: { type: 'pick-column', column: null } }),
      ),
    ],
  };
}

export function tappedKey({ clicked, interaction: { data } }: Exchange): number | null {
  return clicked && 'custom_id' in data ? keyIndexOf(clicked.components ?? [], data.custom_id) : null;
}

/** The place in the redrawn window that will be under the finger which tapped this button. Null if it is not a window's. */
export function keyIndexOf(components: readonly Part[], id: string): number | null {
  const shownRows = components.filter((part) => part.type === ComponentType.ActionRow);
  const gridRows = shownRows.findIndex(({ components: [first] }) => first.type === ComponentType.StringSelect);
  for (let index = 0; index < gridRows; index++) {
    const column = shownRows[index].components.findIndex((key) => 'custom_id' in key && key.custom_id === id);
    // Discord keeps the foot of the last message in place, so a picked column's rows line up with the window's lowest.
    if (column >= 0) return (index + BUTTONS_A_ROW - gridRows) * BUTTONS_A_ROW + column;
  }
  return null;
}
