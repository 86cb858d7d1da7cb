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
  /** Each of its values is a point, or a `columnValue`. */
  select(): string;
  /** A button that picks a part of the board. */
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

const COLUMN = 'column ';

export function columnValue(column: number): string {
  return COLUMN + column;
}

function entryOf([value = '']: readonly string[]): MoveEntry {
  return value.startsWith(COLUMN)
    ? { type: 'pick-column', column: Number(value.slice(COLUMN.length)) }
    : { type: 'move', move: Number(value), key: null };
}

export function declareKeys<On extends object>(prefix: string, fields: Fields<On>): Keys<On> {
  const tap = declareId(`${prefix}move`, { ...fields, move: integerField } as Fields<On & { move: Move }>);
  const pick = declareId(`${prefix}pick`, { ...fields, column: integerField } as Fields<On & { column: number }>);
  const [move, select, back] = ['move', 'select', 'back'].map((name) => declareId(prefix + name, fields));
  return {
    on(board) {
      // Written once, since every click draws all of a board's keys again.
      const head = move.write(board);
      return {
        move: (point) => `${head}:${point}`,
        select: () => select.write(board),
        pick: (picked) => pick.write({ ...board, column: picked }),
        back: () => back.write(board),
      };
    },
    clicks: (enter) => [
      click(tap, (parts, exchange, on) =>
        enter(parts, exchange, { ...on, entry: { type: 'move', move: on.move, key: tappedKey(exchange) } }),
      ),
      click(select, (parts, exchange, on) => enter(parts, exchange, { ...on, entry: entryOf(exchange.picked) })),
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
  // Discord keeps the foot of the last message in place. A picked column has fewer rows than a window, and Back below them.
  const firstRow = Math.max(BUTTONS_A_ROW - 1 - gridRows, 0);
  for (let index = 0; index < gridRows; index++) {
    const column = shownRows[index].components.findIndex((key) => 'custom_id' in key && key.custom_id === id);
    if (column >= 0) return (firstRow + index) * BUTTONS_A_ROW + column;
  }
  return null;
}
