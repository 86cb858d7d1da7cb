// The components that enter a move: a window of points with a column select, or a cursor. The caller supplies the ids.
import { ButtonStyle } from 'discord.js';
import {
  BUTTONS_A_ROW,
  type Button,
  button,
  disabledIf,
  emojiButton,
  type Row,
  row,
  rows,
  select,
} from '../discord/components.js';
import { readCustomEmoji } from '../discord/formatting.js';
import {
  ARROWS,
  type Arrow,
  columnLabel,
  focusOf,
  type Point,
  type Position,
  refusalOf,
  type Side,
  winningLine,
} from '../engine/index.js';
import type { Translate } from '../i18n/index.js';
import type { Area } from './picture/index.js';
import { type Look, moveName, STONES } from './pieces.js';

const ARROW_EMOJI: Record<Arrow, string> = { left: '⬅️', up: '⬆️', down: '⬇️', right: '➡️' };
const MARK_STYLES: Record<Side, Button['style']> = { x: ButtonStyle.Primary, o: ButtonStyle.Danger };

export interface Keypad {
  readonly position: Position;
  readonly look: Look;
  readonly bans: readonly Point[];
  /** No move can be entered just now. */
  readonly isFrozen: boolean;
}

export interface WindowIds {
  point(point: Point): string;
  column(): string;
  back(): string;
}

export interface CursorIds {
  step(arrow: Arrow): string;
  place(point: Point): string;
}

/** The points that have buttons: the picked column, or else a square round the last move, kept on the board. */
export function windowOf({ rules: { size }, moves }: Position, pickedColumn: number | null): Area {
  if (pickedColumn !== null) return { top: 0, left: pickedColumn, rows: size, columns: 1 };
  const side = Math.min(size, BUTTONS_A_ROW);
  const edge = (centre: number): number => Math.min(Math.max(centre - (side >> 1), 0), size - side);
  const focus = focusOf(size, moves);
  return { top: edge(Math.floor(focus / size)), left: edge(focus % size), rows: side, columns: side };
}

/** Every button names its own point, so one from an earlier view can never land elsewhere. */
export function windowControls(t: Translate, keypad: Keypad, pickedColumn: number | null, ids: WindowIds): Row[] {
  const { size, notation } = keypad.look;
  const area = windowOf(keypad.position, pickedColumn);
  const buttons = Array.from({ length: area.rows * area.columns }, (_, index) => {
    const point = (area.top + Math.floor(index / area.columns)) * size + area.left + (index % area.columns);
    return pointButton(t, keypad, point, ids.point(point));
  });
  if (size <= BUTTONS_A_ROW) return rows(buttons, size);
  const back = pickedColumn === null ? [] : [button(ids.back(), t('button.back'))];
  const columns = Array.from({ length: size }, (_, column) => ({
    label: t('select.column', { column: columnLabel(notation, column) }),
    value: String(column),
    default: column === pickedColumn,
  }));
  return [...rows([...buttons, ...back]), select(ids.column(), t('select.elsewhere'), columns)];
}

function pointButton(t: Translate, { position, look, bans, isFrozen }: Keypad, point: Point, id: string): Button {
  const side = position.cells[point];
  if (!side) {
    const style = bans.includes(point) ? ButtonStyle.Danger : ButtonStyle.Secondary;
    return disabledIf(isFrozen || refusalOf(position, point) !== null, button(id, moveName(t, look, point), style));
  }
  // A black stone is all but invisible on a grey button in the dark theme.
  if (!look.marks) return disabledIf(isFrozen, emojiButton(id, { name: STONES[side] }, ButtonStyle.Primary));
  const mark = look.marks[side];
  const style = winningLine(position).includes(point) ? ButtonStyle.Success : MARK_STYLES[side];
  // Discord checks the emoji field against a list of its own, but a label takes any character.
  const emoji = readCustomEmoji(mark);
  return disabledIf(isFrozen, emoji ? emojiButton(id, emoji, style) : button(id, mark, style));
}

export function cursorControls(t: Translate, keypad: Keypad, cursor: Point, ids: CursorIds): Row {
  const { position, look, bans, isFrozen } = keypad;
  const arrows = ARROWS.map((arrow) => emojiButton(ids.step(arrow), { name: ARROW_EMOJI[arrow] }));
  const usual = position.cells[cursor] ? ButtonStyle.Secondary : ButtonStyle.Primary;
  const label = t('button.place', { point: moveName(t, look, cursor) });
  const place = button(ids.place(cursor), label, bans.includes(cursor) ? ButtonStyle.Danger : usual);
  return row(...[...arrows, place].map((control) => disabledIf(isFrozen, control)));
}
